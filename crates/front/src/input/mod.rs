//! Positions, saves and moves, from bytes.

mod loaded;
mod save;

pub use loaded::{Loaded, NoStart, UnknownCards, Unplayable};
pub(crate) use loaded::{learn, play_as_printed};
use scorpion_core::notation::{self, Advice, Answer, ReadError, ReadOptions};
use scorpion_core::{Rules, SetupError, View};
use scorpion_pysol::SaveError;
pub use scorpion_pysol::{MAX_BYTES as MAX_SAVE_BYTES, is_save};

/// An input that has been read.
#[derive(Clone, Debug)]
pub struct Opened {
    /// The game in it.
    pub loaded: Loaded,
    /// What the user should be told, each with the setting that would change it.
    pub notes: Vec<(String, Option<Advice>)>,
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
        cause: SetupError,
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

/// Reads a position in any text format, or a save with its moves.
pub fn open(bytes: &[u8], options: &ReadOptions) -> Result<Opened, OpenError> {
    if is_save(bytes) {
        return save::open(bytes, options);
    }
    let reading = notation::read_position(bytes, options)?;
    let notes = reading.advised_notes().map(|(note, advice)| (note.to_owned(), advice)).collect();
    Ok(Opened { loaded: Loaded::new(reading.view, reading.deal), notes })
}

/// Reads moves or an answer with [`notation::read_moves`] or [`notation::read_answer`]. A note is
/// added if they are for another position than `view`.
pub fn answer(
    bytes: &[u8],
    reader: fn(&[u8]) -> Result<Answer, ReadError>,
    view: &View,
) -> Result<Answer, AnswerError> {
    if is_save(bytes) {
        return Err(AnswerError::IsSave);
    }
    let mut answer = reader(bytes)?;
    answer.notes.extend(answer.misfit(view));
    Ok(answer)
}
