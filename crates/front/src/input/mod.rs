//! Positions, saves and moves, from bytes.

mod loaded;
mod save;

pub use loaded::{Loaded, NoStart, UnknownCards};
pub(crate) use loaded::{learn, play_as_printed};
use scorpion_core::notation::{self, Answer, Note, ReadError, ReadOptions, Reading};
use scorpion_core::{Rules, SetupError};
use scorpion_solver::{Save, SaveError};

/// An input that has been read.
#[derive(Clone, Debug)]
pub struct Opened {
    /// The game in it.
    pub loaded: Loaded,
    /// What the user should be told, each with the setting that would change it.
    pub notes: Vec<Note>,
}

/// Why an input gives no position.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// It is a text, and faulty.
    #[error(transparent)]
    Text(#[from] ReadError),
    /// It is a save, and faulty.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// It is a save, whose cards do not fit the rules that were asked for.
    #[error("this game of {saved} cannot go on as {asked}: {cause}")]
    OtherRules {
        /// The save's own rules.
        saved: Rules,
        /// Those of the options.
        asked: Rules,
        /// What does not fit.
        cause: Box<SetupError>,
    },
}

/// Why an input gives no moves.
#[derive(Debug, thiserror::Error)]
pub enum AnswerError {
    /// It is a text, and faulty.
    #[error(transparent)]
    Text(#[from] ReadError),
    /// It is a save.
    #[error("this is a save; give it as the position")]
    IsSave,
}

/// Reads a position in any text format, or a save or a game file with its moves.
pub fn open(bytes: &[u8], options: &ReadOptions) -> Result<Opened, OpenError> {
    if Save::is_save(bytes) {
        return save::open(bytes, options);
    }
    let Reading { view, deal, history, notes, .. } = notation::read_position(bytes, options)?;
    let Some((start, turns)) = history else {
        return Ok(Opened { loaded: Loaded::new(view, deal), notes });
    };
    let saved_undos = Some((1..=turns.len()).rev().collect());
    let mut loaded =
        Loaded::replayed(start, turns).unwrap_or_else(|why| Loaded::without_start(view, why));
    (loaded.deal, loaded.saved_undos) = (deal, saved_undos);
    Ok(Opened { loaded, notes })
}

/// Reads moves or an answer with [`notation::read_moves`] or [`notation::read_answer`].
pub fn answer(
    bytes: &[u8],
    reader: fn(&[u8]) -> Result<Answer, ReadError>,
) -> Result<Answer, AnswerError> {
    if Save::is_save(bytes) { Err(AnswerError::IsSave) } else { Ok(reader(bytes)?) }
}
