//! The ways in which a game starts: a number, a text, a link or a save, and cards entered by hand.

use scorpion_core::notation::{self, ReadOptions};
use scorpion_core::{DealNumber, Game, Position, Rules, Suit};
use scorpion_front::game::GameInProgress;
use scorpion_front::input::{self, OpenError};
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Field, with_control};
use crate::spelt::{self, Spelt};
use crate::table::Table;
use crate::{catalog, keeping};

pub(crate) fn deal(rules: Rules, number: DealNumber) -> Result<GameInProgress, Fault> {
    Ok(GameInProgress::new(Position::deal(rules, number).into(), Some(number)))
}

/// How to read a position, and the moves to play from it.
#[derive(Deserialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Opening {
    /// The game, whatever the input names.
    game: Option<Spelt<Game>>,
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
    (options.game, options.rows) = (how.game.map(|game| game.0), how.rows);
    catalog::ask_for(&how.rules, &mut options)?;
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

/// A game's layout with no cards in it.
#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Blank {
    columns: Vec<BlankColumn>,
    stock: usize,
    reserves: usize,
    homes: Vec<Spelt<Suit>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct BlankColumn {
    down: usize,
    height: usize,
}

pub(crate) fn blank(rules: Rules) -> Result<Blank, Fault> {
    let dealt = Position::deal(rules, "1".parse()?);
    let column = |column| {
        let cards = dealt.cards(column);
        let down = cards.iter().filter(|&&card| dealt.face_down().contains(card)).count();
        BlankColumn { down, height: cards.len() }
    };
    Ok(Blank {
        columns: dealt.columns().map(column).collect(),
        stock: rules.stock_size(),
        reserves: rules.reserve_count(),
        homes: spelt::all(Suit::ALL.into_iter().filter(|_| rules.removes_suits())),
    })
}
