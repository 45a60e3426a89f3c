//! Under any rules, help is right or is refused.

use scorpion_core::{Game, Position, Rules, View};
use scorpion_solver::{
    Error, HintOptions, ReasonKind, ReviewError, Service, Survey, SurveyError, explain, grade,
    hint, play_blind, review, review_view, simple_player_wins,
};
use scorpion_testkit::{plain, random};

use crate::hint::winning_hints;
use crate::{arrangements, is_win, on_threads};

/// Positions of each built-in game, and of so many games with house rules.
fn positions(houses: u64) -> impl Iterator<Item = Position> {
    let houses = (0..houses * u64::from(random::scale())).map(random::house);
    let games = Game::ALL.iter().flat_map(|game| [game.rules(); 10]);
    games.chain(houses).zip(0..).map(|(rules, seed)| random::scrambled(rules, seed))
}

#[test]
fn only_games_of_scorpions_kind_are_served() {
    use Service::{Grades, Hints, Play, Proofs, Reviews};
    for service in [Hints, Reviews, Grades, Play] {
        assert_eq!(
            Vec::from_iter(service.games().map(Game::name)).join(" "),
            "open scorpion scorpion-ii wasp wasp-ii three-blind-mice russian-spider"
        );
    }
    assert!(Game::ALL.iter().all(|it| Proofs.serves(it.rules()) == it.rules().has_one_target()));
    let planned = Game::ALL.iter().filter(|game| scorpion_planner::plays(game.rules()));
    assert_eq!(Vec::from_iter(planned), [&Game::Wasp, &Game::WaspII]);
    for rules in (0..3000).map(random::house).filter(|&rules| scorpion_planner::plays(rules)) {
        assert!(Hints.serves(rules), "{rules:?}");
    }
}

#[test]
fn a_game_that_is_not_served_is_refused_by_every_entry_point() {
    let (how, options) = (&HintOptions::default(), &on_threads(1));
    let is_unserved = |rules: &Rules| !Service::Hints.serves(*rules);
    for rules in Game::ALL.iter().map(|game| game.rules()).filter(is_unserved) {
        let start = &Position::deal(rules, 1.try_into().unwrap());
        let refusal = hint(&start.clone().into(), how, options).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("there are no hints in {rules}, only in")));
        assert!(matches!(play_blind(start, how, options), Err(Error::Unserved(_))));
        let reviewed = review(start, &[], options);
        assert!(matches!(reviewed, Err(ReviewError::Solver(Error::Unserved(_)))));
        assert!(grade(start).is_err() && simple_player_wins(start).is_err());
        let certified = (!rules.has_one_target()).then(|| Survey::new(rules).certified());
        for mut survey in certified.into_iter().chain([Survey::blind_by(rules, how.player)]) {
            let ran = survey.run("1-9".parse().unwrap(), options, |_| unreachable!());
            assert!(matches!(ran, Err(SurveyError::Solver(Error::Unserved(_)))));
        }
    }
}

#[test]
fn no_reason_but_a_search_is_given_for_a_win() {
    let mut argued = 0;
    for position in positions(3000).filter(|position| !position.is_won()) {
        let reason = explain(&position);
        if reason.kind() != ReasonKind::Searched || !reason.stuck().is_empty() {
            assert_ne!(plain::is_win(&position, 500), Some(true), "{reason}: {position:?}");
            assert!(!Service::Hints.serves(position.rules()) || !is_win(&position), "{position:?}");
            argued += 1;
        }
        let has_other_ways = !position.rules().has_one_target() || position.cells().contains(&None);
        assert!(!has_other_ways || reason.stuck().is_empty(), "{reason}: {position:?}");
    }
    assert!(argued > 200, "{argued}");
}

#[test]
fn where_there_are_hints_they_win_what_can_be_won_and_never_circle() {
    let (mut how, mut won) = (HintOptions::default(), 0);
    how.samples = 3.try_into().ok();
    for position in positions(400).filter(|it| Service::Hints.serves(it.rules())) {
        let is_won_blind = play_blind(&position, &how, &on_threads(1)).unwrap().unwrap();
        let is_won_simply = simple_player_wins(&position).unwrap();
        if is_win(&position) {
            winning_hints(&position);
            won += 1;
        } else {
            assert!(!is_won_blind && !is_won_simply, "{position:?}");
        }
        let view = View::from(position).without_peeking();
        if view.unknown().len() <= 4 {
            let end = review_view(&view, &[], &on_threads(1)).unwrap().end;
            assert_eq!(end.name() == "win", arrangements(&view).iter().any(is_win), "{view:?}");
        }
    }
    assert!(won > 50, "{won}");
}
