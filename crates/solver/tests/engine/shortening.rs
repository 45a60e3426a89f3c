//! The lines that are shown have had needless moves taken out.

use scorpion_core::{Card, DealNumber, Game, Move, Position};
use scorpion_solver::{Options, Solver, Verdict};

/// Depth-first search wastes moves where an empty column takes any card.
#[test]
fn many_lines_of_wasp_get_shorter_and_none_longer() {
    let mut solvers = [false, true].map(|shorten| {
        let mut options = Options::default();
        (options.shorten, options.node_limit) = (shorten, Some(10_000));
        Solver::new(options)
    });
    let (mut wins, mut shortened) = (0, 0);
    for number in 1..=100 {
        let deal = Position::deal(Game::Wasp, DealNumber::ms(number).unwrap());
        let verdicts = solvers.each_mut().map(|solver| solver.solve(&deal).unwrap().verdict);
        if let [Verdict::Win(found), Verdict::Win(shown)] = verdicts {
            assert!(shown.len() <= found.len(), "{number}");
            wins += 1;
            shortened += usize::from(shown.len() < found.len());
        }
    }
    assert!(wins >= 50 && 2 * shortened >= wins, "{shortened} of {wins}");
}

/// The card that each move covers.
fn covered(start: &Position, line: &[Move]) -> Vec<Option<Card>> {
    let mut position = start.clone();
    let play = |&played: &Move| {
        position.play(played).unwrap();
        position.under(played.card()?)
    };
    line.iter().map(play).collect()
}

/// Whether the line still wins without some of its moves, each of the rest going where it went.
fn wins_without(start: &Position, line: &[Move], left_out: &[usize]) -> bool {
    let mut position = start.clone();
    for (at, (&played, onto)) in line.iter().zip(covered(start, line)).enumerate() {
        let column = onto.and_then(|card| position.column_of(card));
        let played = played.card().zip(column).map_or(played, |(card, to)| Move::PlayTo(card, to));
        let is_as_meant = column.and_then(|column| position.exposed(column)) == onto;
        if !(left_out.contains(&at) || is_as_meant && position.play(played).is_ok()) {
            return false;
        }
    }
    position.is_won()
}

#[test]
fn in_every_game_no_move_can_be_left_out_nor_a_move_and_the_way_back() {
    let mut solvers = [false, true].map(|shorten| {
        let mut options = Options::default();
        (options.shorten, options.node_limit) = (shorten, Some(3_000));
        Solver::new(options)
    });
    let mut wasteful = [0, 0];
    for (&game, number) in Game::ALL.iter().flat_map(|game| (1..=6).map(move |it| (game, it))) {
        let deal = &Position::deal(game, DealNumber::ms(number).unwrap());
        for (solver, wasteful) in solvers.iter_mut().zip(&mut wasteful) {
            let Verdict::Win(line) = &solver.solve(deal).unwrap().verdict else { continue };
            let is_waste = |at: usize| {
                let again = (at + 1..line.len()).find(|&it| line[it].card() == line[at].card());
                wins_without(deal, line, &[at])
                    || again.is_some_and(|again| wins_without(deal, line, &[at, again]))
            };
            *wasteful += usize::from((0..line.len()).any(is_waste));
        }
    }
    assert!(wasteful[0] >= 50 && wasteful[1] == 0, "{wasteful:?}");
}
