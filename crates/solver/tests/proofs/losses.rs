//! The prover, held against unpruned search and recorded verdicts.

use scorpion_solver::{Error, Game, NoProofs, Position, Proof, Rules, Verdict};
use scorpion_testkit::fixtures::{self, Record};
use scorpion_testkit::{plain, random};

use crate::{proof_of, solver};

/// The losses under one set of rules, and those that got no proof.
#[derive(Default)]
struct Tally {
    losses: usize,
    unproved: Vec<Position>,
}

impl Tally {
    fn count(&mut self, position: Position, is_win: bool, proof: Option<Proof>) {
        assert!(!is_win || proof.is_none(), "a win is proved lost: {position:?}");
        self.losses += usize::from(!is_win);
        self.unproved.extend((!is_win && proof.is_none()).then_some(position));
    }

    fn assert_is_proved(&self, rules: Rules, fewest_losses: usize) {
        let spared = if rules.empty_takes_any_card() { self.losses.div_ceil(10) } else { 0 };
        assert!(self.losses >= fewest_losses, "{} losses in {rules}", self.losses);
        assert!(self.unproved.len() <= spared, "of {}: {:#?}", self.losses, self.unproved);
    }
}

#[test]
fn what_unpruned_search_loses_is_proved_and_nothing_that_it_wins() {
    let solver = &mut solver(20_000);
    for rules in random::all_rules() {
        let mut tally = Tally::default();
        for seed in 0..u64::from(150 * random::scale()) {
            let position = random::position(rules, seed);
            let proof = proof_of(solver, &position);
            if let Some(is_win) = plain::is_win(&position, 300) {
                tally.count(position, is_win, proof);
            }
        }
        // Few losses in the Wasps are small enough for it.
        tally.assert_is_proved(rules, if rules.empty_takes_any_card() { 0 } else { 3 });
    }
}

#[test]
fn a_loss_is_proved_at_any_stage_of_a_game() {
    let solver = &mut solver(20_000);
    for rules in random::all_rules() {
        let mut tally = Tally::default();
        for seed in 1..=u64::from(20 * random::scale()) {
            let starts =
                [Position::deal(rules, seed.try_into().unwrap()), random::scrambled(rules, seed)];
            let games = starts.iter().map(|start| random::game(start, seed));
            for position in games.flat_map(|game| game.into_iter().step_by(7)) {
                let proof = proof_of(solver, &position);
                match solver.solve(&position).unwrap().verdict {
                    Verdict::Unknown(_) => {}
                    verdict => tally.count(position, verdict != Verdict::Loss, proof),
                }
            }
        }
        tally.assert_is_proved(rules, 10);
    }
}

#[test]
fn under_any_rules_a_loss_is_proved_or_the_rules_are_refused() {
    let (solver, mut tally) = (&mut solver(2_000), Tally::default());
    let houses = (0..2000 * u64::from(random::scale())).map(random::house);
    for (rules, seed) in houses.chain([Game::RussianSpider.rules(); 100]).zip(0..) {
        let position = random::scrambled(rules, seed);
        if NoProofs::check(rules).is_err() {
            assert!(matches!(solver.prove(&position), Err(Error::NoProofs(_))));
            continue;
        }
        let proof = proof_of(solver, &position);
        match solver.solve(&position).unwrap().verdict {
            Verdict::Unknown(_) => {}
            Verdict::Loss if is_excused(&position) => {}
            verdict => tally.count(position, verdict != Verdict::Loss, proof),
        }
    }
    assert!(
        tally.losses > 200 && tally.unproved.len() < tally.losses / 50,
        "{:#?}",
        tally.unproved
    );
}

/// Whether a proof may be lacking because it cannot count the stock.
fn is_excused(position: &Position) -> bool {
    position.has_stock() && !Proof::counts_the_stock(position.rules())
}

#[test]
fn with_one_target_what_unpruned_search_loses_is_proved_and_nothing_that_it_wins() {
    let (solver, mut tally) = (&mut solver(2_000), Tally::default());
    for (rules, seed) in random::one_target_rules().zip(1..=600 * u64::from(random::scale())) {
        let start = match seed % 3 {
            0 => Position::deal(rules, seed.try_into().unwrap()),
            _ => random::scrambled(rules, seed),
        };
        for position in random::game(&start, seed).into_iter().step_by(20) {
            let proof = proof_of(solver, &position);
            let truth = plain::is_win(&position, 100);
            if let Some(is_win) = truth.filter(|&is_win| is_win || !is_excused(&position)) {
                tally.count(position, is_win, proof);
            }
        }
    }
    let Tally { losses, unproved } = tally;
    assert!(losses > 80 && unproved.len() <= losses / 50, "of {losses}: {unproved:#?}");
}

#[test]
fn every_recorded_loss_of_a_relative_is_proved_unless_its_stock_is_to_blame() {
    let (solver, mut tally) = (&mut solver(50_000), Tally::default());
    for record in fixtures::records("relatives/verdicts.jsonl") {
        let position = record.position();
        if position.rules().has_one_target() && (record.is_win() || !is_excused(&position)) {
            let proof = proof_of(solver, &position);
            tally.count(position, record.is_win(), proof);
        }
    }
    tally.assert_is_proved(Game::RussianSolitaire.rules(), 100);
}

fn assert_recorded_losses_are_proved(records: impl IntoIterator<Item = Record>) {
    let solver = &mut solver(u64::MAX);
    let losses: Vec<_> = records.into_iter().filter(|record| !record.is_win()).collect();
    assert!(losses.len() >= 10);
    for position in losses.iter().map(Record::position) {
        let proof = proof_of(solver, &position).unwrap_or_else(|| panic!("none for {position:?}"));
        assert_eq!(proof.to_string().parse(), Ok(proof));
    }
}

#[test]
fn every_hard_loss_is_proved() {
    assert_recorded_losses_are_proved(fixtures::hard());
}

#[test]
fn every_recorded_loss_is_proved() {
    assert_recorded_losses_are_proved(
        ["open.jsonl", "family.jsonl"].into_iter().flat_map(fixtures::records),
    );
}

#[test]
fn a_win_that_is_nearly_a_trap_gets_no_proof() {
    let solver = &mut solver(20_000);
    for position in fixtures::records("near-traps.jsonl").iter().map(Record::position) {
        assert_eq!(proof_of(solver, &position), None, "{position:?}");
    }
}
