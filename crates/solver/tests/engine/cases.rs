//! Seeded positions on both sides of the edge between win and loss, with their verdicts.

use std::sync::OnceLock;

use scorpion_core::{DealNumber, Position, Rules};
use scorpion_solver::{Verdict, solve};
use scorpion_testkit::{plain, random};

/// Unpruned search gives up on a position after this many others.
pub(crate) const PLAIN_LIMIT: usize = 1_500;

/// How many losses that take a search, all confirmed, are added for each set of rules.
const SMALL_LOSSES: usize = 40;

pub(crate) struct Case {
    pub(crate) position: Position,
    /// By unpruned search where that can manage. Elsewhere it is the solver's verdict with all its
    /// rules on, which each rule alone must then agree with.
    pub(crate) is_win: bool,
    /// Whether unpruned search did manage.
    is_confirmed: bool,
}

/// The cases for one set of rules. All the tests share them, since the truth is what costs.
pub(crate) fn cases(rules: Rules) -> &'static [Case] {
    static CASES: [OnceLock<Vec<Case>>; 16] = [const { OnceLock::new() }; 16];
    let at = random::all_rules().iter().position(|&other| other == rules).unwrap();
    CASES[at].get_or_init(|| {
        let seeds = if rules.hides_cards() { 80 } else { 500 } * u64::from(random::scale());
        let settle = |position| {
            let truth = plain::is_win(&position, PLAIN_LIMIT);
            let is_win = truth.unwrap_or_else(|| is_win(&position));
            Case { position, is_win, is_confirmed: truth.is_some() }
        };
        let edges = (0..seeds).flat_map(|seed| around_an_edge(rules, seed)).map(settle);
        // Unpruned search cannot finish many of the losses at an edge, and a rule that refutes a
        // position at a glance hides the others.
        let more_seeds = seeds..seeds + 20_000 * u64::from(random::scale());
        let small = more_seeds.filter_map(|seed| last_searched_loss(rules, seed)).map(settle);
        let wanted = SMALL_LOSSES * random::scale() as usize;
        edges.chain(small.filter(|case| case.is_confirmed).take(wanted)).collect()
    })
}

fn is_win(position: &Position) -> bool {
    solve(position).unwrap().verdict != Verdict::Loss
}

fn is_lost_by_search(position: &Position) -> bool {
    let solution = solve(position).unwrap();
    solution.verdict == Verdict::Loss && solution.states > 0
}

fn deal(rules: Rules, seed: u64) -> Position {
    Position::deal(rules, DealNumber::ms(seed + (1 << 30)).unwrap())
}

/// The last position of a random game that it takes a search to call lost: it has the fewest moves.
fn last_searched_loss(rules: Rules, seed: u64) -> Option<Position> {
    let start =
        if seed.is_multiple_of(8) { random::scrambled(rules, seed) } else { deal(rules, seed) };
    let mut game = random::game(&start, seed);
    game.drain(game.partition_point(is_win)..).rfind(is_lost_by_search)
}

/// A position, and if a random game from it is lost, the positions before and after the losing move.
fn around_an_edge(rules: Rules, seed: u64) -> Vec<Position> {
    // Where any card can take an empty column, only the opening is ever close to a loss.
    let is_deal = rules.empty_takes_any_card() && seed % 2 == 1;
    let start = if is_deal { deal(rules, seed) } else { random::position(rules, seed) };
    let game = random::game(&start, seed);
    let lost_from = game.partition_point(is_win);
    let edge = game.get(lost_from.saturating_sub(1)..=lost_from).unwrap_or_default();
    let mut positions = [&[start], edge].concat();
    positions.dedup();
    positions
}

#[test]
fn unpruned_search_confirms_most_of_the_losses() {
    for rules in random::all_rules() {
        let losses = || cases(rules).iter().filter(|case| !case.is_win);
        let (all, confirmed) =
            (losses().count(), losses().filter(|case| case.is_confirmed).count());
        let is_searched = |case: &&Case| case.is_confirmed && is_lost_by_search(&case.position);
        let searched = losses().filter(is_searched).count();
        assert!(3 * confirmed >= 2 * all, "{rules}: {confirmed} of {all}");
        assert!(searched >= SMALL_LOSSES, "{rules}: {searched}");
    }
}
