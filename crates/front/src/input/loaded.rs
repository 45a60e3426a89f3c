//! A position that has been read, with the moves that led to it.

use scorpion_core::notation::{Answer, ReadError};
use scorpion_core::{DealNumber, IllegalMove, Move, Position, Setup, Slot, Turn, View};

/// A game as far as it has been played.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The position after all the turns.
    pub view: View,
    /// The deal that the game began as, where that is known.
    pub deal: Option<DealNumber>,
    /// A save's history, then the moves that were added.
    pub turns: Vec<Turn>,
    /// For a save or a game file: how many undos take back each of its own moves.
    pub(super) saved_undos: Option<Vec<usize>>,
    /// The position before the turns, as the input gave it.
    pub(crate) given: View,
    /// The position before the turns, with all that they have shown of it, or why there is none.
    start: Result<Setup, String>,
}

/// So many cards are unknown, where all are needed.
#[derive(Debug, thiserror::Error)]
#[error("{0} cards are unknown (??), and a verdict needs them all; name them")]
pub struct UnknownCards(usize);

/// Why the position before a game's moves cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum NoStart {
    /// The game is a save's, whose moves are of no use for this reason.
    #[error("{0}")]
    Lost(String),
    /// The cards that the moves turned up contradict the position.
    #[error("the moves do not fit the position: {0}")]
    Misfit(String),
}

impl Loaded {
    /// A game with no moves yet.
    pub fn new(view: View, deal: Option<DealNumber>) -> Loaded {
        let (start, given) = (Ok(view.setup()), view.clone());
        Loaded { start, given, view, deal, turns: Vec::new(), saved_undos: None }
    }

    /// For a game whose past is lost, for the reason that `why` gives.
    pub(super) fn without_start(view: View, why: String) -> Loaded {
        Loaded { start: Err(why), ..Loaded::new(view, None) }
    }

    /// The position after all the turns, for a job that needs every card.
    pub fn position(&self) -> Result<&Position, UnknownCards> {
        self.view.position().ok_or_else(|| UnknownCards(self.view.unknown().len()))
    }

    /// The position before the turns, with the cards that they turned up filled in.
    pub fn start(&self) -> Result<View, NoStart> {
        let setup = self.start.as_ref().map_err(|why| NoStart::Lost(why.clone()))?;
        setup.validate().map_err(|cause| NoStart::Misfit(cause.to_string()))
    }

    /// Whether the game comes from a save or a game file.
    pub fn is_save(&self) -> bool {
        self.saved_undos.is_some()
    }

    /// How many of the turns are a save's own.
    pub fn saved_turns(&self) -> usize {
        self.saved_undos.as_ref().filter(|_| self.start.is_ok()).map_or(0, Vec::len)
    }

    /// How many undos lead back to the position after so many turns.
    pub fn undos_to(&self, played: usize) -> usize {
        let saved = self.saved_undos.as_deref().unwrap_or_default();
        let later = self.turns.len().saturating_sub(saved.len().max(played));
        later + saved.get(played).unwrap_or(&0)
    }

    /// The position before the turns, and their moves as results write them.
    pub fn game(&self) -> Result<(View, Vec<Move>), NoStart> {
        let start = self.start()?;
        // The moves turn up only known cards, so any arrangement of the others serves.
        let unknown: Vec<_> = start.unknown().iter().collect();
        let mut position = start
            .arranged(&unknown)
            .ok_or_else(|| NoStart::Misfit("the unknown cards have no place".to_owned()))?;
        let moves = self.turns.iter().map(|turn| play_as_printed(&mut position, turn.played));
        let moves = moves.collect::<Result<_, _>>();
        Ok((start, moves.map_err(|cause| NoStart::Misfit(cause.to_string()))?))
    }

    /// Plays a list of moves, if it is for this game, and gives the notes on it.
    pub fn play_list(&mut self, mut list: Answer) -> Result<Vec<String>, ReadError> {
        list.check_subject(&self.view, self.deal)?;
        for (written, number) in list.turns.into_iter().zip(1..) {
            // A note that the moves are for other rules may be the cause.
            let played = written.play(number, &mut self.view);
            played.map_err(|mut error| {
                error.help = list.notes.pop();
                error
            })?;
            self.record(written.turn);
        }
        Ok(list.notes)
    }

    /// A game after the moves that were stored with it.
    pub(super) fn replayed(start: View, turns: Vec<Turn>) -> Result<Loaded, String> {
        let mut loaded = Loaded::new(start, None);
        for (turn, number) in turns.into_iter().zip(1..) {
            let illegal = |cause| format!("move {number}, {}, is illegal: {cause}", turn.played);
            loaded.view.play(&turn).map_err(illegal)?;
            loaded.record(turn);
        }
        Ok(loaded)
    }

    fn record(&mut self, turn: Turn) {
        if let Ok(start) = &mut self.start
            && self.given.position().is_none()
        {
            learn(start, &self.view.setup(), &turn);
        }
        self.turns.push(turn);
    }
}

/// Plays a move, and returns it as results write it: `5H` for `5H@3`, and `KS@4` for `KS`.
pub(crate) fn play_as_printed(position: &mut Position, played: Move) -> Result<Move, IllegalMove> {
    let before = position.clone();
    position.play(played)?;
    let does_the_same = |&listed: &Move| {
        let mut after = before.clone();
        after.play(listed).is_ok() && after == *position
    };
    Ok(before.legal_moves().into_iter().find(does_the_same).unwrap_or(played))
}

/// Fills in what a turn has just shown. A hidden card stays in its place until it is seen.
pub(crate) fn learn(start: &mut Setup, now: &Setup, turn: &Turn) {
    for (before, after) in start.columns.iter_mut().zip(&now.columns) {
        for (slot, seen) in before.iter_mut().zip(after) {
            if let (Slot::Unknown, Some(card)) = (*slot, seen.card()) {
                *slot = Slot::Down(card);
            }
        }
    }
    let fallen = start.stock.len().saturating_sub(now.stock.len());
    let (fallen, rest) = start.stock.split_at_mut(fallen);
    // Those that fell earlier have been named, so any that is unknown fell in this turn.
    for (slot, &card) in fallen.iter_mut().rev().zip(turn.turned_up.iter().rev()) {
        slot.get_or_insert(card);
    }
    rest.iter_mut().zip(&now.stock).for_each(|(slot, &card)| *slot = card);
}
