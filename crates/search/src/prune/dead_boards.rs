//! A state is lost if some card cannot get where it must even in a more generous game. For the
//! [`general`](crate::general) model: [`dead_states`](super::dead_states), argued afresh.
//!
//! In the generous game a move covers nothing, what it uncovers stays clear and face up, and a column
//! or a cell that has once been free holds any number of cards. The stock's cards cover nothing and
//! stand on the ground; where they fall into spaces, they come once a column has been free. No
//! move there prevents another, so playing all that can be played gives the cards that can *move*, to
//! a target, a column or a cell, and those that can go home.
//!
//! By induction along any real line, each card's first move is in the one set, and its first going
//! home in the other. The card was face up, so it is now, or the card on it has left. If it went
//!
//! - onto a target, that was clear and in a column. If the target lies over the card now, then it, or
//!   a card between them, has moved: going home carries nothing away, or the target too;
//! - to a column or a cell, one is free now, or a base or a card in a cell has left;
//! - home alone, it was clear, and the next lower card of its suit was home;
//! - home as a king, each card of its run lies on the one before now, or has come to it when clear.
//!
//! So a card outside the sets stays where it is. A win sends every card home or, where runs are
//! built, turns up every card and moves every one that is not placed. The rule keeps every win.
//!
//! It needs [`known_moves`](super::needs::known_moves).

use scorpion_core::{Card, CardSet, Stock};

use crate::general::{Board, Place, Places, next_for_home};

/// What has happened in the generous game so far.
struct Generous<'a> {
    board: &'a Board<'a>,
    clear: CardSet,
    moved: CardSet,
    home: CardSet,
    /// The cards that have moved or gone home.
    gone: CardSet,
}

/// The cards that may make each sort of move. Any may go home.
#[derive(Clone, Copy)]
pub(crate) struct Movers {
    /// To a column or a cell.
    pub(crate) to_room: CardSet,
    pub(crate) to_target: CardSet,
}

/// Whether some card that a win must free can never leave.
pub(crate) fn is_dead(board: &Board<'_>) -> bool {
    is_dead_for(board, Movers { to_room: CardSet::ALL, to_target: CardSet::ALL })
}

/// The same, of the wins in which each card's first move is one of these.
#[inline(always)]
pub(crate) fn is_dead_for(board: &Board<'_>, allowed: Movers) -> bool {
    let (rules, places) = (board.model.rules, board.places);
    let Places { table, bases, face_down, stock, reserves, cells, home } = places;
    let clear = CardSet::ALL - (table - board.exposed) - stock;
    let mut game = Generous { board, clear, moved: CardSet::EMPTY, home, gone: CardSet::EMPTY };
    // Cards that are all clear can go home in turn.
    let (to_clear, to_leave) = match rules.builds_on_aces() {
        true => (CardSet::ALL, CardSet::EMPTY),
        false => (face_down, (table - board.placed) | reserves | cells),
    };
    let takers = if rules.empty_takes_any_card() { CardSet::ALL } else { CardSet::KINGS };
    let in_play =
        if rules.description().back_from_home { CardSet::ALL } else { CardSet::ALL - home };
    let (has_column, has_cell) = (bases.len() < rules.columns(), cells.len() < rules.cell_count());
    loop {
        let has_column = has_column || game.gone.meets(bases);
        if has_column || rules.description().stock != Stock::IntoSpaces {
            game.clear |= stock;
        }
        if ((to_clear - game.clear) | (to_leave - game.gone)).is_empty() {
            return false;
        }
        let ready = in_play - ((face_down | stock) - game.clear) - game.moved;
        let mut movers = CardSet::EMPTY;
        if has_column {
            movers |= ready & takers & allowed.to_room;
        }
        if has_cell || game.gone.meets(cells) {
            movers |= ready & game.clear & allowed.to_room;
        }
        movers |= game.builders((ready & allowed.to_target) - movers);
        let homers = match rules.removes_suits() {
            true if movers.is_empty() => game.finished(ready & table),
            _ if rules.builds_on_aces() => next_for_home(game.home) & game.clear,
            _ => CardSet::EMPTY,
        };
        if (movers | homers).is_empty() {
            return true;
        }
        for card in (((movers | homers) & table) - game.gone).iter() {
            if let Place::On(under) = board.key.place(card) {
                game.clear.insert(under);
            }
        }
        game.moved |= movers;
        game.home |= homers;
        game.gone |= movers | homers;
    }
}

impl Generous<'_> {
    /// Those of these cards that can move onto a target.
    #[inline]
    fn builders(&self, cards: CardSet) -> CardSet {
        let (board, places) = (self.board, self.board.places);
        let landing = self.clear & (places.table | places.stock | self.moved);
        let can_build = |&card: &Card| {
            (board.model.targets[card.index()] & landing).iter().any(|target| {
                let pile = board.down_from(target);
                !pile.contains(card) || self.moved.meets(pile - board.down_from(card))
            })
        };
        (cards & board.model.rules.followers_of(landing)).iter().filter(can_build).collect()
    }

    /// The kings among these cards that can head a finished run, and have not gone yet.
    fn finished(&self, cards: CardSet) -> CardSet {
        let (board, places) = (self.board, self.board.places);
        let next_in_run = |upper: CardSet| {
            let lower = CardSet::ACES.bits() << (upper.bits().trailing_zeros() & !3) >> 4;
            let fitting = board.model.rules.followers_of(upper) & CardSet::from_bits(lower);
            let lies_there =
                |card| matches!(board.key.place(card), Place::On(under) if upper.contains(under));
            let comers =
                board.model.rules.followers_of(upper & self.clear) & (self.moved | places.stock);
            fitting.iter().filter(|&card| comers.contains(card) || lies_there(card)).collect()
        };
        let is_finished = |&king: &Card| {
            let go_on = |&cards: &CardSet| (!cards.is_empty()).then(|| next_in_run(cards));
            let mut run = std::iter::successors(Some(CardSet::of(king)), go_on);
            run.any(|cards| cards.meets(CardSet::ACES & self.clear))
        };
        ((cards & CardSet::KINGS) - self.gone).iter().filter(is_finished).collect()
    }
}
