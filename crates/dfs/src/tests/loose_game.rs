//! The loose game's argument, move by move: whatever really happens is a legal step there, whichever
//! cards are known.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, CardSet, DealNumber, Move, Position};
use scorpion_search::Model;
use scorpion_testkit::random;

use crate::prune::loose_game::{Change, LooseGame, Stage};

/// The step that a real move makes, if any.
fn step_of(game: &LooseGame, stage: Stage, played: Move) -> Option<(Card, Change)> {
    let card = played.card()?;
    let change = if played == Move::Home(card) { Change::GoesHome } else { Change::ComesLoose };
    game.subjects(stage, change).contains(card).then_some((card, change))
}

#[test]
fn every_real_move_is_a_legal_step_and_few_others_are() {
    let (mut real, mut offered, mut unreal) = ([0; 2], 0, 0);
    for seed in 1..=1_500 * u64::from(random::scale()) {
        let (rules, rng) = (random::house(seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let mut position = match seed % 3 {
            _ if Model::of(rules) != Model::General => continue,
            0 => Position::deal(rules, DealNumber::ms(seed).unwrap()),
            _ => random::scrambled(rules, seed),
        };
        let game = &LooseGame::new(&position);
        let mut stage = game.start;
        for turn in 0..40 {
            let moves = position.legal_moves();
            let steps = Vec::from_iter(moves.iter().filter_map(|&it| step_of(game, stage, it)));
            for &(card, change) in &steps {
                let some =
                    game.cards & CardSet::from_bits(rng.random::<u64>() | rng.random::<u64>());
                for known in [game.cards, some] {
                    assert!(
                        game.allows(stage, known, card, change),
                        "{seed}: {card}, {position:?}"
                    );
                }
                assert!(game.likely_steps(stage)[change as usize].contains(card), "{seed}");
                real[change as usize] += 1;
            }
            // With one target and nothing to hide behind, the game is nearly the real one.
            let is_tight = rules.has_one_target() && !rules.empty_takes_any_card();
            if is_tight && turn == 0 && !position.has_stock() && rules.cell_count() == 0 {
                for card in stage.fixed.iter() {
                    let is_allowed = game.allows(stage, game.cards, card, Change::ComesLoose);
                    offered += 1;
                    unreal +=
                        usize::from(is_allowed && !steps.contains(&(card, Change::ComesLoose)));
                }
            }
            let Some(&played) = moves.choose(rng) else { break };
            if let Some((card, change)) = step_of(game, stage, played) {
                stage.fixed.remove(card);
                stage.home |=
                    if change == Change::GoesHome { CardSet::of(card) } else { CardSet::EMPTY };
            }
            position.play(played).unwrap();
            assert!(!position.is_won() || stage.fixed.is_empty(), "{seed}");
        }
    }
    assert!(real[0] >= 10_000 && real[1] >= 1_000, "{real:?}");
    assert!(offered >= 500 && 10 * unreal <= offered, "{unreal} of {offered}");
}
