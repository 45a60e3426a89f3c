//! What a front end adds to the words: styles, and advice that names its own controls.

use scorpion_core::{Move, Suit};
use scorpion_solver::Limit;

/// How one front end speaks.
pub trait Voice {
    /// The text in a style. Nothing is told by style alone.
    fn paint(&self, tone: Tone, text: &str) -> String;

    /// What to add to the words on a topic, with the punctuation that joins it on. May be empty.
    fn advice(&self, topic: Topic) -> String;

    /// Whether the system, and not the limit, has denied a search memory.
    fn was_denied_memory(&self) -> bool {
        false
    }
}

/// What a style conveys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A win, or the move to make.
    Good,
    /// A loss.
    Bad,
    /// A question that stayed open.
    Unsure,
    /// Something not to miss.
    Strong,
    /// Something of little weight.
    Faint,
    /// A card of this suit.
    Suit(Suit),
}

/// Where the way on depends on the front end. Each quotes the words that its advice follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// `the search ran out of time`, or the like: how to raise that limit.
    Limit(Limit),
    /// `Some searches met a limit`, in a hint: how to raise it.
    HintLimits,
    /// `This verdict assumes that you know the hidden cards.`: how to get a hint instead.
    Peeking,
    /// `The reason would give hidden cards away`: how to see it all the same.
    Reason,
    /// `That turns a card up.`: how to name what this move turns up.
    Naming(Move),
    /// `... and 3 more moves`: how to see them.
    MoreMoves,
}

/// No styles, and no advice.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl Voice for Plain {
    fn paint(&self, _: Tone, text: &str) -> String {
        text.to_owned()
    }

    fn advice(&self, _: Topic) -> String {
        String::new()
    }
}
