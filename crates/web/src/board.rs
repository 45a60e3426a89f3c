//! A position as the page draws it. A hidden card leaves here only if it was asked for.

use std::fmt;
use std::str::FromStr;

use scorpion_core::{Card, CardSet, Column, Rank, Rules, Slot, Stock, Suit, View};
use serde::Serialize;

use crate::spelt::{self, Spelt};

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Board {
    columns: Vec<Vec<Shown>>,
    stock: Option<Vec<Shown>>,
    /// Whether the stock falls by itself, so that the player never deals it.
    stock_refills: bool,
    /// One entry for each place, filled or not.
    reserves: Vec<Option<Spelt<Card>>>,
    cells: Vec<Option<Spelt<Card>>>,
    homes: Vec<Home>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS), ts(rename = "Slot"))]
struct Shown {
    card: Option<Spelt<Card>>,
    up: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct Home {
    /// That of the foundation, or of the run's king.
    suit: Spelt<Suit>,
    /// From the ace up.
    cards: Vec<Spelt<Card>>,
}

impl Board {
    /// The board with every hidden card that is known.
    pub(crate) fn peeking(view: &View) -> Board {
        Board::showing(view, CardSet::ALL)
    }

    /// The board with no hidden card but these.
    pub(crate) fn showing(view: &View, revealed: CardSet) -> Board {
        let (setup, rules) = (view.setup(), view.rules());
        let hidden = |card: Option<Card>| Shown {
            card: card.filter(|&card| revealed.contains(card)).map(Spelt),
            up: false,
        };
        let shown = |&slot: &Slot| match slot {
            Slot::Up(card) => Shown { card: Some(Spelt(card)), up: true },
            other => hidden(other.card()),
        };
        let reserve = |at| setup.reserves.get(at).copied().map(Spelt);
        let cell = |at| setup.cells.get(at).copied().flatten().map(Spelt);
        Board {
            columns: setup.columns.iter().map(|slots| slots.iter().map(shown).collect()).collect(),
            stock: (rules.stock_size() > 0)
                .then(|| setup.stock.iter().copied().map(hidden).collect()),
            stock_refills: rules.description().stock == Stock::IntoSpaces,
            reserves: (0..rules.reserve_count()).map(reserve).collect(),
            cells: (0..rules.cell_count()).map(cell).collect(),
            homes: homes(rules, home(view)),
        }
    }
}

/// The cards that are home.
pub(crate) fn home(view: &View) -> CardSet {
    let any_order = Vec::from_iter(view.unknown().iter());
    view.arranged(&any_order).map(|position| position.home()).unwrap_or_default()
}

/// A position does not tell mixed runs apart, so each king gets any cards that could be its run.
fn homes(rules: Rules, mut left: CardSet) -> Vec<Home> {
    let pile = |suit: Suit| {
        let mut cards = Vec::new();
        if rules.builds_on_aces() {
            cards.extend(left.iter().filter(|card| card.suit() == suit));
        } else if left.contains(suit.king()) {
            cards.push(suit.king());
            for rank in Rank::all().rev().skip(1) {
                let fits = |card: &Card| rules.may_lie_on(*card, cards[0]);
                let next = left.iter().filter(|card| card.rank() == rank).max_by_key(fits);
                cards.splice(..0, next);
            }
            left = left - cards.iter().copied().collect::<CardSet>();
        }
        Home { suit: Spelt(suit), cards: spelt::all(cards) }
    };
    let has_homes = rules.removes_suits() || rules.builds_on_aces();
    Suit::ALL.into_iter().filter(|_| has_homes).map(pile).collect()
}

/// The known cards that the player cannot see.
pub(crate) fn known_hidden(view: &View) -> CardSet {
    let setup = view.setup();
    let face_down = setup.columns.iter().flatten().filter(|slot| matches!(slot, Slot::Down(_)));
    face_down.map(|slot| slot.card()).chain(setup.stock.iter().copied()).flatten().collect()
}

/// Where a move goes, or for dealing, what is touched: `column-0`, `cell-0`, `home-H` or `stock`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Column(Column),
    Cell(usize),
    Home(Suit),
    Stock,
}

impl Place {
    pub(crate) fn unnumbered() -> impl Iterator<Item = Place> {
        Suit::ALL.into_iter().map(Place::Home).chain([Place::Stock])
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Column(column) => write!(f, "column-{}", column.index()),
            Place::Cell(index) => write!(f, "cell-{index}"),
            Place::Home(suit) => write!(f, "home-{suit}"),
            Place::Stock => f.write_str("stock"),
        }
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Place, &'static str> {
        let place = match text.split_once('-').map(|(kind, index)| (kind, index.parse())) {
            Some(("column", Ok(index))) => Column::from_index(index).map(Place::Column),
            Some(("cell", Ok(index))) => Some(Place::Cell(index)),
            _ => Place::unnumbered().find(|place| place.to_string() == text),
        };
        place.ok_or("there is no such place")
    }
}
