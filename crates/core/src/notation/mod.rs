//! Positions, moves and answers as text.
//!
//! The readers take bytes as people save them, and either give exactly what was meant or say what
//! is ambiguous. What an input says of the game or the cards is used or refused, never skipped.
//! Only [`strict`] insists on one spelling.
//!
//! ```
//! use scorpion_core::notation::{ReadOptions, read_position, write_text};
//!
//! let reading = read_position(br#"{"game": "Wasp", "deal": "24"}"#, &ReadOptions::default())?;
//! let text = write_text(&reading.view);
//! assert_eq!(read_position(text.as_bytes(), &ReadOptions::default())?.view, reading.view);
//! # Ok::<(), scorpion_core::notation::ReadError>(())
//! ```

// From the lowest layer to the highest: no module uses one of a later group.

mod error;
mod piece;
mod wording;

mod encoding;
mod game_name;
mod spelling;
mod variant;

mod caption;
mod json;
mod title;

mod house;

mod position;

mod moves;
mod write;

mod game_file;

pub mod strict;

pub use encoding::{MAX_BYTES, decode};
pub use error::{Advice, Label, ReadError};
pub use game_file::read_position;
pub use game_name::ParseGameError;
pub use house::{read_rules, write_game, write_rules};
pub use moves::{Answer, Claim, WrittenTurn, read_answer, read_moves};
pub use position::{LineKind, Note, ReadOptions, Reading};
pub use wording::printable;
pub use write::{NotContest, write_contest, write_json, write_text};
