//! Seeded sources of positions for property tests.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Build, Card, Game, Move, Position, Rank, Rules, RulesFile, Setup, Slot, Suit};
use serde_json::{Value, json};

use crate::fixtures;

/// How many times more cases than usual to run: `SCORPION_TEST_SCALE`, or 1.
pub fn scale() -> u32 {
    std::env::var("SCORPION_TEST_SCALE").map_or(1, |text| text.parse().unwrap_or(1))
}

/// Settings for a property test that runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: cases * scale(),
        rng_seed: RngSeed::Fixed(52),
        failure_persistence: None,
        // Cases are seeds, and a smaller seed is no simpler.
        max_shrink_iters: 0,
        ..Config::default()
    }
}

/// The games of the Scorpion kind that have recorded wins, fast models and proofs.
pub const FAST_GAMES: &[Game] =
    &[Game::Open, Game::Scorpion, Game::ScorpionII, Game::Wasp, Game::WaspII, Game::ThreeBlindMice];

/// Each of [`FAST_GAMES`], with and without removal, and some with a stock that waits.
pub fn all_rules() -> Vec<Rules> {
    let both = |&game| [false, true].map(|in_place| Rules::from(game).with_in_place(in_place));
    let mut all: Vec<Rules> = FAST_GAMES.iter().flat_map(both).collect();
    all.dedup();
    // A game and its second differ only in the cards that start face down.
    let waiting = [Game::Scorpion, Game::Wasp].iter().flat_map(both);
    all.extend(waiting.map(|rules| rules.with_deal_when_stuck(true)));
    all
}

/// House rules of any kind. Half of them keep to Scorpion's way of building, so that the fast models
/// meet every layout that they claim to fit, and those just beyond.
pub fn house(seed: u64) -> Rules {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut draw = || {
        let (is_like_scorpion, columns) =
            (rng.random_bool(0.5), *[4, 4, 4, 5, 5, 5, 6, 7, 8, 9, 10].choose(rng)?);
        let mut pick = |usual: usize, all: Value| {
            let all = all.as_array()?;
            all[..if is_like_scorpion { usual } else { all.len() }].choose(rng).cloned()
        };
        let mut file = json!({
            "build": pick(1, json!(["suit", "alternate-colour", "other-suit", "any", "suit"])),
            "direction": pick(1, json!(["down", "down", "up-or-down"])),
            "wrap": pick(1, json!([false, false, true])),
            "empty-column": pick(3, json!(["king", "king", "any"])),
            "bases-shift": pick(3, json!([true, true, false])),
            "cells": pick(1, json!([0, 0, 1, 2])),
            "filled-cells": pick(1, json!([0, 0, 1])),
            "reserves": pick(6, json!([0, 0, 0, 0, 2, 5])),
            "stock": pick(3, json!(["any-time", "any-time", "when-stuck", "into-spaces"])),
            "goal": pick(2, json!(["whole-suits", "in-place", "aces", "aces", "aces"])),
            "back-from-home": pick(1, json!([false, false, true])),
        });
        let mut stock = pick(4, json!([0, 0, 3, 3, 1, 8, 14]))?;
        let is_like_open = rng.random_bool(0.05);
        if is_like_open {
            (file, stock) = (json!({"like": "open", "reserves": 0, "filled-cells": 0}), json!(0));
        }
        let dealt =
            52 - stock.as_u64()? - file["reserves"].as_u64()? - file["filled-cells"].as_u64()?;
        let hidden = if !is_like_open && rng.random_bool(0.6) { columns } else { 0 };
        let card = |at: u64| match at % columns + 1 {
            column if at < hidden => format!("<{column}>"),
            column => column.to_string(),
        };
        file["deal"] = (0..dealt).map(card).collect();
        Rules::try_from(&serde_json::from_value::<RulesFile>(file).expect("known keys")).ok()
    };
    std::iter::repeat_with(&mut draw).flatten().next().expect("some rules are possible")
}

/// Games with one target, without end: by turns a built-in one other than [`FAST_GAMES`], or a
/// variant of it, and a house.
pub fn one_target_rules() -> impl Iterator<Item = Rules> {
    let games = Game::ALL.iter().filter(|game| !FAST_GAMES.contains(game)).map(|game| game.rules());
    // The houses that are like Scorpion would outnumber all others.
    let is_unusual = |rules: &Rules| {
        rules.cell_count() > 0 || rules.builds_on_aces() || rules.description().wrap
    };
    let houses = (0..).map(house).zip(0..);
    let houses = houses.filter(move |(rules, seed)| seed % 16 == 0 || is_unusual(rules));
    let houses = houses.map(|(rules, _)| rules).filter(|rules| rules.has_one_target());
    let games = games.filter(|rules| rules.has_one_target());
    let waiting =
        games.clone().filter(|it| it.stock_size() > 0).map(|it| it.with_deal_when_stuck(true));
    let in_place = games.clone().step_by(2).map(|rules| rules.with_in_place(true));
    games.chain(waiting).chain(in_place).cycle().zip(houses).flat_map(<[Rules; 2]>::from)
}

static WINS: LazyLock<Vec<(Position, Vec<Move>)>> = LazyLock::new(|| {
    let records = ["open.jsonl", "family.jsonl", "deal-when-stuck.jsonl"];
    let records = records.into_iter().flat_map(fixtures::records);
    records.filter(|record| record.is_win()).map(|win| (win.position(), win.moves())).collect()
});

/// A position near the edge between win and loss: part of a winning line, then some stray moves.
pub fn near_edge(rules: Rules, seed: u64) -> Position {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let start = along_a_win(rules, rng, |length| 0..=length * 3 / 4);
    // Most stray moves keep the win, so prefer those of a random game that ends badly.
    let games = (0..8).map(|_| random_game(&start, rng));
    let is_won = |game: &Vec<Position>| game.last().is_some_and(Position::is_won);
    let mut game = games.min_by_key(is_won).expect("eight games");
    game.swap_remove(rng.random_range(0..game.len()))
}

/// A position a few moves from a win, which breadth-first search can manage in any game.
pub fn near_end(rules: Rules, seed: u64) -> Position {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    along_a_win(rules, rng, |length| length.saturating_sub(8)..=length)
}

/// A position on a recorded winning line, after a number of moves that depends on its length.
fn along_a_win(
    rules: Rules,
    rng: &mut ChaCha8Rng,
    followed: fn(usize) -> RangeInclusive<usize>,
) -> Position {
    let wins: Vec<_> = WINS.iter().filter(|(start, _)| start.rules() == rules).collect();
    let (start, line) = wins.choose(rng).expect("there are wins under all the rules");
    let mut position = start.clone();
    position.play_all(&line[..rng.random_range(followed(line.len()))]).expect("the line is legal");
    position
}

/// The positions of a game of random moves, until it ends or has gone on for long.
pub fn game(start: &Position, seed: u64) -> Vec<Position> {
    random_game(start, &mut ChaCha8Rng::seed_from_u64(seed))
}

fn random_game(start: &Position, rng: &mut ChaCha8Rng) -> Vec<Position> {
    let next = |position: &Position| {
        let mut next = position.clone();
        next.play(*position.legal_moves().choose(rng)?).ok().map(|()| next)
    };
    std::iter::successors(Some(start.clone()), next).take(50).collect()
}

/// A position of any shape, made by cutting the four suits into runs and piling those at random.
///
/// Few cuts keep unpruned search cheap, and empty columns, base kings, finished suits and a stock
/// still to deal all turn up far more often than in real deals.
pub fn scrambled(rules: Rules, seed: u64) -> Position {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut setup = Setup::new(rules);
    let home_rate = if rules.game().is_some() { 0.1 } else { 0.25 };
    let is_home = |_: &Suit| rules.removes_suits() && rng.random_bool(home_rate);
    setup.home = Suit::ALL.into_iter().filter(is_home).take(3).map(Suit::king).collect();
    let suits = Suit::ALL.into_iter().filter(|suit| !setup.home.contains(&suit.king()));
    let mut cards: Vec<Card> = suits.flat_map(|suit| finished_run(rules, suit)).collect();
    for suit in Suit::ALL.into_iter().filter(|_| rules.builds_on_aces()) {
        let top = Rank::all().nth(rng.random_range(1..14)).map(|rank| Card::new(rank, suit));
        cards.retain(|card| card.suit() != suit || top.is_none_or(|top| card.rank() > top.rank()));
        setup.home.extend(top);
    }
    let mut stock_size = rules.stock_size();
    while stock_size > cards.len() / 2 {
        stock_size = stock_size.saturating_sub(rules.fall_size());
    }
    if rng.random_bool(0.7) {
        setup.stock = (0..stock_size).map(|_| draw(&mut cards, rng)).collect();
        setup.reserves = (0..rules.reserve_count()).filter_map(|_| draw(&mut cards, rng)).collect();
    }
    let cell = |_| if rng.random_bool(0.6) { draw(&mut cards, rng) } else { None };
    setup.cells = (0..rules.cell_count()).map(cell).collect();
    let cut_rate = rng.random_range(0.05..0.6);
    let joined = |&under: &Card, &card: &Card| {
        rules.in_run_on(card).contains(under) && !rng.random_bool(cut_rate)
    };
    let mut runs: Vec<&[Card]> = cards.chunk_by(joined).collect();
    runs.shuffle(rng);
    setup.columns = vec![Vec::new(); rules.columns()];
    let fill_first =
        if rng.random_bool(0.7) { rules.columns() - rng.random_range(0..2) } else { 0 };
    for (at, run) in runs.into_iter().enumerate() {
        let column = if at < fill_first { at } else { rng.random_range(0..rules.columns()) };
        setup.columns[column].extend(run.iter().copied().map(Slot::Up));
    }
    setup.columns.shuffle(rng);
    for slots in setup.columns.iter_mut().filter(|_| rules.hides_cards()) {
        hide_some(slots, rng);
    }
    fixtures::known(&setup)
}

/// One of [`near_edge`], [`scrambled`] and, less often, [`near_end`].
pub fn position(rules: Rules, seed: u64) -> Position {
    match seed % 8 {
        0 => near_end(rules, seed),
        1..4 => near_edge(rules, seed),
        _ => scrambled(rules, seed),
    }
}

/// From this suit's king down. The four share no card.
fn finished_run(rules: Rules, suit: Suit) -> impl Iterator<Item = Card> {
    let alternates = matches!(rules.description().build, Build::AlternateColour | Build::OtherSuit);
    let suits = [suit, Suit::ALL[suit as usize ^ usize::from(alternates)]];
    Rank::all().rev().zip(suits.into_iter().cycle()).map(|(rank, suit)| Card::new(rank, suit))
}

fn draw(cards: &mut Vec<Card>, rng: &mut ChaCha8Rng) -> Option<Card> {
    (!cards.is_empty()).then(|| cards.remove(rng.random_range(0..cards.len())))
}

fn hide_some(slots: &mut [Slot], rng: &mut ChaCha8Rng) {
    for depth in 1..slots.len().min(4) {
        let (Some(under), Some(card)) = (slots[depth - 1].card(), slots[depth].card()) else {
            return;
        };
        // A face-down card within a run mostly loses at once, which teaches little.
        if !rng.random_bool(if card.target() == Some(under) { 0.05 } else { 0.7 }) {
            return;
        }
        slots[depth - 1] = Slot::Down(under);
    }
}
