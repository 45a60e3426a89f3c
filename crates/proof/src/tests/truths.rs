//! Random positions, and random facts that are true of them.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, Position};
use scorpion_testkit::random;

use super::table::{Spot, Table};
use crate::{Facts, Place, Stock};

/// So many positions under each of the usual rules, and nearly as many in all under others with one
/// target. Each comes after the start that it was played from, and has a generator of its own.
pub(super) fn games(count: u32) -> impl Iterator<Item = (Position, Position, ChaCha8Rng)> {
    let count = u64::from(count * random::scale());
    let usual =
        (0..count).flat_map(|seed| random::all_rules().into_iter().map(move |it| (it, seed)));
    let others = random::one_target_rules().zip(0..12 * count).map(|(it, nth)| (it, 1 + nth % 7));
    usual.chain(others).zip(0..).map(|((rules, seed), number)| {
        let mut rng = ChaCha8Rng::seed_from_u64(number);
        let start = match seed % 16 {
            0 => random::near_end(rules, number),
            1 | 9 => Position::deal(rules, (number + 1).try_into().unwrap()),
            _ => random::scrambled(rules, number),
        };
        let position = match seed % 4 {
            1 => random::game(&start, number).choose(&mut rng).unwrap().clone(),
            _ => start.clone(),
        };
        (start, position, rng)
    })
}

pub(super) fn positions(count: u32) -> impl Iterator<Item = (Position, ChaCha8Rng)> {
    games(count).map(|(_, position, rng)| (position, rng))
}

/// From a few facts to all, and from exact ones to the weakest. The checker's finer reasoning
/// begins only where nearly all is stated.
pub(super) fn some_of(table: &Table, rng: &mut ChaCha8Rng) -> Facts {
    let mut share = |shares: &[f64]| *shares.choose(rng).unwrap();
    let (stated, vague) = (share(&[0.05, 0.3, 0.7, 0.9, 0.97, 1.0]), share(&[0.0, 0.3, 1.0]));
    let (loose, clear) = (share(&[0.0, 0.2, 0.6, 1.0]), share(&[0.0, 0.3, 0.9, 1.0]));
    let mut facts = Facts::NONE;
    for (card, spot) in Card::all().zip(table.spots) {
        let place = match spot {
            Spot::Stock => continue,
            _ if !rng.random_bool(stated) => continue,
            _ if spot.fits(card, Place::Loose, table.rules) && rng.random_bool(loose) => {
                Place::Loose
            }
            Spot::On { under, is_face_down: true } if !rng.random_bool(vague) => {
                Place::OnFaceDown(under)
            }
            Spot::On { under, .. } => Place::On(under),
            Spot::Base(column) if !rng.random_bool(vague) => Place::BaseOf(column),
            Spot::Base(_) => Place::Base,
            Spot::Reserve => Place::Reserve,
            Spot::Cell => Place::Loose,
            Spot::Home => Place::Home,
        };
        facts.state(card, place);
    }
    if !table.stock.is_empty()
        && super::rulebook(table.rules).counted.is_some()
        && rng.random_bool(0.8)
    {
        let clear = table.clear.iter().filter(|_| rng.random_bool(clear)).collect();
        facts.stock = Some(Stock { left: table.stock.len() as u8, clear });
    }
    assert!(table.fits(&facts));
    facts
}
