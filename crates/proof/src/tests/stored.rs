//! The proofs that a release has written, which every later one must accept.

use std::path::Path;

use scorpion_core::Position;
use scorpion_testkit::fixtures;

use crate::{Exit, Place, Proof};

/// Each position, and the text of its proof.
pub(super) fn proofs() -> Vec<(Position, String)> {
    let files = std::fs::read_dir(fixtures::path("proofs")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "proof"));
    paths.sort();
    let text = |path: &Path| std::fs::read_to_string(path).unwrap();
    paths
        .iter()
        .map(|path| (text(&path.with_extension("txt")).parse().unwrap(), text(path)))
        .collect()
}

#[test]
fn a_stored_proof_of_each_game_is_accepted() {
    let proofs = proofs();
    for (position, text) in &proofs {
        assert_eq!(text.parse::<Proof>().unwrap().check(position), Ok(()), "{position:?}");
    }
    for &game in scorpion_testkit::random::FAST_GAMES {
        assert!(proofs.iter().any(|(position, _)| position.rules().game() == Some(game)), "{game}");
    }
}

#[test]
fn the_stored_proofs_use_every_kind_of_fact_and_need_every_kind_of_move() {
    let (mut places, mut exits, mut stocks) = ([false; 7], [false; 6], [false; 4]);
    for (position, text) in proofs() {
        let proof: Proof = text.parse().unwrap();
        for (at, step) in proof.steps.iter().enumerate() {
            for (_, place) in step.facts.places() {
                places[match place {
                    Place::On(_) => 0,
                    Place::OnFaceDown(_) => 1,
                    Place::Base => 2,
                    Place::BaseOf(_) => 3,
                    Place::Loose => 4,
                    Place::Reserve => 5,
                    Place::Home => 6,
                }] = true;
            }
            if let Some(stock) = step.facts.stock {
                stocks[usize::from(stock.left.min(4)) - 1] |= !stock.clear.is_empty();
            }
            for (nth, &(exit, _)) in step.exits.iter().enumerate() {
                let mut without = proof.clone();
                without.steps[at].exits.remove(nth);
                exits[match exit {
                    Exit::Play(_) => 0,
                    Exit::ToEmpty(_) => 1,
                    Exit::Home(_) | Exit::ToCell(_) => 2,
                    Exit::Deal => 3,
                    Exit::DealOn(_) => 4,
                    Exit::DealOnEmpty => 5,
                }] |= without.check(&position).is_err();
            }
        }
    }
    assert_eq!((places, exits, stocks), ([true; 7], [true; 6], [true; 4]));
}

#[test]
fn the_moves_of_a_card_may_be_listed_one_by_one() {
    let kinds = [Exit::Play, Exit::ToEmpty, Exit::ToCell, Exit::Home];
    let mut is_needed = [false; 4];
    for (position, text) in proofs() {
        let spelt = |wrong: usize| {
            let mut proof: Proof = text.parse().unwrap();
            for step in &mut proof.steps {
                for (exit, next) in step.exits.clone() {
                    let Exit::Play(card) = exit else { continue };
                    step.exits.retain(|&(listed, _)| listed != exit);
                    let to = |nth| if nth == wrong { u32::MAX } else { next };
                    step.exits.extend((0..4).map(|nth| (kinds[nth](card), to(nth))));
                }
            }
            proof.check(&position)
        };
        assert_eq!(spelt(kinds.len()), Ok(()), "{position:?}");
        (0..4).for_each(|nth| is_needed[nth] |= spelt(nth).is_err());
    }
    assert_eq!(is_needed, [true; 4]);
}
