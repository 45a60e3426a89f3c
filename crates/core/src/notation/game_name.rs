//! The names of games, as people spell them.

use std::str::FromStr;

use super::wording::quoted;
use crate::{Game, relatives};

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
        let name = squeezed(text).replace("solitaire", "");
        let distance = |game: &Game| strsim::osa_distance(&name, &squeezed(game.name()));
        match games().min_by_key(distance) {
            Some(game) if distance(&game) == 0 => Ok(game),
            nearest => {
                let is_close = |game: &Game| distance(game) <= name.len().div_ceil(3);
                let has_part =
                    |game: &Game| name.len() > 2 && squeezed(game.name()).contains(&name);
                let nearest = nearest.filter(is_close).or_else(|| games().find(has_part));
                let nearest = nearest.filter(|_| relatives::all().all(|it| squeezed(it) != name));
                Err(ParseGameError { name: quoted(text), nearest })
            }
        }
    }
}

/// Lower-case letters alone, with numbers spelled as the games' own names spell them.
pub(super) fn squeezed(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).take(64);
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    letters.replace('3', "three").replace(['2', 'ⅱ'], "ii").replace("two", "ii")
}
