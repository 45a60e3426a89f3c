//! Playing one of many positions without seeing its hidden cards.

use scorpion_core::Position;

use crate::{Error, HintOptions, Options, Player, Verdict, Worker, play_blind, simple_player_wins};

/// The memory for the hints of one blind game. It is fixed, like their other options, so that
/// a player makes the same moves in every survey and batch.
const BLIND_MEMORY: u64 = 32_000_000;

/// Who wins a position without seeing its hidden cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BlindWins {
    /// A player who follows every hint.
    pub hinted: bool,
    /// The [simple player](simple_player_wins).
    pub simple: bool,
}

impl Worker<'_> {
    /// Has a position played blind, unless its verdict is a loss; `None` if that was cancelled.
    pub fn play_blind(
        &mut self,
        position: &Position,
        verdict: &Verdict,
        player: Player,
    ) -> Result<Option<BlindWins>, Error> {
        if *verdict == Verdict::Loss {
            return Ok(Some(BlindWins::default()));
        }
        let how = HintOptions { player, ..HintOptions::default() };
        let play = |options: &Options| play_blind(position, &how, options);
        let hinted = self.with_memory(BLIND_MEMORY, play)?;
        Ok(hinted.map(|hinted| BlindWins { hinted, simple: simple_player_wins(position) }))
    }
}
