//! The command line's part in the shared words: its colours, and the options that it can advise.

use scorpion_core::Move;
use scorpion_front::words::{Tone, Topic, Voice};
use scorpion_solver::Limit;

use super::style::{self, BAD, FAINT, GOOD, STRONG, UNSURE};
use crate::interrupt;

pub(crate) struct CommandLine;

impl Voice for CommandLine {
    fn paint(&self, tone: Tone, text: &str) -> String {
        let style = match tone {
            Tone::Good => GOOD,
            Tone::Bad => BAD,
            Tone::Unsure => UNSURE,
            Tone::Strong => STRONG,
            Tone::Faint => FAINT,
            Tone::Suit(suit) => style::colour(suit),
        };
        format!("{style}{text}{style:#}")
    }

    fn advice(&self, topic: Topic) -> String {
        let advice = match topic {
            Topic::Limit(Limit::Time) => "; raise --time-limit",
            Topic::Limit(Limit::Memory) => "; raise --memory-limit",
            Topic::Limit(Limit::Nodes) => "; raise --node-limit",
            Topic::Limit(Limit::Beam) => "; raise --beam-width",
            Topic::Limit(_) => "",
            Topic::HintLimits => "; raise --node-limit, or the limit you set",
            Topic::Peeking => "\nTo play without seeing them, try `scorpion hint`.",
            Topic::Reason => "; --peek shows it",
            Topic::Naming(Move::Deal) => {
                " Name them in your --moves file, as deal=CARD,CARD,CARD, from left to right."
            }
            Topic::Naming(played) => {
                return format!(" Name it in your --moves file, as {played}=CARD.");
            }
            Topic::MoreMoves => "; --format json lists them all",
        };
        advice.to_owned()
    }

    fn was_denied_memory(&self) -> bool {
        interrupt::monitor().was_denied_memory()
    }
}
