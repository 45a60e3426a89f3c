//! What a line is, out of its context.

use super::keys::Key;
use crate::notation::caption::Caption;
use crate::notation::piece::Piece;
use crate::notation::spelling;
use crate::notation::title::is_title;

/// What one line is on its own, for a caller that divides a stream of many positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// It lists cards.
    Cards,
    /// It is a key or a title that names a game or a rule.
    Rules,
    /// Anything else.
    Other,
}

impl LineKind {
    /// The kind of a line of [decoded](crate::notation::decode) text.
    pub fn of(line: &str) -> LineKind {
        let whole = Piece::whole(line);
        let line = whole.without_comment();
        let key = line.split_once(':').and_then(|(name, _)| Key::named(name.trimmed()));
        let has_card = line.words().any(|word| spelling::slot(word.text).is_some());
        match key {
            Some(Key::Game | Key::Variant(_)) => LineKind::Rules,
            _ if has_card && !is_title(line) => LineKind::Cards,
            _ if line.words().next().is_some() && Caption::of(whole).speaks_of_rules() => {
                LineKind::Rules
            }
            _ => LineKind::Other,
        }
    }
}
