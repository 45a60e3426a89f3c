//! The built-in games. The build script writes [`Game`] and its entries from `games.toml`.

use std::fmt;

use super::Rules;
use super::description::{Build, Description, Direction, EmptyColumn, Goal, Stock};
use super::layout::{Dealt, Layout};

struct Entry {
    name: &'static str,
    title: &'static str,
    other_titles: &'static [&'static str],
    pysolfc: Option<(u32, &'static str)>,
    description: Description,
}

include!(concat!(env!("OUT_DIR"), "/games.rs"));

impl Game {
    #[inline]
    const fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    /// The name used on the command line and in files, such as `three-blind-mice`.
    pub const fn name(self) -> &'static str {
        self.entry().name
    }

    /// The name for people, such as `Three Blind Mice`.
    pub const fn title(self) -> &'static str {
        self.entry().title
    }

    /// The other names that it goes by.
    pub const fn other_titles(self) -> &'static [&'static str] {
        self.entry().other_titles
    }

    /// The game's number in PySolFC, and the order of the piles in its saves: the words `stock`,
    /// `home`, `columns`, `cells` and `reserves`.
    pub const fn in_pysolfc(self) -> Option<(u32, &'static str)> {
        self.entry().pysolfc
    }

    #[inline]
    pub(super) const fn description(self) -> &'static Description {
        &self.entry().description
    }

    /// The game's own rules, with no variant: `Rules::from`, for constants.
    #[inline]
    pub const fn rules(self) -> Rules {
        Rules::of_game(self)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
