//! How much each pruning rule prunes. A rule that prunes less still gives right verdicts, so only a
//! count can tell. Whoever changes a rule, or the seeded positions, changes its figures here.

use scorpion_core::{DealNumber, Game, Position, Rules};
use scorpion_search::bits::Mask;
use scorpion_search::chains::Plan;
use scorpion_search::prune::column_count::{self, Sharpener};
use scorpion_search::prune::{dead_layouts, last_column};
use scorpion_search::table::{Layout, Step, Table};
use scorpion_search::{ChainSpace, Memory, Meter, Pruning, Space};
use scorpion_testkit::{fixtures, random};

use crate::support::{ALL, NONE};

/// Positions of random games, from deals and from piles of any shape.
fn tables(rules: Rules, games: u64) -> impl Iterator<Item = Table> {
    let game = move |seed| {
        let start = match seed % 2 {
            0 => random::scrambled(rules, seed),
            _ => Position::deal(rules, DealNumber::ms(seed).unwrap()),
        };
        random::game(&start, seed).into_iter().step_by(4)
    };
    (1..=games).flat_map(game).map(|position| Table::new(&position))
}

#[test]
fn the_rules_of_the_chains_model() {
    let plans: Vec<_> = fixtures::open().iter().map(|it| Plan::new(&it.position())).collect();
    // The positions that stand, and the moves that are left along one line from each.
    let left = |pruning| {
        let (mut standing, mut moves) = (0, 0);
        for space in plans.iter().filter_map(|plan| ChainSpace::new(plan, pruning)) {
            standing += 1;
            let mut next = Some(space.start());
            while let Some(state) = next.take() {
                space.expand(state, |successor| (next, moves) = (Some(successor), moves + 1));
            }
        }
        (standing, moves)
    };
    let rules = [
        Pruning { dead_states: true, ..NONE },
        Pruning { probing: true, ..NONE },
        Pruning { safe_moves: true, ..NONE },
    ];
    assert_eq!(rules.map(left), [(1075, 124_804), (1057, 128_812), (1565, 140_484)]);
}

#[test]
fn dead_layouts() {
    let dead = |game: Game| {
        tables(game.into(), 600).filter(|table| dead_layouts::is_dead(table, &table.start)).count()
    };
    assert_eq!([Game::Scorpion, Game::ThreeBlindMice, Game::Wasp].map(dead), [2994, 4290, 449]);
}

#[test]
fn the_count_of_columns() {
    let memory = &Memory::new(u64::MAX);
    let (mut dead, mut sharper, mut work) = (0, 0, [0; 2]);
    for table in &Vec::from_iter(tables(Game::Wasp.into(), 400)) {
        let mut meters = [Meter::unlimited(), Meter::unlimited()];
        dead += usize::from(column_count::is_dead(table, &table.start, &mut meters[0]).unwrap());
        let refutes = Sharpener::default().refutes((table, &table.start), memory, &mut meters[1]);
        sharper += usize::from(refutes.unwrap());
        work = [0, 1].map(|at| work[at] + meters[at].states());
    }
    assert_eq!((dead, sharper, work), (360, 371, [907, 2875]));
}

#[test]
fn the_last_column_is_taken_for_each_move_that_this_makes_possible_and_for_few_others() {
    let (mut follow_ups, mut worthwhile) = (0, 0);
    for table in tables(Game::Wasp.into(), 400) {
        let before = &table.start;
        let is_last = before.empty.count_ones() == 1;
        assert_eq!(last_column::applies(&table, before, ALL), is_last);
        assert!(!last_column::applies(&table, before, NONE));
        for column in before.distinct_empty().filter(|_| is_last) {
            let founders = table.founders_of(before, column);
            for card in (founders - before.key.bases()).iter() {
                let mut after = *before;
                table.play(before, Step::Found(card, column), &mut after);
                let movers =
                    |layout: &Layout| table.finished(layout) | layout.builders(Mask::CARDS);
                let foreseen = last_column::follow_ups(before, card, column);
                assert!((movers(&after) - movers(before) - card.bit() - foreseen).is_empty());
                follow_ups += foreseen.len();
            }
            worthwhile += last_column::worthwhile(before, founders, column).len();
        }
    }
    assert_eq!((follow_ups, worthwhile), (15_828, 10_899));
}

/// Here the search for exact cards takes several turns, and drops some of them again.
#[test]
fn the_choice_of_exact_cards() {
    let work = |(game, in_place, number): (Game, bool, u64)| {
        let deal =
            Position::deal(game.rules().with_in_place(in_place), DealNumber::ms(number).unwrap());
        let (table, memory) = (&Table::new(&deal), &Memory::new(u64::MAX));
        let (mut sharpener, mut meter) = (Sharpener::default(), Meter::unlimited());
        // A search doubles its states between the turns.
        let turn = |turn: &u8| {
            meter.visit_many(1000 << turn).unwrap();
            sharpener.refutes((table, &table.start), memory, &mut meter).unwrap()
        };
        ((0..6).find(turn), meter.states())
    };
    let deals = [
        (Game::Wasp, false, 920_502),
        (Game::Wasp, true, 596),
        (Game::WaspII, true, 424_419),
        // The count has nothing to say where only a king takes an empty column.
        (Game::Scorpion, false, 343),
    ];
    assert_eq!(deals.map(work), [(Some(0), 1032), (Some(1), 3531), (Some(1), 3408), (None, 63000)]);
}
