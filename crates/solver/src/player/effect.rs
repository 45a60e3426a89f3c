//! What a move does, as far as a player can see before making it.

use scorpion_core::{Card, CardSet, Description, Move, Position, Stock};
use scorpion_search::prune::home_at_once;

/// Whether a move can be taken back by another, and if so what it does to the *room* in use: the
/// columns and cells that are taken, and the cards that are not home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// No later move undoes it, so a game holds only so many. It makes the stock fall, sends cards
    /// home for good, or takes a card from where no move could put it: a reserve, a card that is face
    /// down or not its target, or a column that would not take it back.
    Lasting,
    /// It frees room: a base or a card in a cell goes onto a target, or a card that may come back
    /// goes home.
    Join,
    /// It takes room: a card leaves a target for an empty column or a cell, or comes back from home.
    Split,
    /// It does neither: a card goes from one target to another, or between columns and cells.
    Shift,
}

impl Effect {
    /// The effect of a legal move.
    pub(super) fn of(position: &Position, played: Move) -> Effect {
        let Some(card) = played.card().filter(|&card| could_return(position, card)) else {
            return Effect::Lasting;
        };
        if played == Move::Home(card) {
            return if is_home_for_good(position, card) { Effect::Lasting } else { Effect::Join };
        }
        match (position.under(card).is_none(), takes_room(position, played)) {
            _ if position.home().contains(card) => Effect::Split,
            (true, false) => Effect::Join,
            (false, true) => Effect::Split,
            _ => Effect::Shift,
        }
    }
}

/// Whether a card that leaves its place could go back there at once.
pub(super) fn could_return(position: &Position, card: Card) -> bool {
    let rules = position.rules();
    let Description {
        layout: _,
        // The referee's targets follow these three.
        build: _,
        direction: _,
        wrap: _,
        empty_column: _,
        // A card that has left is no base any more, and a shift is legal only where its reverse is.
        bases_shift: _,
        cells: _,
        filled_cells: _,
        reserves: _,
        stock,
        goal: _,
        back_from_home: _,
    } = *rules.description();
    match position.under(card) {
        Some(under) => rules.may_lie_on(card, under) && !position.face_down().contains(under),
        None if position.column_of(card).is_some() => {
            let is_refilled = stock == Stock::IntoSpaces && position.has_stock();
            (card.is_king() || rules.empty_takes_any_card()) && !is_refilled
        }
        None => !position.reserves().contains(card),
    }
}

/// Whether a card that is home, or goes there, cannot come back or never needs to.
fn is_home_for_good(position: &Position, card: Card) -> bool {
    let (rules, cards) = (position.rules(), CardSet::of(card));
    !rules.description().back_from_home
        || !position.has_stock() && home_at_once::is_needless(rules, cards, position.home())
}

/// Whether a legal move turns up a face-down card.
pub(super) fn turns_up(position: &Position, played: Move) -> bool {
    let uncovered = played.card().and_then(|card| position.under(card));
    uncovered.is_some_and(|card| position.face_down().contains(card))
}

/// Whether a legal move goes to an empty column.
fn fills_column(position: &Position, played: Move) -> bool {
    match played {
        Move::Play(card) => card.is_king(),
        Move::PlayTo(_, column) => position.exposed(column).is_none(),
        _ => false,
    }
}

/// Whether a legal move goes to an empty column or a cell.
pub(super) fn takes_room(position: &Position, played: Move) -> bool {
    matches!(played, Move::Cell(_)) || fills_column(position, played)
}

/// Whether a legal move takes a base to another empty column, and can be taken back.
pub(super) fn shifts_base(position: &Position, played: Move) -> bool {
    let is_base = |card| position.column_of(card).is_some() && position.under(card).is_none();
    played.card().is_some_and(is_base)
        && fills_column(position, played)
        && Effect::of(position, played) == Effect::Shift
}

/// Whether no win needs a legal move: it shifts a base where no stock will fall, or brings back a card
/// that is home for good.
pub(super) fn is_idle(position: &Position, played: Move) -> bool {
    match (played, played.card()) {
        (_, Some(card)) if position.home().contains(card) => is_home_for_good(position, card),
        (Move::PlayTo(card, to), _) => {
            let from = position.column_of(card).unwrap_or(to);
            from.min(to).index() >= position.stock().count() && shifts_base(position, played)
        }
        _ => false,
    }
}

/// The same legal move, to the leftmost empty column that serves as well. Only the columns on
/// which the stock will fall differ from the rest.
pub(super) fn leftmost_twin(position: &Position, played: Move) -> Move {
    let distinct = position.stock().count();
    match played {
        Move::PlayTo(card, column)
            if column.index() >= distinct && fills_column(position, played) =>
        {
            let mut alike = position.columns().skip(distinct);
            let leftmost = alike.find(|&column| position.exposed(column).is_none());
            Move::PlayTo(card, leftmost.unwrap_or(column))
        }
        _ => played,
    }
}

/// The legal moves, with one of each set of twins, and their effects.
pub(super) fn distinct_moves(position: &Position) -> Vec<(Move, Effect)> {
    let moves = position.legal_moves().into_iter();
    moves
        .filter(|&played| leftmost_twin(position, played) == played)
        .map(|played| (played, Effect::of(position, played)))
        .collect()
}

/// The position after some moves, if they are legal.
pub(super) fn after(position: &Position, moves: &[Move]) -> Option<Position> {
    let mut next = position.clone();
    next.play_all(moves).ok().map(|()| next)
}
