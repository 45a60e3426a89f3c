//! The model for rules under which a card that is not placed moves exactly once, and a placed card
//! never: every card face up, nothing removed, and empty columns for kings alone.
//!
//! A card then lies on its *old* support until it moves, and on its *new* one for ever after. So
//! the mask of the cards still to move is the whole state, up to the order of the columns:
//!
//! ```text
//!  column  9H 4C 7S     8S ...           9H 4C      8S 7S ...
//!  old      -  9H 4C    -       7S -->
//!  new     TH  5C 8S    9S
//!  mask     1  1  1     1                 1  1      1  0
//! ```
//!
//! Moving 7S uncovers 4C, which only 3C wants. Moves thus form *chains*, which start at the cards
//! whose targets are exposed and at the kings. The head of a chain can move unless its target is in
//! its own column, or it is a king and no column is empty.
//!
//! Undoing a won game is the same problem with old and new swapped, so everything here serves both
//! directions. "King" then means any card whose new support is the ground.

mod masks;
mod plan;
mod turns;

pub use masks::Masks;
pub use plan::Plan;
pub use turns::{Chains, Turn, Turns};
