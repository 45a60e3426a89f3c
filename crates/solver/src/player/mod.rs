//! Helping a player: hints that see no hidden card, reviews, and the reason for a loss.

mod allowance;
mod blind;
mod course;
mod deadlock;
mod detour;
mod effect;
mod hint;
mod instinct;
mod kind;
mod needs;
mod planned;
mod playouts;
mod prospect;
mod question;
mod reason;
mod review;
mod samples;
mod simple;
mod weigh;

pub use blind::play_blind;
pub use hint::{Hint, HintOptions, RankedMove, hint};
pub use kind::Player;
pub use reason::{Reason, ReasonKind, explain};
pub use review::{Review, ReviewError, review, review_view};
pub use simple::{grade, simple_player_wins};
