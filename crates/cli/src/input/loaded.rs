//! A position that has been read, with the moves that led to it.

use anyhow::{Context, anyhow};
use scorpion_core::{DealNumber, IllegalMove, Move, Position, Setup, Slot, Turn, TurnError, View};

/// What the position options name.
#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    /// The position after all the turns.
    pub(crate) view: View,
    /// The deal that the game began as, where that is known.
    pub(crate) deal: Option<DealNumber>,
    /// A save's history, then `--moves`.
    pub(crate) turns: Vec<Turn>,
    /// For a save: how many times to press Undo in PySolFC to take back each of its own moves.
    pub(super) saved_undos: Option<Vec<usize>>,
    /// The position before the turns, with all that they have shown of it, or why there is none.
    start: Result<Setup, String>,
}

impl Loaded {
    pub(super) fn new(view: View, deal: Option<DealNumber>) -> Loaded {
        Loaded { start: Ok(view.setup()), view, deal, turns: Vec::new(), saved_undos: None }
    }

    /// For a game whose past is lost, for the reason that `why` gives.
    pub(super) fn without_start(view: View, why: String) -> Loaded {
        Loaded { start: Err(why), view, deal: None, turns: Vec::new(), saved_undos: None }
    }

    /// The position after all the turns, for a command that needs every card.
    pub(crate) fn position(&self) -> anyhow::Result<&Position> {
        self.view.position().ok_or_else(|| {
            anyhow!(
                "{} cards are unknown (??), and a verdict needs them all; \
                 name them, or ask `scorpion hint` for the best move without them",
                self.view.unknown().len()
            )
        })
    }

    /// The position before the turns, with the cards that they turned up filled in.
    pub(crate) fn start(&self) -> anyhow::Result<View> {
        let setup = self.start.as_ref().map_err(|cause| anyhow!("{cause}"))?;
        setup.validate().context("the moves do not fit the position")
    }

    pub(crate) fn is_save(&self) -> bool {
        self.saved_undos.is_some()
    }

    /// How many undos lead back to the position after so many turns.
    pub(crate) fn undos_to(&self, played: usize) -> usize {
        let saved = self.saved_undos.as_deref().unwrap_or_default();
        let later = self.turns.len().saturating_sub(saved.len().max(played));
        later + saved.get(played).unwrap_or(&0)
    }

    /// The position before the turns, and their moves as results write them.
    pub(crate) fn game(&self) -> anyhow::Result<(View, Vec<Move>)> {
        let start = self.start()?;
        // The moves turn up only known cards, so any arrangement of the others serves.
        let unknown: Vec<_> = start.unknown().iter().collect();
        let mut position = start.arranged(&unknown).context("the unknown cards do not fit")?;
        let moves = self.turns.iter().map(|turn| play_as_printed(&mut position, turn.played));
        Ok((start, moves.collect::<Result<_, _>>()?))
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<(), TurnError> {
        let had_unknown_cards = self.view.position().is_none();
        self.view.play(&turn)?;
        if let Ok(start) = &mut self.start
            && had_unknown_cards
        {
            learn(start, &self.view.setup(), &turn);
        }
        self.turns.push(turn);
        Ok(())
    }
}

/// Plays a move, and returns it as results write it: `5H` for `5H@3`, and `KS@4` for `KS`.
fn play_as_printed(position: &mut Position, played: Move) -> Result<Move, IllegalMove> {
    let before = position.clone();
    position.play(played)?;
    let does_the_same = |&listed: &Move| {
        let mut after = before.clone();
        after.play(listed).is_ok() && after == *position
    };
    Ok(before.legal_moves().into_iter().find(does_the_same).unwrap_or(played))
}

/// Fills in what a turn has just shown. A hidden card stays in its place until it is seen.
fn learn(start: &mut Setup, now: &Setup, turn: &Turn) {
    for (before, after) in start.columns.iter_mut().zip(&now.columns) {
        for (slot, seen) in before.iter_mut().zip(after) {
            if let (Slot::Unknown, Some(card)) = (*slot, seen.card()) {
                *slot = Slot::Down(card);
            }
        }
    }
    if turn.played == Move::Deal && !turn.turned_up.is_empty() {
        start.stock = turn.turned_up.iter().copied().map(Some).collect();
    } else if !now.stock.is_empty() {
        start.stock.clone_from(&now.stock);
    }
}
