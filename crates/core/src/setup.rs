//! A position as someone describes it, and the checks that make it a valid one.

use std::fmt;

use crate::{Card, CardSet, Position, Rules, Suit, View, home};

/// One place in a column of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// A face-up card.
    Up(Card),
    /// A face-down card that is known.
    Down(Card),
    /// A face-down card that is not known.
    Unknown,
}

impl Slot {
    /// The card, if it is known.
    pub fn card(self) -> Option<Card> {
        match self {
            Slot::Up(card) | Slot::Down(card) => Some(card),
            Slot::Unknown => None,
        }
    }
}

/// `5H`, `<5H>` or `??`.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Up(card) => write!(f, "{card}"),
            Slot::Down(card) => write!(f, "<{card}>"),
            Slot::Unknown => f.write_str("??"),
        }
    }
}

/// A description of a position, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules to play by.
    pub rules: Rules,
    /// The columns from the left, each base first.
    pub columns: Vec<Vec<Slot>>,
    /// The stock, in the order in which it will fall. `None` is an unknown card.
    pub stock: Vec<Option<Card>>,
    /// The reserve cards.
    pub reserves: Vec<Card>,
    /// The cells, from the left. Those that are left out are empty.
    pub cells: Vec<Option<Card>>,
    /// The top card of each foundation, or the king of each run that has been removed. Where runs
    /// mix suits, their other cards are those that are nowhere else, or may be listed too.
    pub home: Vec<Card>,
}

/// A place in a [`Setup`], by indices from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spot {
    /// A column, and a place in it counted from the base.
    Column(usize, usize),
    /// An entry of the stock.
    Stock(usize),
    /// An entry of the reserves.
    Reserve(usize),
    /// A cell.
    Cell(usize),
    /// An entry of what is home.
    Home(usize),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spot::Column(column, _) => write!(f, "in column {}", column + 1),
            Spot::Stock(_) => f.write_str("in the stock"),
            Spot::Reserve(_) => f.write_str("in the reserves"),
            Spot::Cell(_) => f.write_str("in a cell"),
            Spot::Home(_) => f.write_str("home"),
        }
    }
}

/// Why a [`Setup`] is not a position of its game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The game has another number of columns than the one found.
    #[error("{game} has {count} columns, but the position has {1}", count = .0.columns(), game = .0.name())]
    ColumnCount(Rules, usize),
    /// No number of deals leaves so many cards in the stock.
    #[error("{}", stock_size_text(*.0, *.1))]
    StockSize(Rules, usize),
    /// More reserves than the game has.
    #[error("{game} has {count} reserves, but the position has {1}", count = .0.reserve_count(), game = .0.name())]
    ReserveCount(Rules, usize),
    /// More cells than the game has.
    #[error("{game} has {count} cells, but the position has {1}", count = .0.cell_count(), game = .0.name())]
    CellCount(Rules, usize),
    /// What is home is not a number of finished runs.
    #[error("the cards that are {0} are not whole runs from king to ace")]
    NoWholeRuns(Spot),
    /// Runs of mixed suits are home and some cards are unknown, so the two cannot be told apart.
    #[error("some cards are unknown, so every card that is {0} must be listed")]
    HomeUnknown(Spot),
    /// A suit is home, though the rules remove none.
    #[error("no suit goes home in {0}")]
    NoRemoval(Rules),
    /// A suit is listed as home twice.
    #[error("the suit {0} is listed as home twice")]
    HomeTwice(Suit, Spot),
    /// A face-down card in a game that has none.
    #[error("a card {1} is face down, but every card is face up in {0}")]
    NoFaceDown(Rules, Spot),
    /// A face-down card lies on a face-up one.
    #[error("a face-down card {0} lies on a face-up card")]
    FaceDownOnFaceUp(Spot),
    /// An exposed card is unknown, and cannot be deduced.
    #[error("the exposed card {0} is unknown: turn it up and name it")]
    UnknownExposed(Spot),
    /// The cards are not one deck.
    #[error("{}", deck_text(duplicates, *missing, *unknown))]
    #[non_exhaustive]
    Deck {
        /// Each card that occurs more than once, with all its places.
        duplicates: Vec<(Card, Vec<Spot>)>,
        /// The cards that occur nowhere.
        missing: CardSet,
        /// The number of unknown cards, each of which accounts for a missing one.
        unknown: usize,
    },
}

fn stock_size_text(rules: Rules, found: usize) -> String {
    match rules.stock_size() {
        0 => format!("{} has no stock", rules.name()),
        _ => {
            let sizes =
                Vec::from_iter(stock_sizes(rules).map(|size| size.to_string())).join(" or ");
            format!("the stock holds {sizes} cards, or none once dealt, but this one has {found}")
        }
    }
}

/// What may be left of a stock that is not spent.
fn stock_sizes(rules: Rules) -> impl Iterator<Item = usize> {
    (1..=rules.stock_size()).rev().step_by(rules.fall_size())
}

fn deck_text(duplicates: &[(Card, Vec<Spot>)], missing: CardSet, unknown: usize) -> String {
    let mut faults: Vec<String> = duplicates
        .iter()
        .map(|(card, spots)| match spots[..] {
            [Spot::Home(_), other] => format!("{card} is both home and {other}"),
            [_, _] => format!("{card} appears twice"),
            _ => format!("{card} appears {} times", spots.len()),
        })
        .collect();
    let names = missing.iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" ");
    let verb = if missing.len() == 1 { "is" } else { "are" };
    match (missing.len(), unknown) {
        (absent, unknown) if absent == unknown => {}
        (_, 0) => faults.push(format!("{names} {verb} missing")),
        (0, _) => faults.push(format!("no card is left for the {unknown} unknown")),
        (absent, _) => {
            faults.push(format!("{absent} {verb} not named ({names}) for {unknown} unknown"));
        }
    }
    match faults.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{}, and {last}", rest.join(", ")),
        _ => faults.concat(),
    }
}

impl Setup {
    /// A setup with no columns and no cards.
    pub fn new(rules: impl Into<Rules>) -> Setup {
        let rules = rules.into();
        let (columns, stock, reserves, cells, home) = Default::default();
        Setup { rules, columns, stock, reserves, cells, home }
    }

    /// Checks the setup. A single unknown card is deduced, and an exposed card is turned up.
    pub fn validate(&self) -> Result<View, SetupError> {
        self.check_piles()?;
        self.check_faces()?;
        let (unknown, home) = self.check_deck()?;
        let mut stand_ins = unknown.iter();
        let mut position = Position::bare(self.rules);
        for (column, slots) in position.columns().zip(&self.columns) {
            if slots.last() == Some(&Slot::Unknown) && unknown.len() > 1 {
                let spot = Spot::Column(column.index(), slots.len() - 1);
                return Err(SetupError::UnknownExposed(spot));
            }
            for slot in slots {
                let Some(card) = slot.card().or_else(|| stand_ins.next()) else { continue };
                position.put(card, column);
                if !matches!(slot, Slot::Up(_)) {
                    position.face_down.insert(card);
                }
            }
            position.turn_up(column);
        }
        for (slot, card) in position.stock.iter_mut().zip(&self.stock) {
            *slot = card.or_else(|| stand_ins.next());
        }
        position.reserves = self.reserves.iter().copied().collect();
        position.cells[..self.cells.len()].copy_from_slice(&self.cells);
        position.home = home;
        Ok(View::new(position, unknown))
    }

    fn check_piles(&self) -> Result<(), SetupError> {
        let rules = self.rules;
        if self.columns.len() != rules.columns() {
            return Err(SetupError::ColumnCount(rules, self.columns.len()));
        }
        if !self.stock.is_empty() && !stock_sizes(rules).any(|size| size == self.stock.len()) {
            return Err(SetupError::StockSize(rules, self.stock.len()));
        }
        if self.reserves.len() > rules.reserve_count() {
            return Err(SetupError::ReserveCount(rules, self.reserves.len()));
        }
        if self.cells.len() > rules.cell_count() {
            return Err(SetupError::CellCount(rules, self.cells.len()));
        }
        home::check_list(self)
    }

    fn check_faces(&self) -> Result<(), SetupError> {
        for (column, slots) in self.columns.iter().enumerate() {
            let mut on_face_up = false;
            for (depth, slot) in slots.iter().enumerate() {
                let spot = Spot::Column(column, depth);
                match slot {
                    Slot::Up(_) => on_face_up = true,
                    _ if !self.rules.hides_cards() => {
                        return Err(SetupError::NoFaceDown(self.rules, spot));
                    }
                    _ if on_face_up => return Err(SetupError::FaceDownOnFaceUp(spot)),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Returns the cards that the unknown ones must be, and those that are home.
    fn check_deck(&self) -> Result<(CardSet, CardSet), SetupError> {
        let (mut seen, mut repeated, mut unknown) = (CardSet::EMPTY, CardSet::EMPTY, 0);
        for (card, _) in self.entries() {
            match card {
                Some(card) if seen.contains(card) => repeated.insert(card),
                Some(card) => seen.insert(card),
                None => unknown += 1,
            }
        }
        let home = repeated.is_empty().then(|| home::cards(self, CardSet::ALL - seen, unknown));
        let home = home.transpose()?.unwrap_or_default();
        let missing = CardSet::ALL - seen - home;
        if repeated.is_empty() && missing.len() == unknown {
            return Ok((missing, home));
        }
        let spots_of = |card| {
            self.entries().filter(|&(found, _)| found == Some(card)).map(|(_, spot)| spot).collect()
        };
        let duplicates = repeated.iter().map(|card| (card, spots_of(card))).collect();
        Err(SetupError::Deck { duplicates, missing, unknown })
    }

    fn entries(&self) -> impl Iterator<Item = (Option<Card>, Spot)> {
        let home = home::entries(self).map(|(card, spot)| (Some(card), spot));
        let columns = self.columns.iter().enumerate().flat_map(|(column, slots)| {
            let slots = slots.iter().enumerate();
            slots.map(move |(depth, slot)| (slot.card(), Spot::Column(column, depth)))
        });
        let stock = self.stock.iter().enumerate().map(|(at, &card)| (card, Spot::Stock(at)));
        let reserves = self.reserves.iter().enumerate();
        let reserves = reserves.map(|(at, &card)| (Some(card), Spot::Reserve(at)));
        let cells = self.cells.iter().enumerate().filter(|(_, cell)| cell.is_some());
        let cells = cells.map(|(at, &card)| (card, Spot::Cell(at)));
        home.chain(columns).chain(stock).chain(reserves).chain(cells)
    }
}
