//! What a default hint costs, and how often hints win. `cargo bench --bench hint -- [PART…]`.
//!
//! | Part | Measures |
//! |---|---|
//! | `cost` | A hint in `scorpion`, counted in average solves of the same run |
//! | `slowest` | The times of hints over whole games |
//! | `strength` | The share of the winnable deals that each player wins. It runs only when named |
//!
//! A game's name keeps the last two to that game.

#![allow(clippy::expect_used, reason = "a benchmark that cannot run should stop")]

use std::hint::black_box;
use std::num::NonZeroU32;
use std::time::Instant;

use scorpion_benches::{Request, alone, deals, timed};
use scorpion_core::{DealNumber, Game, Position};
use scorpion_solver::{
    HintOptions, Player, Solver, Strategy, Survey, Verdict, hint, play_blind, simple_player_wins,
};

const GAMES: [Game; 4] = [Game::Scorpion, Game::Wasp, Game::Yukon, Game::RussianSolitaire];
const MOST_SOLVES: f64 = 2000.0;

fn main() {
    let Some(request) = Request::from_args() else { return };
    if request.wants("cost", true) {
        scorpion(&request);
    }
    let is_named = |game: &Game| request.wants(game.name(), false);
    let names_one = GAMES.iter().any(is_named);
    for game in GAMES.into_iter().filter(|game| !names_one || is_named(game)) {
        if request.wants("slowest", true) {
            slowest(&request, game);
        }
        if request.wants("strength", request.is_smoke) {
            strength(&request, game);
        }
    }
}

fn numbered(game: Game, count: u128) -> impl Iterator<Item = Position> {
    (1..=count).filter_map(DealNumber::new).map(move |number| Position::deal(game, number))
}

/// A smoke test looks at few samples.
fn hint_options(request: &Request, player: Player) -> HintOptions {
    let mut how = HintOptions::default();
    (how.player, how.samples) = (player, request.size(None, NonZeroU32::new(2)));
    how
}

/// Every deal is played to its end, lost or not, as by a player who cannot know.
fn slowest(request: &Request, game: Game) {
    let (count, options) = (request.size(100, 1), alone(Strategy::Auto));
    let (how, mut times, mut wins) = (hint_options(request, Player::default()), Vec::new(), 0);
    for mut position in numbered(game, count) {
        while !position.is_won() {
            let view = position.clone().into();
            let (hint, seconds) = timed(|| hint(&view, &how, &options));
            times.push(seconds * 1000.0);
            let Some(played) = hint.expect("a hint").best else { break };
            position.play(played).expect("a hint is legal");
        }
        wins += u64::from(position.is_won());
    }
    times.sort_by(f64::total_cmp);
    println!("{game}, one thread: {} default hints win {wins} of 1-{count}", times.len());
    scorpion_benches::report("the median hint, in ms", times[times.len() / 2], 50.0, 10.0);
    scorpion_benches::report("the slowest hint, in ms", times[times.len() - 1], 1000.0, 200.0);
}

/// The default player, and where that is another, `playouts` beside it.
fn strength(request: &Request, game: Game) {
    let (count, options) = (request.size(1000, 2), alone(Strategy::Auto));
    let mut onlooker = Solver::new(options.clone());
    let may_be_won =
        |deal: &Position| onlooker.solve(deal).expect("a solution").verdict != Verdict::Loss;
    let winnable = Vec::from_iter(numbered(game, count).filter(may_be_won));
    let tell = |name: &str, wins: usize| {
        let share = 100.0 * wins as f64 / winnable.len().max(1) as f64;
        println!("  {name:<10} {wins:>4}, {share:.1}%");
    };
    println!("{game}: of 1-{count}, {} are not proved lost", winnable.len());
    tell("simple", winnable.iter().filter(|deal| simple_player_wins(deal)).count());
    let has_rival = Survey::blind_by(game, Player::default()).player() != Some(Player::Playouts);
    for player in [Player::default()].into_iter().chain(has_rival.then_some(Player::Playouts)) {
        let how = hint_options(request, player);
        let wins =
            |deal: &&Position| play_blind(deal, &how, &options).expect("a game") == Some(true);
        let name = if player == Player::default() { "default" } else { player.name() };
        tell(name, winnable.iter().filter(wins).count());
    }
}

fn scorpion(request: &Request) {
    let (solved, hinted) = request.size((100_000, 1000), (200, 20));
    let mut options = alone(Strategy::Auto);
    options.shorten = false;
    let mut solver = Solver::new(options.clone());
    let mut verdict = |position: &Position| solver.solve(position).expect("a solution").verdict;

    let started = Instant::now();
    deals(Game::Scorpion, solved).for_each(|deal| drop(black_box(verdict(&deal))));
    let solve = started.elapsed().as_secs_f64() / solved as f64;
    println!("scorpion, one thread: a solve takes {:.2} µs over ms1-ms{solved}", solve * 1e6);

    let timed_hint = |position: &Position, costs: &mut Vec<f64>| {
        let started = Instant::now();
        let hint = hint(&position.clone().into(), &HintOptions::default(), &options);
        costs.push(started.elapsed().as_secs_f64() / solve);
        hint.expect("a hint").best
    };
    let (mut at_start, mut in_play) = (Vec::new(), Vec::new());
    for mut position in deals(Game::Scorpion, hinted) {
        timed_hint(&position, &mut at_start);
        // Games that can be won are the dear ones: their samples are not refuted at once.
        if verdict(&position) != Verdict::Loss {
            while let Some(played) = timed_hint(&position, &mut in_play) {
                position.play(played).expect("a hint is legal");
            }
        }
    }
    println!("A default hint, in solves, over ms1-ms{hinted}:");
    report("at the start of each deal", at_start);
    report("at each move of the winnable deals", in_play);
}

fn report(label: &str, mut costs: Vec<f64>) {
    costs.sort_by(f64::total_cmp);
    let mean = costs.iter().sum::<f64>() / costs.len() as f64;
    let [median, high] = [50, 99].map(|percent| costs[costs.len() * percent / 100]);
    let outcome = if mean <= MOST_SOLVES { "met" } else { "MISSED" };
    println!(
        "  {label:<36} median {median:>5.0}, 99th percentile {high:>6.0}, \
         mean {mean:>5.0}   at most {MOST_SOLVES}: {outcome}"
    );
}
