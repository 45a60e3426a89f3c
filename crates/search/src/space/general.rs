//! The general model, key by key. No pruning rule applies to it.

use scorpion_core::{Card, Move, Position};

use super::Space;
use crate::general::{Board, General, GeneralKey};

/// The [`Space`] of the [general](crate::general) model.
pub struct GeneralSpace {
    model: General,
    start: Position,
}

impl GeneralSpace {
    /// The space of a position.
    pub fn new(position: &Position) -> GeneralSpace {
        GeneralSpace { model: General::new(position), start: position.clone() }
    }
}

impl Space for GeneralSpace {
    type Key = GeneralKey;

    const IS_LAYERED: bool = false;
    /// Any card to any of ten columns is more than can be.
    const MOST_SUCCESSORS: usize = 10 * Card::COUNT;

    fn start(&self) -> GeneralKey {
        GeneralKey::of(&self.start)
    }

    #[inline]
    fn is_won(&self, key: GeneralKey) -> bool {
        self.model.is_won(&key)
    }

    #[inline]
    fn expand(&self, key: GeneralKey, visit: impl FnMut(GeneralKey)) {
        Board::new(&self.model, key).successors(visit);
    }

    #[inline]
    fn leads_to(&self, key: GeneralKey, next: GeneralKey) -> bool {
        let mut found = false;
        if key.is_near(&next) {
            self.expand(key, |successor| found |= successor == next);
        }
        found
    }

    fn estimate(&self, key: GeneralKey) -> u32 {
        Board::new(&self.model, key).estimate()
    }

    fn line(&self, path: &[GeneralKey]) -> Vec<Move> {
        // Played by the referee, because a key does not know the order of its columns.
        let mut position = self.start.clone();
        let move_to = |key: &GeneralKey| {
            let played;
            (played, position) = position.legal_moves().into_iter().find_map(|played| {
                let mut next = position.clone();
                next.play(played).ok()?;
                (GeneralKey::of(&next) == *key).then_some((played, next))
            })?;
            Some(played)
        };
        path.iter().skip(1).map_while(move_to).collect()
    }
}
