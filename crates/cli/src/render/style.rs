//! Colours, and cards as a person reads them.
//!
//! Text is always styled; the output drops the styles where colour is unwanted. So nothing may be
//! told by colour alone.

use anstyle::{AnsiColor, Style};
use scorpion_core::{Card, Suit};
use scorpion_front::words::{face, symbol};

pub(crate) const ERROR: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTE: Style = AnsiColor::Cyan.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = ERROR;
pub(crate) const UNSURE: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// `5♥`, in its suit's colour. It is two cells wide.
pub(crate) fn card(card: Card) -> String {
    card_in(card, Style::new())
}

/// A card with `effects` on top of its suit's colour.
pub(crate) fn card_in(card: Card, effects: Style) -> String {
    let style = colour(card.suit()) | effects.get_effects();
    format!("{style}{}{style:#}", face(card))
}

/// `♥`, in its colour.
pub(crate) fn suit(suit: Suit) -> String {
    let style = colour(suit);
    format!("{style}{}{style:#}", symbol(suit))
}

/// The number of cells that styled text takes, if it has no wide characters.
pub(crate) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(|part| part.chars().count()).sum()
}

/// The black suits keep the terminal's own colour, which shows on any background.
pub(super) fn colour(suit: Suit) -> Style {
    match suit {
        Suit::Diamonds | Suit::Hearts => AnsiColor::Red.on_default(),
        Suit::Clubs | Suit::Spades => Style::new(),
    }
}
