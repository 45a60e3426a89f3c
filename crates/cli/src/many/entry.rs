//! One position of many, from its text to its cards.

use std::sync::Arc;

use scorpion_core::notation::{self, Advice, ReadError, ReadOptions};
use scorpion_core::{DealNumber, Position};

use super::heading::Heading;
use crate::input;

/// The text of one position, or of what stands in the place of one.
#[derive(Debug)]
pub(crate) struct Entry {
    /// The numbers of its lines in the stream. There is at least one.
    pub(super) lines: Vec<u64>,
    pub(super) content: Content,
    pub(super) heading: Option<Arc<Heading>>,
}

#[derive(Debug)]
pub(super) enum Content {
    Text(String),
    /// A bare deal number.
    Number(String),
    Fault(String),
}

/// An entry that has been read.
pub(crate) struct Listed {
    pub(crate) position: Position,
    pub(crate) deal: Option<DealNumber>,
    pub(crate) notes: Vec<String>,
}

impl Entry {
    /// The line that it starts on, counted from 1.
    pub(crate) fn line(&self) -> u64 {
        self.lines.first().copied().unwrap_or_default()
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self.content, Content::Number(_))
    }

    /// The position, or what is wrong and where in the entry, as one printable line.
    pub(crate) fn read(&self, options: &ReadOptions) -> Result<Listed, String> {
        let text = match &self.content {
            Content::Text(text) => text,
            Content::Number(number) if options.game.is_some() || options.house.is_some() => {
                &format!("deal: {}", number.parse::<DealNumber>().map_err(|it| it.to_string())?)
            }
            Content::Number(_) => {
                return Err("a deal of which game? name it with --game or --rules".into());
            }
            Content::Fault(cause) => return Err(cause.clone()),
        };
        let reading = notation::read_position(text.as_bytes(), options)
            .map_err(|error| self.describe(&error))?;
        if let Some(heading) = &self.heading {
            heading.check(text, &reading.view, options)?;
        }
        let Some(position) = reading.view.position().cloned() else {
            let unknown = reading.view.unknown().len();
            return Err(format!(
                "{unknown} cards are unknown; name them all, or use `scorpion hint`"
            ));
        };
        let notes = reading.notes.iter().map(|(note, advice)| with_option(note, *advice)).collect();
        Ok(Listed { position, deal: reading.deal, notes })
    }

    fn describe(&self, error: &ReadError) -> String {
        let place = match (error.place, &self.lines[..]) {
            (Some((_, character)), [_]) => format!("character {character}: "),
            (Some((line, character)), lines) if line <= lines.len() => {
                format!("line {}, character {character}: ", lines[line - 1])
            }
            (_, [first, .., last]) => format!("lines {first}-{last}: "),
            _ => String::new(),
        };
        let help = error.help.as_ref().map(|help| format!("; {}", with_option(help, error.advice)));
        format!("{place}{}{}", error.message, help.unwrap_or_default())
    }
}

/// Of the options that a reader may advise, only `--game` goes with many positions.
fn with_option(text: &str, advice: Option<Advice>) -> String {
    input::with_option(text, advice.filter(|&advice| advice == Advice::NameGame))
}
