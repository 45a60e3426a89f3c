//! A pile whose name stands on a line of its own, above its cards: `--- Stock ---` or `Stock:`.

use super::draft::Draft;
use super::keys::Key;
use super::line::Line;
use crate::notation::error::ReadError;
use crate::notation::piece::Piece;

const COLUMNS: [&str; 5] = ["columns", "tableau", "piles", "cascades", SOLVITAIRE_COLUMNS];
pub(super) const SOLVITAIRE_COLUMNS: &str = "tableaupiles";
/// More below a bare name could as well be the first column.
const MOST_ENTRIES: usize = 4;

/// A line that only names a part of the table.
#[derive(Clone, Copy)]
pub(super) struct Banner<'a> {
    pub(super) name: Piece<'a>,
    /// `None` for the columns.
    pub(super) key: Option<Key>,
    /// It has more around its name than a colon, so it is no key that was left empty.
    is_drawn: bool,
}

impl<'a> Banner<'a> {
    pub(super) fn of(line: Piece<'a>) -> Option<Banner<'a>> {
        let line = line.trimmed();
        let name = line.part(line.text.trim_matches(|c| "-=*_~[]: ".contains(c)));
        let key = Key::named(name).filter(|key| key.holds_cards());
        let is_known = key.is_some() || COLUMNS.iter().any(|known| name.is_named(known));
        let after = line.after(name).text.trim();
        let is_drawn = name.start > line.start || !after.contains(':') && after.len() > 2;
        // In `stock: -`, what follows the name is its value.
        (is_known && (is_drawn || ["", ":"].contains(&after))).then_some(Banner {
            name,
            key,
            is_drawn,
        })
    }
}

/// The lines below a pile's banner, which are the pile's or, if it is empty, the first columns.
pub(super) struct Section<'a> {
    pub(super) banner: Banner<'a>,
    pub(super) lines: Vec<Line<'a>>,
}

impl Section<'_> {
    pub(super) fn ends_at_blank_line(&self) -> bool {
        !self.banner.is_drawn || !self.lines.is_empty()
    }

    /// Whether the lines are the pile's. `is_fenced` is whether another banner follows them.
    pub(super) fn is_pile(&self, is_fenced: bool) -> bool {
        let entries = self.words().count();
        if self.banner.is_drawn {
            return entries > 0 && (entries <= MOST_ENTRIES || is_fenced);
        }
        let is_counted = self.lines.iter().any(|line| line.leading_number().is_some());
        (1..=MOST_ENTRIES).contains(&entries) && !is_counted
    }

    pub(super) fn read(&self, key: Key, draft: &mut Draft) -> Result<(), ReadError> {
        key.read_cards(self.words(), self.banner.name.span(), draft)
    }

    fn words(&self) -> impl Iterator<Item = Piece<'_>> + Clone {
        self.lines.iter().flat_map(|line| line.cards.words())
    }
}
