//! A position of which some hidden cards may be unknown.

use std::fmt;

use crate::{Card, CardSet, IllegalMove, Move, Position, Rules, Setup, Slot, home};

/// What is known of a position: all of it, or all but some face-down and stock cards.
///
/// Two views are equal when they tell the same, whatever the unknown cards really are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    /// The unknown cards stand in their places in ascending order, which says nothing about them.
    stand_in: Position,
    unknown: CardSet,
}

/// A move, with the cards that the player saw it turn up: `5H=9C` or `deal=AD,7C,TS`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The move.
    pub played: Move,
    /// The cards that it turned up, from the left. May be empty if they were known.
    pub turned_up: Vec<Card>,
}

impl Turn {
    /// A move that turned up these cards.
    pub fn new(played: Move, turned_up: Vec<Card>) -> Turn {
        Turn { played, turned_up }
    }
}

/// As a list of moves has it: `5H`, `5H=9C` or `deal=AD,7C,TS`.
impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.played)?;
        let mut cards = self.turned_up.iter().enumerate();
        cards.try_for_each(|(at, card)| write!(f, "{}{card}", if at == 0 { '=' } else { ',' }))
    }
}

impl From<Move> for Turn {
    fn from(played: Move) -> Turn {
        Turn::new(played, Vec::new())
    }
}

/// Why a [`Turn`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The move is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The move turns up an unknown card that the turn does not name.
    #[error(
        "it turns up an unknown card; name it, as in {0}={example}",
        example = if *.0 == Move::Deal { "AD,7C,TS" } else { "9C" }
    )]
    Unnamed(Move),
    /// The move turns up the first number of cards, and the turn names the second.
    #[error("the number of cards that it turns up is {0}, not {1}")]
    WrongCount(usize, usize),
    /// The move turns up the first card, and the turn names the second.
    #[error("it turns up {0}, not {1}")]
    WrongCard(Card, Card),
    /// The named card is known to be elsewhere.
    #[error("{0} cannot turn up here: it is known to be elsewhere")]
    Elsewhere(Card),
}

impl From<Position> for View {
    fn from(position: Position) -> View {
        View { stand_in: position, unknown: CardSet::EMPTY }
    }
}

impl View {
    /// Forgets where each of `unknown` is. A single card cannot be forgotten: it is deduced.
    pub(crate) fn new(position: Position, unknown: CardSet) -> View {
        if unknown.len() <= 1 {
            return position.into();
        }
        let view = View { stand_in: position, unknown };
        View { stand_in: view.filled_with(unknown.iter()), unknown }
    }

    /// The rules that the position is played by.
    pub fn rules(&self) -> Rules {
        self.stand_in.rules()
    }

    /// The position, if every card is known.
    pub fn position(&self) -> Option<&Position> {
        self.unknown.is_empty().then_some(&self.stand_in)
    }

    /// The cards whose places are unknown.
    pub fn unknown(&self) -> CardSet {
        self.unknown
    }

    /// What a player at the table sees: no face-down or stock card is known.
    #[must_use]
    pub fn without_peeking(&self) -> View {
        View::new(self.stand_in.clone(), self.stand_in.hidden())
    }

    /// The position in which the unknown places hold `cards`: column by column from the base up,
    /// then the stock. `None` unless `cards` is an arrangement of [`unknown`](View::unknown).
    pub fn arranged(&self, cards: &[Card]) -> Option<Position> {
        let cards = cards.iter().copied();
        let fits = cards.len() == self.unknown.len() && self.unknown == cards.clone().collect();
        fits.then(|| self.filled_with(cards))
    }

    /// Every legal move. They do not depend on the unknown cards.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.stand_in.legal_moves()
    }

    /// Plays a turn, and learns the cards that it turned up. A faulty turn changes nothing.
    pub fn play(&mut self, turn: &Turn) -> Result<(), TurnError> {
        let mut next = self.stand_in.clone();
        next.play(turn.played)?;
        let turned = self.stand_in.hidden() - next.hidden();
        let place = |card| Some((next.column_of(card)?, next.depth_of(card)));
        let mut places = Vec::from_iter(turned.iter().filter_map(place));
        places.sort_unstable();
        if turn.turned_up.is_empty() && !(turned & self.unknown).is_empty() {
            return Err(TurnError::Unnamed(turn.played));
        }
        if !turn.turned_up.is_empty() && turn.turned_up.len() != places.len() {
            return Err(TurnError::WrongCount(places.len(), turn.turned_up.len()));
        }
        let mut unknown = self.unknown;
        for (&named, (column, depth)) in turn.turned_up.iter().zip(places) {
            let found = next.cards(column)[depth];
            if !unknown.contains(found) && found != named {
                return Err(TurnError::WrongCard(found, named));
            }
            if unknown.contains(found) && !unknown.contains(named) {
                return Err(TurnError::Elsewhere(named));
            }
            next = renamed(&next, |card| match card {
                _ if card == found => named,
                _ if card == named => found,
                _ => card,
            });
            unknown.remove(named);
        }
        *self = View::new(next, unknown);
        Ok(())
    }

    /// The view as piles of cards, to print or to edit.
    pub fn setup(&self) -> Setup {
        let position = &self.stand_in;
        let slot = |card| match card {
            _ if self.unknown.contains(card) => Slot::Unknown,
            _ if position.face_down().contains(card) => Slot::Down(card),
            _ => Slot::Up(card),
        };
        let slots = |column| position.cards(column).into_iter().map(slot).collect();
        Setup {
            rules: position.rules(),
            columns: position.columns().map(slots).collect(),
            stock: position.stock().map(|card| slot(card).card()).collect(),
            reserves: position.reserves().iter().collect(),
            cells: position.cells().to_vec(),
            home: home::listed(position, !self.unknown.is_empty()),
        }
    }

    fn filled_with(&self, mut cards: impl Iterator<Item = Card>) -> Position {
        renamed(&self.stand_in, |card| {
            if self.unknown.contains(card) { cards.next().unwrap_or(card) } else { card }
        })
    }
}

/// Replaces each card in the columns, from the left and from the base up, and then in the stock.
fn renamed(position: &Position, mut rename: impl FnMut(Card) -> Card) -> Position {
    let mut result = Position::bare(position.rules());
    for column in position.columns() {
        for card in position.cards(column) {
            let name = rename(card);
            result.put(name, column);
            if position.face_down.contains(card) {
                result.face_down.insert(name);
            }
        }
    }
    result.stock = position.stock.map(|card| card.map(&mut rename));
    result.reserves = position.reserves;
    result.cells = position.cells;
    result.home = position.home;
    result
}
