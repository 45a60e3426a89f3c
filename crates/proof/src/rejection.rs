//! Why a proof is not accepted, in words.

use std::fmt;

use crate::Exit;

/// The first step at which a proof fails to show that the position is lost. That says nothing of
/// whether it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// From 0, as are the indices in the flaw.
    pub(crate) step: usize,
    pub(crate) flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    OtherRules,
    OtherPosition,
    OtherStock,
    MayBeWon,
    /// With the step that is named for the move, if any.
    Escape(Exit, Option<usize>),
    NoSuchStep(Exit, usize),
}

impl Rejection {
    /// The step's number, from 1.
    pub fn step(&self) -> usize {
        self.step + 1
    }

    /// The move that escapes from the step, as a proof writes it, if that is the flaw.
    pub fn escaping_move(&self) -> Option<String> {
        match self.flaw {
            Flaw::Escape(exit, _) | Flaw::NoSuchStep(exit, _) => Some(exit.to_string()),
            Flaw::OtherRules | Flaw::OtherPosition | Flaw::OtherStock | Flaw::MayBeWon => None,
        }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "step {}: ", self.step())?;
        match self.flaw {
            Flaw::OtherRules => f.write_str("the game has moves that a proof cannot speak of"),
            Flaw::OtherPosition => f.write_str("the position does not fit its facts"),
            Flaw::OtherStock => f.write_str("in this game a proof cannot count the stock"),
            Flaw::MayBeWon => f.write_str("its facts do not rule out a won game"),
            Flaw::Escape(exit, None) => {
                write!(
                    f,
                    "the move `{exit}` escapes: no fact forbids it, and no step is named for it"
                )
            }
            Flaw::Escape(exit, Some(next)) => {
                write!(f, "the move `{exit}` escapes: after it, step {} need not fit", next + 1)
            }
            Flaw::NoSuchStep(exit, next) => {
                write!(f, "the move `{exit}` escapes: the proof ends before step {}", next + 1)
            }
        }
    }
}

impl std::error::Error for Rejection {}
