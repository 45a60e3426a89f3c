//! No proof is accepted for a position that can be won.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{RulesFile, Setup, Slot, View};
use scorpion_solver::{Position, Proof, Rank, Rejection, Rules};
use scorpion_testkit::{fixtures, random};
use serde_json::json;

use crate::draft::Draft;
use crate::{is_win, proof_of, solver};

fn setup_of(position: &Position, rules: Rules) -> Setup {
    let mut setup = View::from(position.clone()).setup();
    setup.rules = rules;
    setup
}

/// The position with two columns, two cards of the stock or two of the table swapped.
fn neighbour(position: &Position, rng: &mut ChaCha8Rng) -> Position {
    let mut setup = setup_of(position, position.rules());
    match rng.random_range(0..4) {
        0 => setup
            .columns
            .swap(rng.random_range(0..3), rng.random_range(0..position.rules().columns())),
        1 if setup.stock.len() >= 3 => setup.stock.swap(0, rng.random_range(1..3)),
        _ => {
            let mut cards = Vec::new();
            for slot in setup.columns.iter_mut().flatten() {
                if let Slot::Up(card) | Slot::Down(card) = slot {
                    cards.push(card);
                }
            }
            let picks = [(); 2].map(|()| rng.random_range(0..cards.len()));
            if let Ok([one, other]) = cards.get_disjoint_mut(picks) {
                std::mem::swap(*one, *other);
            }
        }
    }
    fixtures::known(&setup)
}

/// So many positions under each of the usual rules, and some under other rules with one target.
fn cases(seeds: u32) -> impl Iterator<Item = (Position, u64)> {
    let seeds = u64::from(seeds * random::scale());
    let usual =
        |seed| random::all_rules().into_iter().map(move |it| (random::position(it, seed), seed));
    let others = random::one_target_rules().zip(0..4 * seeds);
    (0..seeds).flat_map(usual).chain(others.map(|(it, seed)| (random::scrambled(it, seed), seed)))
}

/// Lost positions under all the rules, each with its proof.
fn proved(seeds: u32) -> impl Iterator<Item = (Position, Proof)> {
    let mut solver = solver(500);
    cases(seeds).filter_map(move |(position, _)| {
        proof_of(&mut solver, &position).map(|proof| (position, proof))
    })
}

#[track_caller]
fn rejection(proof: &Proof, win: &Position) -> Rejection {
    proof.check(win).err().unwrap_or_else(|| panic!("accepted for {win:?}:\n{proof}"))
}

/// The last position of a random game that can be won, the one after it, and the proof of that.
fn losing_moves(seeds: u32) -> impl Iterator<Item = (Position, Position, Proof)> {
    let mut solver = solver(500);
    cases(seeds).filter_map(move |(start, seed)| {
        let game = random::game(&start, seed);
        let won = game.partition_point(|position| is_win(&mut solver, position));
        let [win, loss, ..] = &game[won.checked_sub(1)?..] else { return None };
        let proof = proof_of(&mut solver, loss).filter(|proof| proof.steps() < 30)?;
        is_win(&mut solver, win).then(|| (win.clone(), loss.clone(), proof))
    })
}

/// Mends a draft again and again, and starts afresh when it is spoilt. Returns how often it got as
/// far as a move that escapes.
fn forge(first: &Draft, win: &Position, rng: &mut ChaCha8Rng) -> usize {
    let mut draft = first.clone();
    let round = |_: &usize| {
        let rejection = rejection(&draft.proof(), win);
        match rejection.escaping_move() {
            None if rng.random() => draft = first.clone(),
            _ => draft.tamper(rejection, rng),
        }
        rejection.escaping_move().is_some()
    };
    (0..20).filter(round).count()
}

#[test]
fn the_proof_of_a_near_neighbour_fails_however_it_is_altered() {
    let (solver, rng) = (&mut solver(500), &mut ChaCha8Rng::seed_from_u64(1));
    let (mut wins, mut escapes) = (0, 0);
    for (before, loss, proof) in losing_moves(120) {
        let swapped = [(); 8].map(|()| neighbour(&loss, rng));
        for win in swapped.iter().filter(|near| is_win(solver, near)).chain([&before]) {
            rejection(&proof, win);
            escapes += forge(&Draft::of(&proof).fitted(&loss, win), win, rng);
            wins += 1;
        }
    }
    assert!(wins > 50 && escapes > 500, "{wins} wins, {escapes} escapes");
}

/// The rules with one more sort of move.
fn kinder_houses(rules: Rules) -> impl Iterator<Item = Rules> {
    let changes = [
        ("wrap", json!(true)),
        ("cells", json!(rules.cell_count() + 1)),
        ("goal", json!("aces")),
        ("empty-column", json!("any")),
    ];
    changes.into_iter().filter_map(move |(key, value)| {
        let mut file = json!(rules.whole_file());
        file[key] = value;
        Rules::try_from(&serde_json::from_value::<RulesFile>(file).unwrap()).ok()
    })
}

#[test]
fn a_proof_fails_for_the_same_cards_under_rules_that_win() {
    let (solver, rng) = (&mut solver(500), &mut ChaCha8Rng::seed_from_u64(3));
    let mut escapes = 0;
    for (loss, proof) in proved(30) {
        let rules = random::all_rules().into_iter().chain(kinder_houses(loss.rules()));
        let views = rules.flat_map(|it| setup_of(&loss, it).validate());
        for other in views.map(|view| view.position().unwrap().clone()) {
            if is_win(solver, &other) {
                escapes += usize::from(rejection(&proof, &other).escaping_move().is_some());
                if proof.steps() < 4 {
                    forge(&Draft::of(&proof), &other, rng);
                }
            }
        }
    }
    assert!(escapes > 50, "{escapes} escapes");
}

/// Forgetting each card that escapes leaves the most that the checker takes for a trap.
#[test]
fn a_step_made_up_of_true_facts_passes_only_for_a_loss() {
    let solver = &mut solver(500);
    let (mut accepted, mut wins) = (0, 0);
    for (position, _) in cases(25) {
        let mut draft = Draft::describing(&position);
        let checked = loop {
            let checked = draft.proof().check(&position);
            match checked.err().and_then(|rejection| rejection.escaping_move()) {
                Some(played) if played.ends_with("home") && position.rules().removes_suits() => {
                    let ranks = Rank::all().map(|rank| rank.letter());
                    ranks.for_each(|rank| draft.forget(1, &format!("{rank}{}", &played[1..])));
                }
                Some(played) => draft.forget(1, &played),
                None => break checked,
            }
        };
        let is_win = is_win(solver, &position);
        assert!(checked.is_err() || !is_win, "{position:?}:\n{}", draft.proof());
        accepted += usize::from(checked.is_ok());
        wins += usize::from(is_win);
    }
    assert!(accepted > 20 && wins > 20, "{accepted} accepted, {wins} wins");
}
