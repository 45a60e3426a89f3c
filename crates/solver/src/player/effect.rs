//! What a move does, as far as a player can see before making it.

use scorpion_core::{Move, Position};

/// Whether a move can be taken back by another, and if so what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// No later move undoes it, so a game holds only so many: it deals, sends a suit home, uses a
    /// reserve, takes a card off one that is face down or not its target, or places a base that
    /// no empty column would take back.
    Lasting,
    /// A base goes onto its target, where an empty column takes any card.
    Join,
    /// A card leaves its face-up target for an empty column.
    Split,
    /// A base goes to another empty column.
    Shift,
}

impl Effect {
    /// The effect of a legal move.
    pub(super) fn of(position: &Position, played: Move) -> Effect {
        let (Move::Play(card) | Move::PlayTo(card, _)) = played else { return Effect::Lasting };
        if position.reserves().contains(card) || turns_up(position, played) {
            return Effect::Lasting;
        }
        match position.under(card) {
            Some(under) if card.target() == Some(under) => Effect::Split,
            None if fills_column(position, played) => Effect::Shift,
            None if position.rules().empty_takes_any_card() => Effect::Join,
            _ => Effect::Lasting,
        }
    }
}

/// Whether a legal move turns up a face-down card.
pub(super) fn turns_up(position: &Position, played: Move) -> bool {
    let uncovered = played.card().and_then(|card| position.under(card));
    uncovered.is_some_and(|card| position.face_down().contains(card))
}

/// Whether a legal move goes to an empty column.
pub(super) fn fills_column(position: &Position, played: Move) -> bool {
    match played {
        Move::Play(card) => card.is_king(),
        Move::PlayTo(_, column) => position.exposed(column).is_none(),
        _ => false,
    }
}

/// Whether a legal move is a shift that does not change what the stock would fall on.
pub(super) fn is_idle(position: &Position, played: Move) -> bool {
    let Move::PlayTo(card, to) = played else { return false };
    let from = position.column_of(card).unwrap_or(to);
    from.min(to).index() >= position.stock().count()
        && Effect::of(position, played) == Effect::Shift
}

/// The same legal move, to the leftmost empty column that serves as well. Only the columns on
/// which the stock will fall differ from the rest.
pub(super) fn leftmost_twin(position: &Position, played: Move) -> Move {
    let distinct = position.stock().count();
    match played {
        Move::PlayTo(card, column) if column.index() >= distinct => {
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
