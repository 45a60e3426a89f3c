//! A game in progress, with every card known and with real cards.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

use scorpion_core::notation::{self, ReadOptions};
use scorpion_core::{Card, Game, Move, Position, Turn, TurnError, View};
use scorpion_front::game::{GameInProgress, GameText, NoDeal, Outlook, RenameError, TextError};
use scorpion_front::input;
use scorpion_solver::{HintOptions, Monitor, Options};
use scorpion_testkit::fixtures;

fn deal(game: Game, number: &str) -> View {
    Position::deal(game, number.parse().unwrap()).into()
}

fn play(game: &mut GameInProgress, list: &str) -> Result<(), TurnError> {
    let turns = notation::read_moves(list.as_bytes()).unwrap().turns;
    turns.iter().try_for_each(|written| game.play(&written.turn))
}

fn after(start: View, list: &str) -> GameInProgress {
    let mut game = GameInProgress::new(start, None);
    play(&mut game, list).unwrap();
    game
}

fn known(list: &str) -> GameInProgress {
    after(deal(Game::Scorpion, "5"), list)
}

fn real(list: &str) -> GameInProgress {
    after(deal(Game::Scorpion, "5").without_peeking(), list)
}

fn read(text: &str) -> GameInProgress {
    let loaded = input::open(text.as_bytes(), &ReadOptions::default()).unwrap().loaded;
    GameInProgress::try_from(&loaded).unwrap()
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

#[test]
fn undone_moves_can_be_redone_until_another_is_played() {
    let mut game = known("9H@1 JC 5H");
    assert!(game.go_to(0) && !game.undo() && !game.go_to(4));
    play(&mut game, "9H").unwrap();
    assert!(game.redo());
    assert_eq!((game.to_text().moves, game.to_text().undone), ("9H JC".into(), "5H".into()));
    play(&mut game, "deal").unwrap();
    assert!(!game.redo());
    assert_eq!(game, known("9H JC deal"));
}

#[test]
fn the_player_sees_the_same_whether_or_not_the_hidden_cards_are_known() {
    assert_eq!(known("9H JC 5H").seen(), real("9H JC 5H=3C").seen());
}

#[test]
fn named_cards_stay_known_across_undo() {
    let mut game = real("9H JC");
    assert_eq!(game.to_name("5H".parse().unwrap()), [None]);
    assert!(matches!(play(&mut game, "5H"), Err(TurnError::Unnamed(_))));
    play(&mut game, "5H=3C deal=AD,7C,TS").unwrap();
    game.go_to(0);
    assert_eq!(game.to_name(Move::Deal), []);
    play(&mut game, "5H deal").unwrap();
    assert_eq!(game.to_text().moves, "5H=3C deal=AD,7C,TS");
}

#[test]
fn a_wrong_name_can_be_put_right() {
    let mut game = real("5H=4S deal=7C,AD,TS");
    game.rename(card("4S"), card("3C")).unwrap();
    game.rename(card("7C"), card("AD")).unwrap();
    assert_eq!(game, real("5H=3C deal=AD,7C,TS"));
    game.undo();
    play(&mut game, "deal=TS,AH,AD").unwrap();
    assert_eq!(game, real("5H=3C deal=TS,AH,AD"));
}

#[test]
fn a_name_that_cannot_be_right_changes_nothing() {
    let mut game = real("5H=3C 2C");
    let before = game.clone();
    let mut rename = |wrong, right| game.rename(card(wrong), card(right)).unwrap_err();
    assert_eq!(rename("3C", "4S"), RenameError::Needed(2, "2C".parse().unwrap()));
    assert_eq!(rename("3C", "KH"), RenameError::Elsewhere(card("KH")));
    assert_eq!(rename("KH", "4S"), RenameError::NotNamed(card("KH")));
    assert_eq!(play(&mut game, "deal=AD,3C,TS"), Err(TurnError::Elsewhere(card("3C"))));
    assert_eq!(game, before);
}

#[test]
fn wandering_games_keep_to_the_referee_and_come_back_from_their_text() {
    for (seed, &name) in (1..).zip(Game::ALL) {
        let mut truth = GameInProgress::new(deal(name, &seed.to_string()), None);
        let mut game = GameInProgress::new(truth.seen(), None);
        for step in 1..=40 {
            let moves = game.legal_moves();
            let offered = Card::all().flat_map(|card| game.destinations(card));
            let offered = Vec::from_iter(offered.map(|(played, _)| played));
            assert!(moves.iter().all(|it| *it == Move::Deal || offered.contains(it)), "{name}");
            if moves.is_empty() || step % 7 == 0 {
                let back = game.moves().len().saturating_sub(3);
                assert!(game.go_to(back) && truth.go_to(back));
            } else {
                let played = moves[seed * step * 31 % 101 % moves.len()];
                truth.play(&played.into()).unwrap();
                let mut cards = truth.turned_up_by(truth.moves().len());
                cards.truncate(game.to_name(played).len());
                game.play(&Turn::new(played, cards)).unwrap();
            }
            assert_eq!(game.seen(), truth.seen());
            assert_eq!(GameInProgress::from_text(&game.to_text()).unwrap(), game);
        }
        let kept = read(&game.to_file());
        assert_eq!((kept.known(), kept.moves()), (game.known(), game.moves()));
    }
}

#[test]
fn a_text_keeps_a_stock_that_waits() {
    let rules = Game::Scorpion.rules().with_deal_when_stuck(true);
    let game = after(Position::deal(rules, "5".parse().unwrap()).into(), "9H");
    assert_eq!(GameInProgress::from_text(&game.to_text()).unwrap().rules(), rules);
    let early = GameText { undone: "deal".into(), ..game.to_text() };
    assert!(matches!(GameInProgress::from_text(&early), Err(TextError::Move(2, Move::Deal, _))));
}

#[test]
fn a_damaged_text_is_refused() {
    let text = real("9H").to_text();
    let read = |text| GameInProgress::from_text(&text).unwrap_err();
    let other = Some(notation::write_text(&deal(Game::Scorpion, "6")));
    assert!(matches!(read(GameText { named: other, ..text.clone() }), TextError::Misfit));
    assert!(matches!(read(GameText { undone: "9H".into(), ..text }), TextError::Move(2, ..)));
}

#[test]
fn a_save_brings_moves_that_can_be_undone() {
    let bytes = std::fs::read(fixtures::path("saves/v3.2.0-wasp-1.pso")).unwrap();
    let loaded = input::open(&bytes, &ReadOptions::default()).unwrap().loaded;
    let mut game = GameInProgress::try_from(&loaded).unwrap();
    assert_eq!(*game.known(), loaded.view);
    assert!(game.undo() && game.go_to(0));
    assert_eq!(*game.known(), loaded.start().unwrap());
}

#[test]
fn a_review_leads_back_to_a_line_that_wins() {
    let (mut game, options) = (known("9H deal JC 7D"), Options::default());
    assert!(
        matches!(game.outlook(&options).unwrap(), Outlook::Loss(why) if why.cards().len() == 5)
    );
    let found = game.review(&options).unwrap();
    assert_eq!((found.review.lost_at(), found.reviewed().undo), (Some(2), Some(3)));
    game.go_to(found.review.last_win.unwrap());
    let Outlook::Win(line) = game.outlook(&options).unwrap() else { unreachable!() };
    line.into_iter().for_each(|played| game.play(&played.into()).unwrap());
    assert!(game.is_won() && !game.is_stuck());
}

#[test]
fn with_unknown_cards_the_outlook_is_of_their_arrangements() {
    let outlook = |list| real(list).outlook(&Options::default()).unwrap();
    assert_eq!(outlook("9H"), Outlook::SomeArrangement);
}

#[test]
fn a_hint_does_not_peek() {
    let hint = |game: GameInProgress| game.hint(&HintOptions::default(), &Options::default());
    assert_eq!(hint(known("9H JC 5H")).unwrap(), hint(real("9H JC 5H=3C")).unwrap());
}

#[test]
fn a_hint_that_keeps_leading_back_gives_way_to_a_lasting_move() {
    let (mut how, options) = (HintOptions::default(), Options::default());
    how.peek = true;
    let mut game = GameInProgress::new(deal(Game::Scorpion, "7261"), None);
    // This deal is won only by shifting a king, which another move takes back.
    let shift = loop {
        let best = game.hint(&how, &options).unwrap().moves[0];
        if best.reversible {
            break best.played;
        }
        game.play(&best.played.into()).unwrap();
    };
    let king = shift.card().unwrap();
    let back = Move::PlayTo(king, game.known().position().unwrap().column_of(king).unwrap());
    let mut hint_after_a_round = || {
        play(&mut game, &format!("{shift} {back}")).unwrap();
        game.hint(&how, &options).unwrap().best
    };
    assert_eq!(hint_after_a_round(), Some(shift));
    assert_ne!(hint_after_a_round(), Some(shift));
}

#[test]
fn shifting_a_base_is_no_way_on_but_dealing_is() {
    let start = |columns: &str| read(&format!("game: scorpion\n{columns}")).known().clone();
    let tangle =
        |suit: char| "KQJT98765423A".chars().map(|rank| format!("{rank}{suit} ")).collect();
    let [spades, hearts, clubs, diamonds]: [String; 4] = ['S', 'H', 'C', 'D'].map(tangle);
    let buried = start(&format!("{spades}{hearts}\n{clubs}\n{diamonds}\n-\n-\n-\n-"));
    assert!(!after(buried.clone(), "").is_stuck());
    let bare = after(buried, "KH");
    assert!(bare.is_stuck() && !bare.legal_moves().is_empty());

    let spades = spades.replace("2S 3S AS", "");
    let columns = format!("{spades}\n{hearts}\n{clubs}\n{diamonds}\n-\n-\n-\nstock: 2S AS 3S");
    assert!(!after(start(&columns), "").is_stuck());
}

#[test]
fn moves_between_twins_are_no_way_on_unless_they_free_a_card() {
    // QS can only go to and fro between the red kings. KH could go home once it is bare.
    let yukon = |hearts: &str, hidden: &str| {
        let rest = "KH QS\n<2C> KD\n<3C> <4C> 5C\n<6C> 7C\n<8C> 9C\n<TC> JC";
        let last = format!("<AC> <QC> <QD> <JS> <KS> {hidden} KC");
        read(&format!("game: yukon\nhome: JD {hearts} TS\n{rest}\n{last}"))
    };
    let stuck = yukon("JH", "<QH>");
    assert!(stuck.is_stuck() && !stuck.legal_moves().is_empty());
    assert!(!yukon("QH", "").is_stuck());
}

#[test]
fn only_a_game_with_no_choice_left_finishes_itself() {
    for name in [Game::Scorpion, Game::Yukon, Game::Chelicera, Game::TenAcross, Game::Panopticon] {
        let found = GameInProgress::winnable(name.rules(), 1, |_| true, &Monitor::default());
        let mut game = found.unwrap();
        let Outlook::Win(line) = game.outlook(&Options::default()).unwrap() else { panic!() };
        let mut line = line.into_iter();
        while game.finishing().is_none() {
            assert!(!game.is_stuck());
            game.play(&line.next().unwrap().into()).unwrap();
        }
        let table = game.known().position().unwrap();
        assert!(table.hidden().is_empty() && game.moves().len() > 10 && line.len() > 2, "{name}");
        table.replay(&game.finishing().unwrap()).unwrap();
    }
}

#[test]
fn a_rare_win_is_found_and_a_search_for_none_ends() {
    let find = |game: Game, is_wanted| {
        GameInProgress::winnable(game.rules(), 1, |_| is_wanted, &Monitor::default())
    };
    let found = find(Game::RussianSpider, true).unwrap();
    assert!(matches!(found.outlook(&Options::default()).unwrap(), Outlook::Win(_)));
    assert!(matches!(find(Game::Open, false), Err(NoDeal::Unwanted(_))));
}
