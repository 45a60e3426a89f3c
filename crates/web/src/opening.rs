//! A game that starts from a text, a link or a save.

use scorpion_core::Game;
use scorpion_core::notation::{self, ReadOptions};
use scorpion_front::game::GameInProgress;
use scorpion_front::input::{self, OpenError};
use serde::{Deserialize, Serialize};

use crate::choice::{self, Choice};
use crate::fault::{Fault, Field, with_control};
use crate::keeping;
use crate::spelt::Spelt;
use crate::table::Table;

/// How to read a position, and the moves to play from it.
#[derive(Deserialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Opening {
    /// The game, whatever the input names.
    game: Option<String>,
    /// House rules on top of that game.
    #[serde(default)]
    house: Vec<String>,
    /// The game, if neither the input nor the moves name one.
    fallback: Option<Spelt<Game>>,
    rules: Vec<String>,
    rows: bool,
    moves: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Opened {
    table: Table,
    notes: Vec<String>,
}

pub(crate) fn open(bytes: &[u8], how: &Opening) -> Result<Opened, Fault> {
    let mut options = ReadOptions::default();
    options.rows = how.rows;
    if let Some(game) = how.game.clone() {
        let rules = Choice { game, rules: Vec::new(), house: how.house.clone() }.rules()?;
        (options.game, options.house) = (rules.game(), rules.game().is_none().then_some(rules));
    }
    choice::ask_for(&how.rules, &mut options)?;
    let list = how.moves.as_bytes();
    let faulty_list = |error| Fault::of_reader(&error, Field::Moves, list);
    let moves = (!how.moves.trim().is_empty()).then(|| notation::read_moves(list));
    let moves = moves.transpose().map_err(faulty_list)?;
    if let Some(mut game) = keeping::linked_in(&notation::decode(bytes).unwrap_or_default())? {
        for (written, number) in moves.iter().flat_map(|moves| &moves.turns).zip(1..) {
            let played = written.turn.played;
            let misfit = written.misfit(game.known());
            let fault = misfit.or_else(|| Some(game.play(&written.turn).err()?.to_string()));
            fault.map_or(Ok(()), Err).map_err(|cause| {
                Fault::new(format!("move {number} after the link's, {played}, fails: {cause}"))
            })?;
        }
        return Ok(Opened { table: Table::of(&game)?, notes: Vec::new() });
    }
    let mut options = moves.as_ref().map_or(options, |moves| moves.completing(options));
    options.game_unless_named = options.game_unless_named.or(how.fallback.map(|game| game.0));
    let mut opened = input::open(bytes, &options).map_err(|error| match error {
        OpenError::Text(error) => Fault::of_reader(&error, Field::Position, bytes),
        other => other.into(),
    })?;
    let notes = opened.notes.iter().map(|(note, advice)| with_control(note, *advice));
    let mut notes: Vec<String> = notes.collect();
    if let Some(moves) = moves {
        notes.extend(opened.loaded.play_list(moves).map_err(faulty_list)?);
    }
    Ok(Opened { table: Table::of(&GameInProgress::try_from(&opened.loaded)?)?, notes })
}
