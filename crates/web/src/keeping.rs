//! A game as the browser stores it, as a link, and as text for the command line.
//!
//! Whatever a release has written here must open in every later one: see `docs/page.md`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use scorpion_core::View;
use scorpion_core::notation::{ReadOptions, read_position, write_text};
use scorpion_front::game::{GameInProgress, GameText};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;

const VERSION: u64 = 1;
/// What a link's fragment starts with, after its `#`.
const LINK_KEY: &str = "game=";
/// The keys under which a deal has cards.
const PILES: [&str; 3] = ["stock", "reserves", "cells"];

/// A game in its stored form.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Kept(String);

#[derive(Deserialize, Serialize)]
struct Stored {
    version: u64,
    #[serde(flatten)]
    game: GameText,
}

/// All that can be read of any version.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl Kept {
    pub(crate) fn of(game: &GameInProgress) -> Result<Kept, Fault> {
        let mut text = game.to_text();
        if let Some(start) = by_number(&text, game.given()) {
            (text.start, text.deal) = (start, None);
        }
        Ok(Kept(serde_json::to_string(&Stored { version: VERSION, game: text })?))
    }

    pub(crate) fn game(&self) -> Result<GameInProgress, Fault> {
        let damaged = |_| Fault::new("it is cut short or damaged");
        let Versioned { version } = serde_json::from_str(&self.0).map_err(damaged)?;
        if version != VERSION {
            let cause = format!("it has version {version}, and this page reads version {VERSION}");
            return Err(Fault::new(cause).with_help("open it in a newer release of the page"));
        }
        let stored: Stored = serde_json::from_str(&self.0).map_err(damaged)?;
        Ok(GameInProgress::from_text(&stored.game)?)
    }
}

/// The start with its deal's number in place of its cards, which keeps a link short. Every other
/// key stays, and so does every optional rule.
fn by_number(text: &GameText, given: &View) -> Option<String> {
    let is_rule = |line: &&str| line.split_once(':').is_some_and(|(key, _)| !PILES.contains(&key));
    let keys: Vec<&str> = text.start.lines().filter(is_rule).collect();
    let start = format!("{}\ndeal: {}", keys.join("\n"), text.deal.as_ref()?);
    let read = read_position(start.as_bytes(), &ReadOptions::default()).ok()?;
    (read.view == *given).then_some(start)
}

/// The code of each link in a text, without the punctuation that follows it.
fn codes(text: &str) -> impl Iterator<Item = &str> {
    let is_code = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let codes = text.split(LINK_KEY).skip(1);
    let codes = codes.filter_map(move |rest| rest.split(|letter| !is_code(letter)).next());
    // The code of a closing brace never ends in one of these.
    codes.map(|code| code.trim_end_matches(['-', '_']))
}

fn decoded(code: &str) -> Result<GameInProgress, Fault> {
    let text = URL_SAFE_NO_PAD.decode(code).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    Kept(text.unwrap_or_default()).game()
}

/// The game in the part of a link that follows its `#`.
pub(crate) fn follow(fragment: &str) -> Result<GameInProgress, Fault> {
    decoded(codes(fragment).next().unwrap_or_default())
}

/// The game of the link in a text, if there is a link outside its comments.
pub(crate) fn linked_in(text: &str) -> Result<Option<GameInProgress>, Fault> {
    let lines = text.lines().filter(|line| !line.starts_with("# "));
    // Every code starts so, for `{"`, and no game's name does.
    let mut codes = lines.flat_map(codes).filter(|code| code.starts_with("ey"));
    let Some(code) = codes.next() else { return Ok(None) };
    if codes.any(|other| other != code) {
        return Err(Fault::new("this has links to several games").with_help("leave just one"));
    }
    decoded(code).map(Some).map_err(|mut fault| {
        fault.message.insert_str(0, "the link cannot be opened: ");
        fault
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Exports {
    fragment: String,
    position: String,
    /// The position with `??` for each hidden card.
    seen: String,
    start: String,
    moves: String,
}

pub(crate) fn exports(game: &GameInProgress) -> Result<Exports, Fault> {
    let text = game.to_text();
    // Undone moves would give away the cards that they turned up.
    let played = GameInProgress::from_text(&GameText { undone: String::new(), ..text.clone() })?;
    Ok(Exports {
        fragment: LINK_KEY.to_owned() + &URL_SAFE_NO_PAD.encode(Kept::of(&played)?.0),
        position: write_text(game.known()),
        seen: write_text(&game.seen()),
        start: by_number(&text, game.given()).map_or(text.start, |start| start + "\n"),
        moves: text.moves,
    })
}
