//! Exact cards, held against unpruned search. The count without them is tested in `scorpion-solver`.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{DealNumber, Game, Position, Rules};
use scorpion_search::bits::Mask;
use scorpion_search::prune::column_count::is_dead_with_exact;
use scorpion_search::table::Table;
use scorpion_search::{Job, Memory, Meter, Never, Outcome, Pruning, Search};
use scorpion_testkit::{plain, random};

use crate::Dfs;

const PLAIN_LIMIT: usize = 1000;

fn is_dead(position: &Position, exact: Mask) -> bool {
    let table = &Table::new(position);
    is_dead_with_exact(table, &table.start, exact, 300, &mut Meter::unlimited()).unwrap()
}

fn outcome(position: &Position, pruning: Pruning, node_limit: u64) -> Option<Outcome> {
    let (beam_width, memory) = (1.try_into().unwrap(), &Memory::new(u64::MAX));
    let job = Job { position, pruning, beam_width, node_limit, stop: &Never, memory, pool: None };
    Dfs::default().run(&job).outcome.ok()
}

/// A win needs no oracle, since the referee replays its line.
fn is_shown_won(position: &Position) -> bool {
    let pruning = Pruning { column_count: false, ..Pruning::all(true) };
    matches!(outcome(position, pruning, 500), Some(Outcome::Win(line)) if position.replay(&line).is_ok())
}

/// The last positions of random games that are still won, and the first that are not.
fn edges(rules: Rules) -> impl Iterator<Item = Position> {
    (1..=300 * u64::from(random::scale())).flat_map(move |seed| {
        let start = match seed % 4 {
            0 => random::scrambled(rules, seed),
            _ => Position::deal(rules, DealNumber::ms(seed << 20).unwrap()),
        };
        let game = random::game(&start, seed);
        let edge = game.partition_point(is_shown_won);
        game.into_iter().skip(edge.saturating_sub(2)).take(4)
    })
}

#[test]
fn no_choice_of_exact_cards_calls_a_win_lost() {
    let rng = &mut ChaCha8Rng::seed_from_u64(52);
    for rules in random::all_rules().into_iter().filter(|rules| rules.game() == Some(Game::Wasp)) {
        let (mut wins, mut sharper) = (0, 0);
        for position in edges(rules) {
            let [some, others] = [0; 2].map(|_| Mask::from_bits(rng.random()) & Mask::CARDS);
            let sets = [some & others, some, some | others, Mask::CARDS];
            let is_refuted = sets.iter().any(|&exact| is_dead(&position, exact));
            if is_shown_won(&position) {
                assert!(!is_refuted, "{position:?}");
                wins += 1;
            } else if is_refuted && !is_dead(&position, Mask::EMPTY) {
                let truth = plain::is_win(&position, PLAIN_LIMIT);
                assert_ne!(truth, Some(true), "{position:?}");
                sharper += usize::from(truth.is_some());
            }
        }
        assert!(wins >= 300 && sharper >= 3, "{rules}: {wins} wins, {sharper} losses");
    }
}

/// Without exact cards these take many millions of states.
#[test]
fn losses_that_rings_hide_are_found_early() {
    for (game, in_place, number) in
        [(Game::Wasp, false, 920_502), (Game::Wasp, true, 596), (Game::WaspII, true, 424_419)]
    {
        let rules = game.rules().with_in_place(in_place);
        let position = &Position::deal(rules, DealNumber::ms(number).unwrap());
        assert!(!is_dead(position, Mask::EMPTY));
        let found = outcome(position, Pruning::all(true), 300_000);
        assert_eq!(found, Some(Outcome::Loss), "{number}");
    }
}
