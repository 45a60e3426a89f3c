//! Why a save, or only its history, is of no use.

use scorpion_core::{DealNumber, SetupError};

const SAVE_AGAIN: &str = "save the game again in PySolFC";

/// Why no position can be taken from a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    /// Some other pickle.
    #[error("this is a Python pickle, but not a game saved by PySolFC")]
    NotASave,
    /// Past the limit on bytes.
    #[error("the save is larger than the limit of 16 MB")]
    TooLarge,
    /// Past the limit on this many of the named thing.
    #[error("the save is past the limit of {0} {1}, which no real game comes near")]
    PastLimit(usize, &'static str),
    /// The file ends early.
    #[error("the save is damaged: it is cut short; copy it again, or {SAVE_AGAIN}")]
    CutShort,
    /// The named part, before this byte, is not what PySolFC writes.
    #[error("the save is damaged: its {part} is unreadable, near byte {offset}; {SAVE_AGAIN}")]
    Damaged {
        /// What was being read.
        part: &'static str,
        /// How far the reading had come.
        offset: usize,
    },
    /// A foundation holds cards that cannot have gone home together.
    #[error("the save is damaged: a foundation holds the wrong cards; {SAVE_AGAIN}")]
    Foundation,
    /// A cell holds more than it can.
    #[error("the save is damaged: a cell holds several cards; {SAVE_AGAIN}")]
    Cell,
    /// The cards are no position of the game.
    #[error("the save is damaged: {0}; {SAVE_AGAIN}")]
    Impossible(SetupError),
    /// The save is of the game with this id.
    #[error(
        "this save is of another game (PySolFC's game id {0}); the games that can be read are \
         the relatives of Scorpion and Yukon with one deck, no waste and no redeal"
    )]
    OtherGame(i64),
    /// PySolFC has changed the game's rules since they were copied here.
    #[error("this save follows version {0} of the game's rules, and only version 1 is known")]
    OtherRules(i64),
}

/// Why a save's moves cannot be replayed, though its board can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum HistoryError {
    /// They cannot be taken back from the board, or they are illegal.
    #[error("the save's moves do not lead to its board, so it may be damaged")]
    Broken,
    /// Taken back, they give another start than the deal that the save names.
    #[error("the save's moves do not lead from its deal, {0}, to its board, so it may be damaged")]
    OtherDeal(DealNumber),
    /// With automatic flipping off, a card can be buried again before it is turned up.
    #[error("the stock was dealt onto a card that had not been turned up, which no line can do")]
    LeftFaceDown,
}
