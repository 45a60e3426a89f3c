//! The names of games, as people spell them.

use std::str::FromStr;
use std::sync::LazyLock;

use super::wording::quoted;
use crate::Game;

/// Games that are dealt much like ours, and played by other rules.
const RELATIVES: [&str; 12] = [
    "Scorpion Head",
    "Scorpion Tail",
    "Scorpion Towers",
    "Double Scorpion",
    "Triple Scorpion",
    "How They Run",
    "Farmer's Wife",
    "Chelicera",
    "Russian Spider",
    "Russian Solitaire",
    "Ten Across",
    "Spiderette",
];
/// More of them, whose names are also those of places and things.
const EVERYDAY_RELATIVES: [&str; 5] = ["Alaska", "Applegate", "Klondike", "Spider", "Yukon"];

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Game(Game),
    Relative(&'static str),
}

impl Named {
    /// The game or the relative that has just this name, in any usual spelling.
    pub(super) fn of(text: &str) -> Option<Named> {
        static GAMES: LazyLock<Vec<(String, Named)>> = LazyLock::new(|| {
            Game::ALL.iter().map(|&game| (squeezed(game.name()), Named::Game(game))).collect()
        });
        static OTHERS: LazyLock<Vec<(String, Named)>> = LazyLock::new(|| {
            let names = RELATIVES.into_iter().chain(EVERYDAY_RELATIVES);
            names.map(|name| (without_s(name), Named::Relative(name))).collect()
        });
        let find = |table: &[(String, Named)], name: String| {
            table.iter().find(|(known, _)| *known == name).map(|&(_, named)| named)
        };
        find(&GAMES, squeezed(text)).or_else(|| find(&OTHERS, without_s(text)))
    }

    /// Whether the name often heads a text without meaning this game. `Scorpion` is also the name
    /// of the family, and of the contest's problem.
    pub(super) fn is_everyday(self) -> bool {
        match self {
            Named::Game(game) => matches!(game, Game::Open | Game::Scorpion),
            Named::Relative(name) => EVERYDAY_RELATIVES.contains(&name),
        }
    }
}

/// The text names no game. `Display` suggests the nearest one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {name}; {}", choices(*nearest))]
pub struct ParseGameError {
    name: String,
    nearest: Option<Game>,
}

pub(super) fn choices(nearest: Option<Game>) -> String {
    let names: Vec<&str> = Game::ALL.iter().map(|game| game.name()).collect();
    let question = nearest.map(|game| format!("did you mean {game}? "));
    format!("{}the games are {}", question.unwrap_or_default(), names.join(", "))
}

/// Takes any usual spelling: `Scorpion II`, `wasp_2`, `3 Blind Mice`.
///
/// ```
/// # use scorpion_core::Game;
/// assert_eq!("Wasp 2".parse(), Ok(Game::WaspII));
/// assert!("scorpoin".parse::<Game>().unwrap_err().to_string().contains("did you mean scorpion?"));
/// ```
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Game, ParseGameError> {
        let games = || Game::ALL.iter().copied();
        if let Some(game) = games().find(|game| game.name() == text) {
            return Ok(game);
        }
        let name = squeezed(text);
        let distance = |game: &Game| strsim::osa_distance(&name, &squeezed(game.name()));
        match games().min_by_key(distance) {
            Some(game) if distance(&game) == 0 => Ok(game),
            nearest => {
                let is_close = |game: &Game| distance(game) <= name.len().div_ceil(3);
                let has_part =
                    |game: &Game| name.len() > 2 && squeezed(game.name()).contains(&name);
                let nearest = nearest.filter(is_close).or_else(|| games().find(has_part));
                let nearest = nearest.filter(|_| Named::of(text).is_none());
                Err(ParseGameError { name: quoted(text), nearest })
            }
        }
    }
}

/// Lower-case letters alone, with numbers spelled as the games' own names spell them.
fn squeezed(name: &str) -> String {
    let letters = letters(name).replace("solitaire", "").replace('3', "three");
    letters.replace(['2', 'ⅱ'], "ii").replace("two", "ii")
}

/// Plurals and possessives come and go in the names of the relatives.
fn without_s(name: &str) -> String {
    letters(name).replace('s', "")
}

fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).take(64).flat_map(char::to_lowercase).collect()
}
