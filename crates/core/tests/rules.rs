//! The referee and the deal numbers, against what PySolFC dealt and allowed.

#![cfg(test)]

use std::collections::HashSet;

use scorpion_core::{
    Card, DealNumber, DealRange, Game, IllegalMove, Move, ParseDealError, Position,
};
use scorpion_testkit::fixtures::{drawn, records};
use scorpion_testkit::plain::Shape;
use scorpion_testkit::random;

#[test]
fn numbered_deals_match_their_recorded_layouts() {
    let open = records("open.jsonl").into_iter().filter(|record| record.kind == "deal");
    let dealt = ["pysolfc-deals.jsonl", "relatives/deals.jsonl"].into_iter().flat_map(records);
    let all: Vec<_> = dealt.chain(open).collect();
    assert_eq!(all.len(), 245 + 204 + 500);
    for record in all {
        let (expected, number) = (record.position(), record.deal.unwrap());
        assert_eq!(Position::deal(expected.rules(), number.parse().unwrap()), expected, "{number}");
    }
}

#[test]
fn rule_cases_are_judged_as_in_pysolfc() {
    for case in records("rule-cases.jsonl") {
        let mut position = case.position();
        assert_eq!(position.play_all(&case.moves()).is_ok(), case.is_legal(), "{}", case.kind);
        assert_eq!(position.is_won(), case.won, "{}", case.kind);
    }
}

/// Every move that can be written in a position.
fn every_move(position: &Position) -> Vec<Move> {
    let of_card = |card| {
        let to_columns = position.columns().map(move |column| Move::PlayTo(card, column));
        to_columns.chain([Move::Play(card), Move::Home(card), Move::Cell(card)])
    };
    Card::all().flat_map(of_card).chain([Move::Deal]).collect()
}

/// The positions after those of the moves that are legal. The others must change nothing.
fn outcomes(position: &Position, moves: &[Move]) -> HashSet<Position> {
    let after = |&played: &Move| {
        let mut next = position.clone();
        let is_legal = next.play(played).is_ok();
        assert_eq!(next != *position, is_legal, "{played} in {position:?}");
        is_legal.then_some(next)
    };
    moves.iter().filter_map(after).collect()
}

#[test]
fn every_game_has_the_moves_that_it_has_in_pysolfc() {
    let all = records("relatives/moves.jsonl");
    assert_eq!(all.len(), 1052);
    for record in all {
        let (mut position, mut recorded) = (record.position(), record.legal_moves());
        let playable = outcomes(&position, &every_move(&position));
        assert_eq!(playable, outcomes(&position, &recorded), "{position:?}");
        // A move from cell to cell changes nothing that matters.
        recorded.retain(
            |&it| !matches!(it, Move::Cell(card) if position.cells().contains(&Some(card))),
        );
        let expected = outcomes(&position, &recorded);
        let listed = position.legal_moves();
        assert_eq!(
            (expected.len(), listed.len()),
            (recorded.len(), recorded.len()),
            "{position:?}"
        );
        assert_eq!(outcomes(&position, &listed), expected, "{position:?}");
        assert_eq!(position.is_won(), record.won, "{position:?}");
        if let Some(after) = &record.after {
            position.play_all(&record.moves()).unwrap();
            assert_eq!(position, after.position());
        }
    }
}

#[test]
fn under_any_rules_the_listed_moves_are_all_that_can_be_played() {
    for seed in 0..400 {
        let position = random::scrambled(random::house(seed), seed);
        let listed = position.legal_moves();
        assert_eq!(outcomes(&position, &listed).len(), listed.len(), "{position:?}");
        let shapes =
            |moves| HashSet::<_>::from_iter(outcomes(&position, moves).iter().map(Shape::of));
        let unlisted = &shapes(&every_move(&position)) - &shapes(&listed);
        assert!(unlisted.iter().all(|shape| *shape == Shape::of(&position)), "{position:?}");
    }
}

#[test]
fn recorded_lines_win_and_fall_short_without_their_last_move() {
    let all = ["open.jsonl", "open-hard.jsonl", "family.jsonl", "deal-when-stuck.jsonl"];
    for record in all.into_iter().flat_map(records).filter(|record| record.is_win()) {
        let (position, mut line) = (record.position(), record.moves());
        assert_eq!(position.replay(&line), Ok(()), "{position:?}");
        if line.pop().is_some() {
            assert!(position.replay(&line).is_err(), "{position:?}");
        }
    }
}

#[test]
fn only_a_card_that_can_move_onto_its_target_holds_the_stock_up() {
    for (case, hearts, mover) in [
        ("a card with its target exposed", "KH-8H / 4H-2H 7H-5H / /", Some("7H")),
        ("a base", "KH-8H / 7H-2H / /", Some("7H")),
        ("a card that is face down", "KH-8H / <7H> 6H-2H / /", None),
        ("a card in its target's column, under a king that can move", "7H-2H KH-8H / / /", None),
        ("a card in the stock", "KH-2H / / /", None),
    ] {
        // The spades are finished, and could go home.
        let columns = format!("KS-AS / KC-2C / KD-2D / {hearts}");
        for game in [Game::Scorpion, Game::Wasp] {
            let start = drawn(game.rules().with_deal_when_stuck(true), &columns, "AH AC AD");
            let refusal = mover.map(|card| IllegalMove::NotStuck(card.parse().unwrap()));
            let mut after = start.clone();
            assert_eq!(after.play(Move::Deal).err(), refusal, "{case}");
            assert_eq!(after == start, mover.is_some(), "{case}");
            assert_eq!(start.legal_moves().contains(&Move::Deal), mover.is_none(), "{case}");
            assert_eq!(drawn(game, &columns, "AH AC AD").play(Move::Deal), Ok(()), "{case}");
        }
    }
}

#[test]
fn a_game_without_a_stock_has_none_to_wait() {
    for rules in [Game::Open, Game::ThreeBlindMice].map(Game::rules) {
        assert_eq!(rules.with_deal_when_stuck(true), rules);
    }
}

#[test]
fn deal_numbers_read_as_people_paste_them() {
    for text in ["1234567", "#1234567", "# 001,234,567", "1_234_567", "1 234 567", "1.234.567"] {
        assert_eq!(text.parse(), Ok(DealNumber::new(1_234_567).unwrap()), "{text}");
    }
    assert_eq!("MS 24".parse(), Ok(DealNumber::ms(24).unwrap()));
    for (text, error) in [
        ("", ParseDealError::NotANumber),
        ("-5", ParseDealError::NotANumber),
        ("12x", ParseDealError::NotANumber),
        ("000", ParseDealError::Zero),
        ("1.5", ParseDealError::Ambiguous),
        ("1-32000", ParseDealError::Ambiguous),
        ("ms8589934592", ParseDealError::MsTooLarge),
        (&"9".repeat(40), ParseDealError::TooLarge),
    ] {
        assert_eq!(text.parse::<DealNumber>(), Err(error), "{text}");
    }
}

#[test]
fn ranges_include_both_ends() {
    let range: DealRange = "ms3..ms5".parse().unwrap();
    assert_eq!(
        range.iter().map(|deal| deal.to_string()).collect::<Vec<_>>(),
        ["ms3", "ms4", "ms5"]
    );
    assert_eq!(range.to_string().parse(), Ok(range));
    assert_eq!("ms1-5".parse::<DealRange>(), Err(ParseDealError::MixedRange));
    assert_eq!("5-4".parse::<DealRange>(), Err(ParseDealError::Backward));
}
