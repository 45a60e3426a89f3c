//! The order of a save's pickles, and what each means.

use scorpion_core::{Card, DealNumber, Game, Rank, Suit};

use super::error::Fault;
use super::order::Order;
use super::pickle::{Unpickler, Value, check_limit};
use super::table::{Step, Table, Turn};

const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
/// Back-references let a small file name one turn any number of times.
const MOST_STEPS: usize = 100_000;
/// The hashes and the statistics, with room for what a later version may add.
const MOST_TRAILING_PICKLES: usize = 16;

pub(super) enum Origin {
    Numbered(DealNumber),
    Custom,
}

pub(super) struct Contents {
    /// The game that has the save's id today.
    pub(super) game: Game,
    pub(super) version: (i64, i64),
    pub(super) origin: Origin,
    pub(super) table: Table,
    /// The turns that are on the board, in the order of play.
    pub(super) turns: Vec<Turn>,
}

impl Contents {
    pub(super) fn read(bytes: &[u8]) -> Result<Contents, Fault> {
        let pickles = &mut Unpickler::new(bytes);
        if !matches!(pickles.load()?, Value::Text(b"PySolFC" | b"PySol")) {
            return Err(Fault::NotASave);
        }
        let _version_text = pickles.load()?;
        let version = version(pickles)?;
        let bookmark_level = number(pickles, "header")?;
        let rules_version = number(pickles, "header")?;
        let game_id = number(pickles, "game id")?;
        let has_id =
            |game: &&Game| game.in_pysolfc().is_some_and(|(id, _)| game_id == i64::from(id));
        let game = match Game::ALL.iter().find(has_id) {
            None => return Err(Fault::OtherGame(game_id)),
            Some(_) if rules_version != 1 => return Err(Fault::OtherRules(rules_version)),
            Some(&game) => game,
        };
        let origin =
            origin(pickles.load()?, version).ok_or_else(|| pickles.damaged("deal number"))?;
        let _generator_state = pickles.load()?;
        let table = table(pickles, game)?;
        // The stock's round and the finished flag; then, unless this is a bookmark, two objects.
        for _ in 0..if bookmark_level < 2 { 4 } else { 2 } {
            pickles.load()?;
        }
        let turns = turns(pickles)?;
        for _ in 0..MOST_TRAILING_PICKLES {
            if pickles.load()? == Value::Text(b"EOF") {
                return Ok(Contents { game, version, origin, table, turns });
            }
        }
        Err(pickles.damaged("end"))
    }
}

fn number(pickles: &mut Unpickler<'_>, part: &'static str) -> Result<i64, Fault> {
    match pickles.load()? {
        Value::Int(number) => Ok(number),
        _ => Err(pickles.damaged(part)),
    }
}

/// A number from 0 to `most`.
fn up_to(most: usize, pickles: &mut Unpickler<'_>, part: &'static str) -> Result<usize, Fault> {
    index(pickles.load()?).filter(|&number| number <= most).ok_or_else(|| pickles.damaged(part))
}

fn index(value: Value<'_>) -> Option<usize> {
    let Value::Int(number) = value else { return None };
    number.try_into().ok()
}

fn version(pickles: &mut Unpickler<'_>) -> Result<(i64, i64), Fault> {
    let tuple = pickles.load()?;
    match pickles.items(tuple) {
        Some(&[Value::Int(major), Value::Int(minor), ..]) => Ok((major, minor)),
        _ => Err(pickles.damaged("version")),
    }
}

/// Bit 1000 marks a number of Microsoft's generator, and bit 999 with it a custom deal.
fn origin(number: Value<'_>, version: (i64, i64)) -> Option<Origin> {
    const FLAGS_AT: usize = 999 / 8;
    /// Below this, a plain number is dealt by Microsoft's generator too, and is shown without `ms`.
    const FIRST_MS_ONLY: u128 = 32_000;
    // In version 2.0, that generator also deals this one number.
    let plain = |value| match DealNumber::ms(FIRST_MS_ONLY as u64) {
        Some(number) if value == FIRST_MS_ONLY && version <= (2, 0) => Origin::Numbered(number),
        _ => numbered(value),
    };
    let bytes = match number {
        Value::Int(number) => return Some(plain(number.try_into().ok()?)),
        Value::Long(bytes) if bytes.last().is_some_and(|&byte| byte < 0x80) => bytes,
        _ => return None,
    };
    let (digits, flags) = bytes.split_at(bytes.len().min(FLAGS_AT));
    let value = digits
        .iter()
        .try_rfold(0_u128, |value, &byte| Some(value.checked_mul(256)? + u128::from(byte)));
    match (flags, value) {
        ([0x80, 1], _) | ([], None) => Some(Origin::Custom),
        ([], Some(value)) | ([0, 1], Some(value @ ..FIRST_MS_ONLY)) => Some(plain(value)),
        ([0, 1], Some(value)) => DealNumber::ms(value.try_into().ok()?).map(Origin::Numbered),
        _ => None,
    }
}

/// A deal that has no number here is as good as a custom one.
fn numbered(value: u128) -> Origin {
    DealNumber::new(value).map_or(Origin::Custom, Origin::Numbered)
}

fn table(pickles: &mut Unpickler<'_>, game: Game) -> Result<Table, Fault> {
    let order = Order::of(game);
    let count = order.piles().len();
    if index(pickles.load()?) != Some(count) {
        return Err(pickles.damaged("number of piles"));
    }
    let mut piles = vec![Vec::new(); count];
    for pile in &mut piles {
        for _ in 0..up_to(Card::COUNT, pickles, "size of a pile")? {
            let id = up_to(Card::COUNT - 1, pickles, "list of cards")?;
            let rank = Rank::all().nth(id % 13).unwrap_or(Rank::KING);
            let is_face_up = up_to(1, pickles, "list of cards")? == 1;
            pile.push((Card::new(rank, SUITS[id / 13]), is_face_up));
        }
    }
    Ok(Table::new(piles, order))
}

fn turns(pickles: &mut Unpickler<'_>) -> Result<Vec<Turn>, Fault> {
    let moves = pickles.load()?;
    let damaged = || pickles.damaged("history");
    let history = pickles.attribute(moves, "history").and_then(|list| pickles.items(list));
    let played = pickles.attribute(moves, "index").and_then(index);
    let turns = history.zip(played).and_then(|(turns, played)| turns.get(..played));
    let mut steps = 0;
    let read = |&turn| {
        let objects = pickles.items(turn).ok_or_else(damaged)?;
        // An empty turn takes memory too.
        steps += objects.len().max(1);
        check_limit(steps, MOST_STEPS, "steps of history")?;
        Ok(objects.iter().map(|&object| step(pickles, object)).collect())
    };
    turns.ok_or_else(damaged)?.iter().map(read).collect()
}

fn step<'a>(pickles: &Unpickler<'a>, object: Value<'a>) -> Option<Step> {
    let field = |name| pickles.attribute(object, name).and_then(index);
    match pickles.class(object)? {
        b"AMoveMove" => Some(Step::Carry {
            count: field("ncards")?,
            from: field("from_stack_id")?,
            to: field("to_stack_id")?,
        }),
        b"AFlipMove" | b"ASingleFlipMove" => Some(Step::Flip { pile: field("stack_id")? }),
        _ => None,
    }
}
