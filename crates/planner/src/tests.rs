//! The table and its chains, held against the referee.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, CardSet, DealNumber, Game, Move, Position};
use scorpion_testkit::random;

use crate::chain::{Chains, End};
use crate::judge::FITTED;
use crate::{Beam, Step, Table, plays};

/// Deals and other positions, of each Wasp under each rule.
fn starts() -> impl Iterator<Item = Position> {
    let wasps = random::all_rules().into_iter().filter(|&rules| plays(rules)).cycle();
    (1..=120 * u64::from(random::scale())).zip(wasps).flat_map(|(seed, rules)| {
        [Position::deal(rules, DealNumber::try_from(seed).unwrap()), random::position(rules, seed)]
    })
}

fn table(position: &Position) -> Table {
    Table::of(position).unwrap()
}

/// The same position after its joins and removals.
fn settled(mut position: Position) -> Position {
    while let Some(played) = table(&position).obvious_move() {
        position.play(played).unwrap();
    }
    position
}

/// The referee's position after a step, before its joins.
fn after(position: &Position, step: Step) -> Position {
    let mut next = position.clone();
    while let Some(shift) = table(&next).first_move(step).filter(|_| step == Step::ShiftAndDeal) {
        next.play(shift).unwrap();
    }
    let last = if step == Step::ShiftAndDeal { Step::Deal } else { step };
    next.play(table(&next).first_move(last).unwrap()).unwrap();
    next
}

/// Each position of a game of random steps, with the step taken from it.
fn game(start: Position) -> Vec<(Position, Step)> {
    let (mut position, mut turns) = (settled(start), Vec::new());
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    while let Some(&step) = table(&position).steps().collect::<Vec<_>>().choose(&mut rng) {
        let next = settled(after(&position, step));
        turns.push((std::mem::replace(&mut position, next), step));
    }
    assert_eq!(table(&position).is_won(), position.is_won());
    turns
}

#[test]
fn the_steps_are_the_legal_moves_of_cards_astray_and_the_legal_deal() {
    for (position, _) in starts().flat_map(game) {
        let is_astray = |&card: &Card| {
            position.under(card).is_some_and(|under| {
                card.target() != Some(under) || position.face_down().contains(under)
            })
        };
        let legal = position.legal_moves();
        let movers: CardSet =
            legal.iter().filter_map(|played| played.card()).filter(is_astray).collect();
        let mut steps: Vec<Step> = movers.iter().map(Step::Move).collect();
        steps.extend(legal.contains(&Move::Deal).then_some(Step::Deal));
        let plain = table(&position).steps().filter(|&step| step != Step::ShiftAndDeal);
        assert_eq!(plain.collect::<Vec<_>>(), steps, "{position:?}");
    }
}

#[test]
fn a_step_leads_where_the_referee_does() {
    // Which of two joins comes first decides in which column their pile ends.
    let summary = |table: &Table| (table.astray, table.hidden, table.home, table.room());
    let mut compared = 0;
    for (position, step) in starts().flat_map(game) {
        let (mut planned, next) = (table(&position), after(&position, step));
        planned.take(step);
        let shown: Vec<Card> = match step {
            Step::Move(_) => (position.hidden() - next.hidden()).iter().collect(),
            _ => position.stock().collect(),
        };
        if planned.awaited() == shown.len() {
            planned.show(&shown);
        }
        // A suit that goes home may turn up one more card.
        if planned.awaited() == 0 {
            assert_eq!(summary(&planned), summary(&table(&settled(next))), "{position:?} {step:?}");
            compared += 1;
        }
    }
    assert!(compared > 2000, "{compared}");
}

#[test]
fn a_chain_is_knotted_just_if_the_referee_cannot_play_it() {
    let mut counts = [0, 0];
    for (position, _) in starts().flat_map(game) {
        let table = table(&position);
        for first in table.lowest.into_iter().flatten() {
            let chain = Chains::of(&table).from(first);
            if matches!(chain.end, End::Exposed | End::OwnPile) {
                let next = |card: &Card| table.over[card.target()?.index()];
                let mut line: Vec<Move> =
                    std::iter::successors(Some(first), next).map(Move::Play).collect();
                line.reverse();
                assert_eq!(position.clone().play_all(&line).is_err(), chain.is_knotted, "{line:?}");
                counts[usize::from(chain.is_knotted)] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

/// The simple player wins about 45% of the deals. This fails if features and weights part ways.
#[test]
fn even_the_narrowest_plans_win_most_deals() {
    let is_won = |number: &u64| {
        let mut position = settled(Position::deal(Game::Wasp, (*number).try_into().unwrap()));
        while let Some(plan) = Beam::new(&FITTED).plans(&table(&position), 1).first() {
            position = settled(after(&position, plan.first));
        }
        position.is_won()
    };
    let wins = (2001..=2150).filter(is_won).count();
    assert!(wins > 78, "{wins}");
}
