//! With real cards: naming those that turn up, and putting a name right.

use scorpion_core::{Card, CardSet, Move, Slot, Turn, View};

use super::{GameInProgress, stand_in, turned_up};

/// Why a card cannot be given another name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RenameError {
    /// The player did not name this card.
    #[error("{0} is not one of the cards that were named as they turned up")]
    NotNamed(Card),
    /// The start has this card in another place.
    #[error("{0} cannot have turned up: the game started with it elsewhere")]
    Elsewhere(Card),
    /// The move with this number, from 1, rests on the old name.
    #[error("move {0}, {1}, could then not have been played; undo it first")]
    Needed(usize, Move),
}

impl GameInProgress {
    /// If a legal move turns up an unknown card: all that it turns up, from the left, with `None`
    /// for each unknown one. Its turn must name them all. For any other move, nothing.
    pub fn to_name(&self, played: Move) -> Vec<Option<Card>> {
        let Some(before) = stand_in(self.known()) else { return Vec::new() };
        let mut after = before.clone();
        if after.play(played).is_err() {
            return Vec::new();
        }
        let cards = turned_up(&before, &after).into_iter();
        let cards: Vec<_> =
            cards.map(|card| (!self.unseen().contains(card)).then_some(card)).collect();
        if cards.contains(&None) { cards } else { Vec::new() }
    }

    /// The cards that may turn up in an unknown place.
    pub fn unseen(&self) -> CardSet {
        self.start().unknown()
    }

    /// The cards that the player has named, and a last one that follows from them.
    pub fn named(&self) -> CardSet {
        self.given.unknown() - self.unseen()
    }

    /// Says that the card named as `wrong` is really `right`. If that was named too, the two change
    /// places. Undone moves that rest on the old name can no longer be redone.
    pub fn rename(&mut self, wrong: Card, right: Card) -> Result<(), RenameError> {
        if !self.named().contains(wrong) {
            return Err(RenameError::NotNamed(wrong));
        }
        if !self.given.unknown().contains(right) {
            return Err(RenameError::Elsewhere(right));
        }
        let renamed = self.exchanged(wrong, right)?;
        let kept = renamed.line.len();
        if let Some(&failed) = self.moves().get(kept) {
            return Err(RenameError::Needed(kept + 1, failed));
        }
        *self = renamed;
        Ok(())
    }

    /// The cards that the player may have got wrong: those named, and those that the start shows,
    /// unless it is a numbered deal.
    pub fn correctable(&self) -> CardSet {
        let start = self.given.setup();
        let face_up = start.columns.iter().flatten().filter_map(|slot| match slot {
            Slot::Up(card) => Some(card),
            _ => None,
        });
        let copied = face_up.chain(&start.reserves).chain(start.cells.iter().flatten());
        let copied = copied.filter(|_| self.deal.is_none());
        copied.copied().chain(self.named().iter()).collect()
    }

    /// The game in which two cards started in each other's places, wherever those are. Its line
    /// ends before the first move that then fails.
    pub fn exchanged(&self, wrong: Card, right: Card) -> Result<GameInProgress, RenameError> {
        let exchange = |view: &View| {
            let mut setup = view.setup();
            let laid = setup.columns.iter_mut().flatten().filter_map(|slot| match slot {
                Slot::Up(card) | Slot::Down(card) => Some(card),
                Slot::Unknown => None,
            });
            let aside = setup.stock.iter_mut().chain(&mut setup.cells).flatten();
            for card in laid.chain(aside).chain(&mut setup.reserves) {
                if *card == wrong {
                    *card = right;
                } else if *card == right {
                    *card = wrong;
                }
            }
            setup.validate().map_err(|_| RenameError::Elsewhere(right))
        };
        let mut game = GameInProgress { given: exchange(&self.given)?, ..self.clone() };
        game.deal = self.deal.filter(|_| game.given == self.given);
        game.replay_from(exchange(self.start())?);
        game.played = self.played.min(game.line.len());
        Ok(game)
    }

    /// The game with a turn's names in place of those that its cards had before an undo, if they
    /// differ and no face-up card is touched.
    pub(super) fn corrected_by(&self, turn: &Turn) -> Option<GameInProgress> {
        let mut corrected: Option<GameInProgress> = None;
        for (place, &right) in turn.turned_up.iter().enumerate() {
            let game = corrected.as_ref().unwrap_or(self);
            let before = stand_in(game.known())?;
            let mut after = before.clone();
            after.play(turn.played).ok()?;
            let is_hidden = before.hidden().contains(right);
            let wrong = *turned_up(&before, &after).get(place)?;
            if wrong != right && is_hidden && game.named().contains(wrong) {
                corrected.get_or_insert_with(|| self.clone()).rename(wrong, right).ok()?;
            }
        }
        corrected
    }
}
