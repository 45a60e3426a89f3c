//! The cards as PySolFC keeps them.

use scorpion_core::{Card, CardSet, Game, Move, Position, Setup, Slot, Stock};

use super::error::Fault;
use super::order::{Order, Pile};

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
    order: Order,
}

impl Table {
    /// There must be a pile for each in the order.
    pub(super) fn new(piles: Vec<Vec<(Card, bool)>>, order: Order) -> Table {
        Table { piles, order }
    }

    fn each_pile(&self) -> impl Iterator<Item = (Pile, &[(Card, bool)])> {
        self.order.piles().iter().copied().zip(self.piles.iter().map(Vec::as_slice))
    }

    pub(super) fn position(&self, game: Game) -> Result<Position, Fault> {
        let (mut setup, mut home) = (Setup::new(game), Vec::new());
        let slot = |&(card, is_face_up)| if is_face_up { Slot::Up(card) } else { Slot::Down(card) };
        for (kind, pile) in self.each_pile() {
            let mut cards = pile.iter().map(|&(card, _)| card);
            match kind {
                Pile::Stock => setup.stock.extend(cards.rev().map(Some)),
                Pile::Foundation => {
                    home.extend(cards.clone());
                    setup.home.extend(cards.max_by_key(|card| card.rank()));
                }
                Pile::Column(_) => setup.columns.push(pile.iter().map(slot).collect()),
                Pile::Cell if pile.len() > 1 => return Err(Fault::Cell),
                Pile::Cell => setup.cells.push(cards.next()),
                Pile::Reserve => setup.reserves.extend(cards),
            }
        }
        let view = setup.validate().map_err(Fault::Impossible)?;
        // A foundation's highest card has stood for the rest of it.
        let is_whole = |position: &Position| {
            position.home().len() == home.len()
                && position.home() == CardSet::from_iter(home.iter().copied())
        };
        view.arranged(&[]).filter(is_whole).ok_or(Fault::Foundation)
    }

    /// Whether as many cards are face down in the columns as a deal of the game has.
    pub(super) fn is_dealt_as(&self, game: Game) -> bool {
        let columns = self.each_pile().filter(|(kind, _)| matches!(kind, Pile::Column(_)));
        let face_down = columns.flat_map(|(_, pile)| pile).filter(|(_, is_face_up)| !is_face_up);
        face_down.count() == game.rules().dealing_order().filter(|&(_, is_down)| is_down).count()
    }

    /// Takes every step back. Returns the table before them, and the moves that they amount to,
    /// each with the number of turns from its own to the last.
    pub(super) fn rewound(
        &self,
        turns: &[Turn],
        game: Game,
    ) -> Option<(Table, Vec<(Move, usize)>)> {
        let is_dealt_by_hand = game.rules().description().stock != Stock::IntoSpaces;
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
                    let played = match (self.order.piles()[from], self.order.piles()[to]) {
                        // Dealing is a step for each card of a row, and counts once.
                        (Pile::Stock, Pile::Column(column)) => {
                            (is_dealt_by_hand && column.index() == 0).then_some(Move::Deal)
                        }
                        (Pile::Stock, _) | (_, Pile::Stock | Pile::Reserve) => return None,
                        // One cell is as good as another, so this is no move here.
                        (Pile::Cell, Pile::Cell) => None,
                        (_, Pile::Cell) => Some(Move::Cell(head)),
                        (_, Pile::Foundation) => Some(Move::Home(head)),
                        (_, Pile::Column(column)) => Some(Move::PlayTo(head, column)),
                    };
                    moves.extend(played.map(|played| (played, undos)));
                }
            }
        }
        moves.reverse();
        Some((table, moves))
    }
}
