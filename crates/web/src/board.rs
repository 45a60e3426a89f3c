//! A position as the page draws it. A hidden card leaves here only if it was asked for.

use std::fmt;
use std::str::FromStr;

use scorpion_core::{Card, CardSet, Column, Rank, Slot, Suit, View};
use serde::Serialize;

use crate::spelt::{self, Spelt};

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Board {
    columns: Vec<Vec<Shown>>,
    stock: Option<Vec<Shown>>,
    /// One entry for each place, filled or not.
    reserves: Vec<Option<Spelt<Card>>>,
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
    suit: Spelt<Suit>,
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
        let home = |suit| {
            let cards = Rank::all().map(|rank| Card::new(rank, suit));
            Home {
                suit: Spelt(suit),
                cards: spelt::all(cards.filter(|_| setup.home.contains(&suit.king()))),
            }
        };
        let reserve = |at| setup.reserves.get(at).copied().map(Spelt);
        Board {
            columns: setup.columns.iter().map(|slots| slots.iter().map(shown).collect()).collect(),
            stock: (rules.stock_size() > 0)
                .then(|| setup.stock.iter().copied().map(hidden).collect()),
            reserves: (0..rules.reserve_count()).map(reserve).collect(),
            homes: Suit::ALL.into_iter().filter(|_| rules.removes_suits()).map(home).collect(),
        }
    }
}

/// The known cards that the player cannot see.
pub(crate) fn known_hidden(view: &View) -> CardSet {
    let setup = view.setup();
    let face_down = setup.columns.iter().flatten().filter(|slot| matches!(slot, Slot::Down(_)));
    face_down.map(|slot| slot.card()).chain(setup.stock.iter().copied()).flatten().collect()
}

/// Where a move goes, or for dealing, what is touched: `column-0`, `home-H` or `stock`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Column(Column),
    Home(Suit),
    Stock,
}

impl Place {
    pub(crate) fn besides_columns() -> impl Iterator<Item = Place> {
        Suit::ALL.into_iter().map(Place::Home).chain([Place::Stock])
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Column(column) => write!(f, "column-{}", column.index()),
            Place::Home(suit) => write!(f, "home-{suit}"),
            Place::Stock => f.write_str("stock"),
        }
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Place, &'static str> {
        let columns = (0..).map_while(Column::from_index).map(Place::Column);
        let mut places = columns.chain(Place::besides_columns());
        places.find(|place| place.to_string() == text).ok_or("there is no such place")
    }
}
