use proptest::prelude::*;
use proptest::sample::Index;
use scorpion_core::{Game, LineError, Move, Position, Slot, View};
use scorpion_solver::{Limit, ReviewError, Verdict, review, review_view};
use scorpion_testkit::{plain, random};

use crate::{any_position, arrangements, is_win, on_threads};

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn a_review_agrees_with_solving_after_every_move(
        start in any_position(),
        choices in proptest::collection::vec(any::<Index>(), 0..30),
    ) {
        let (mut positions, mut moves) = (vec![start.clone()], Vec::new());
        for choice in choices {
            let onward: Vec<_> = plain::successors(&positions[moves.len()]).collect();
            if !onward.is_empty() {
                let (played, next) = choice.get(&onward).clone();
                moves.push(played);
                positions.push(next);
            }
        }
        let wins: Vec<bool> = positions.iter().map(is_win).collect();
        let lost_at = wins.iter().position(|win| !win).filter(|&number| number > 0);
        let keeping = |number: usize| -> Vec<Move> {
            let onward = plain::successors(&positions[number - 1]);
            onward.filter(|(_, next)| is_win(next)).map(|(played, _)| played).collect()
        };

        let review = review(&start, &moves, &on_threads(1)).unwrap();
        prop_assert_eq!(review.limit, None);
        prop_assert_eq!(review.lost_at(), lost_at);
        prop_assert_eq!(&review.instead, &lost_at.map(keeping).unwrap_or_default());
        for (verdict, played) in [(review.start, 0), (review.end, moves.len())] {
            match verdict {
                Verdict::Win(line) => prop_assert_eq!(positions[played].replay(&line), Ok(())),
                other => prop_assert_eq!((other, wins[played]), (Verdict::Loss, false)),
            }
        }
    }
}

/// Forgets some of the cards that are still hidden at the end of a game, at most `most` of them.
fn forgetting(start: &Position, end: &Position, most: usize) -> View {
    let forgotten: Vec<_> = end.hidden().iter().take(most).map(Some).collect();
    let mut setup = View::from(start.clone()).setup();
    let slots = setup.columns.iter_mut().flatten();
    slots.filter(|slot| forgotten.contains(&slot.card())).for_each(|slot| *slot = Slot::Unknown);
    setup.stock.iter_mut().filter(|card| forgotten.contains(card)).for_each(|card| *card = None);
    setup.validate().unwrap()
}

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn a_review_with_unknown_cards_agrees_with_solving_every_arrangement(
        start in any_position(),
        choices in proptest::collection::vec(any::<Index>(), 0..10),
        most in 2..6usize,
    ) {
        let (mut end, mut moves) = (start.clone(), Vec::new());
        for choice in choices {
            let legal = end.legal_moves();
            if !legal.is_empty() {
                moves.push(*choice.get(&legal));
                end.play(*choice.get(&legal)).unwrap();
            }
        }
        let view = forgetting(&start, &end, most);
        let after = |line: &[Move]| -> Vec<Position> {
            let mut positions = arrangements(&view);
            positions.iter_mut().for_each(|position| position.play_all(line).unwrap());
            positions
        };
        let has_win = |line: &[Move]| after(line).iter().any(is_win);

        let review = review_view(&view, &moves, &on_threads(1)).unwrap();
        prop_assert_eq!(review.limit, None);
        prop_assert_eq!(review.first_loss, (0..=moves.len()).find(|&n| !has_win(&moves[..n])));
        if let Some(number) = review.lost_at() {
            let before = &moves[..number - 1];
            let mut keeping = after(before)[0].legal_moves();
            keeping.retain(|&other| has_win(&[before, &[other]].concat()));
            prop_assert_eq!(&review.instead, &keeping);
        }
        if let Verdict::Win(line) = review.start {
            prop_assert!(after(&[]).iter().any(|position| position.replay(&line).is_ok()));
        }
    }
}

#[test]
fn a_move_that_turns_up_an_unknown_card_is_an_error_with_its_number() {
    let seen = View::from(Position::deal(Game::Scorpion, "5".parse().unwrap())).without_peeking();
    let error = review_view(&seen, &["9H".parse().unwrap(), Move::Deal], &on_threads(1));
    assert!(matches!(error, Err(ReviewError::Unnamed(2))), "{error:?}");
}

#[test]
fn an_illegal_move_is_an_error_with_its_number() {
    let start = Position::deal(Game::Scorpion, "1".parse().unwrap());
    let error = review(&start, &[Move::Deal, Move::Deal], &on_threads(1)).unwrap_err();
    assert!(matches!(error, ReviewError::Line(LineError::Illegal { number: 2, .. })), "{error}");
}

#[test]
fn no_move_is_blamed_on_the_strength_of_an_unknown() {
    let mut options = on_threads(1);
    (options.node_limit, options.prune) = (Some(1), false);
    let start = Position::deal(Game::Scorpion, "5".parse().unwrap());
    let review = review(&start, &[Move::Deal], &options).unwrap();
    assert_eq!(review.start, Verdict::Unknown(Limit::Nodes));
    assert_eq!((review.lost_at(), review.limit), (None, Some(Limit::Nodes)));
}
