//! The cards as PySolFC keeps them: the stock, four foundations, the columns, then the reserves.

use std::ops::Range;

use scorpion_core::{
    Card, Column, DealNumber, Game, Move, Position, Rank, Rules, Setup, Slot, Suit,
};

use super::error::Fault;

const STOCK: usize = 0;
const FOUNDATIONS: Range<usize> = 1..5;
const FIRST_COLUMN: usize = FOUNDATIONS.end;

/// What PySolFC's turns are made of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Carry { count: usize, from: usize, to: usize },
    Flip { pile: usize },
}

/// What one Undo takes back. `None` is a step of an unknown kind.
pub(super) type Turn = Vec<Option<Step>>;

/// Piles of cards, bottom first, each with whether it is face up.
#[derive(Clone, Debug)]
pub(super) struct Table {
    piles: Vec<Vec<(Card, bool)>>,
}

impl Table {
    pub(super) fn pile_count(game: Game) -> usize {
        let rules = Rules::from(game);
        FIRST_COLUMN + rules.columns() + rules.reserve_count()
    }

    /// There must be [`pile_count`](Table::pile_count) piles.
    pub(super) fn new(piles: Vec<Vec<(Card, bool)>>) -> Table {
        Table { piles }
    }

    pub(super) fn position(&self, game: Game) -> Result<Position, Fault> {
        let mut setup = Setup::new(game);
        let (columns, reserves) = self.piles[FIRST_COLUMN..].split_at(setup.rules.columns());
        let slot = |&(card, is_face_up)| if is_face_up { Slot::Up(card) } else { Slot::Down(card) };
        setup.columns = columns.iter().map(|pile| pile.iter().map(slot).collect()).collect();
        setup.stock = self.piles[STOCK].iter().rev().map(|&(card, _)| Some(card)).collect();
        setup.reserves = reserves.iter().flatten().map(|&(card, _)| card).collect();
        for pile in self.piles[FOUNDATIONS].iter().filter(|pile| !pile.is_empty()) {
            setup.home.push(whole_suit(pile).ok_or(Fault::Foundation)?.king());
        }
        let view = setup.validate().map_err(Fault::Impossible)?;
        // A save names every card, so this cannot fail.
        view.arranged(&[]).ok_or(Fault::Foundation)
    }

    /// Whether as many cards are face down in the columns as a deal of the game has.
    pub(super) fn is_dealt_as(&self, game: Game) -> bool {
        let face_down =
            self.piles[FIRST_COLUMN..].iter().flatten().filter(|(_, is_face_up)| !is_face_up);
        let dealt = DealNumber::new(1).map(|any| Position::deal(game, any).face_down().len());
        dealt == Some(face_down.count())
    }

    /// Takes every step back. Returns the table before them, and the moves that they amount to,
    /// each with the number of turns from its own to the last.
    pub(super) fn rewound(
        &self,
        turns: &[Turn],
        game: Game,
    ) -> Option<(Table, Vec<(Move, usize)>)> {
        let mut table = self.clone();
        let mut moves = Vec::new();
        let backward = turns.iter().rev().zip(1..);
        let steps =
            backward.flat_map(|(turn, undos)| turn.iter().rev().map(move |step| (step, undos)));
        for (step, undos) in steps {
            match (*step)? {
                Step::Flip { pile } => table.piles.get_mut(pile)?.last_mut()?.1 ^= true,
                Step::Carry { count, from, to } => {
                    let landed = table.piles.get_mut(to)?;
                    let cards = landed.split_off(landed.len().checked_sub(count)?);
                    let (head, _) = *cards.first()?;
                    table.piles.get_mut(from)?.extend(cards);
                    // Dealing is a step for each card, and counts once.
                    if from != STOCK {
                        moves.push((move_of(head, to)?, undos));
                    } else if table.piles[STOCK].len() == Rules::from(game).stock_size() {
                        moves.push((Move::Deal, undos));
                    }
                }
            }
        }
        moves.reverse();
        Some((table, moves))
    }
}

fn move_of(head: Card, to: usize) -> Option<Move> {
    if FOUNDATIONS.contains(&to) {
        return Some(Move::Home(head));
    }
    Column::from_index(to.checked_sub(FIRST_COLUMN)?).map(|column| Move::PlayTo(head, column))
}

fn whole_suit(pile: &[(Card, bool)]) -> Option<Suit> {
    let suit = pile.first()?.0.suit();
    let run = Rank::all().rev().map(|rank| Card::new(rank, suit));
    pile.iter().map(|&(card, _)| card).eq(run).then_some(suit)
}
