//! The names of games, as people spell them.

use std::str::FromStr;

use super::wording::quoted;
use crate::{Game, Rules, relatives};

pub(super) const WHERE_LISTED: &str = "the manual lists the games that are played";
const FROM_A_FILE: &str = "house rules come from a rules file";

/// The text names no game. `Display` suggests the nearest one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {name}; {help}")]
pub struct ParseGameError {
    name: String,
    help: String,
}

impl ParseGameError {
    /// Whether the text is what files call [house rules](Rules::HOUSE).
    pub fn is_house(&self) -> bool {
        self.help == FROM_A_FILE
    }
}

/// Takes any usual spelling: `Scorpion II`, `wasp_2`, `3 Blind Mice`, `Russian`, `Kyiv`.
///
/// ```
/// # use scorpion_core::Game;
/// assert_eq!("Wasp 2".parse(), Ok(Game::WaspII));
/// assert!("scorpoin".parse::<Game>().unwrap_err().to_string().contains("did you mean scorpion?"));
/// ```
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Game, ParseGameError> {
        if let Some(&game) = Game::ALL.iter().find(|game| game.name() == text) {
            return Ok(game);
        }
        let bare = |name: &str| squeezed(name).replace("solitaire", "");
        let (name, known) = (bare(text), || titles().map(|(title, game)| (bare(title), game)));
        let distances = known().map(|(title, game)| (strsim::osa_distance(&name, &title), game));
        let has_part = |(title, _): &(String, Game)| name.len() > 2 && title.contains(&name);
        let nearest = match distances.min_by_key(|&(distance, _)| distance) {
            Some((0, game)) => return Ok(game),
            _ if relatives::all().any(|it| bare(it) == name) => None,
            Some((distance, game)) if distance <= name.len().div_ceil(3) => Some(game),
            _ => known().find(has_part).map(|(_, game)| game),
        };
        let help = match nearest {
            _ if name == Rules::HOUSE => FROM_A_FILE.into(),
            Some(game) => format!("did you mean {game}? {WHERE_LISTED}"),
            None => WHERE_LISTED.into(),
        };
        Err(ParseGameError { name: quoted(text), help })
    }
}

/// Every title of every game.
pub(super) fn titles() -> impl Iterator<Item = (&'static str, Game)> {
    Game::ALL.iter().flat_map(|&game| {
        let others = game.other_titles().iter().copied();
        others.chain([game.title()]).map(move |title| (title, game))
    })
}

/// Lower-case letters alone, with numbers spelled as the games' own names spell them.
pub(super) fn squeezed(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).take(64);
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    letters.replace('3', "three").replace(['2', 'ⅱ'], "ii").replace("two", "ii")
}
