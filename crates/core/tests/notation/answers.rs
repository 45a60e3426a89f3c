//! Answers and lists of moves.

use scorpion_core::notation::{Claim, read_answer, read_moves, read_position};
use scorpion_core::{Game, Move, Turn};

use crate::{deal_1, utf16};

fn line() -> Vec<Move> {
    ["TH", "KS@4", "deal", "KC@home"].map(|text| text.parse().unwrap()).into()
}

#[test]
fn every_form_of_a_line_reads_as_the_same_moves() {
    let forms = [
        "YES\n4\nTH KS@4 deal KC@home\n",
        "yes 4 th ks@4 DEAL kc@HOME",
        "YES\r\nTH\r\nKS@4\r\ndeal\r\nKC@home",
        "4\rTH KS@4\r\rdeal KC@home",
        "TH KS@4 deal KC@home",
        "\u{FEFF}10♥\u{FE0F}, K♠ @ 4;\tDeal\u{A0}K♣@home",
        "1. TH\n2) KS@4 # a remark\n3.deal 4: KC@home",
        "Deal 24, as I played it\n\nTH KS@4 deal KC@home",
        r#"{"game":"wasp","verdict":"win","moves":["TH","KS@4","deal","KC@home"],"states":4}"#,
        r#"{"moves": ["10h", "K\u2660@4", "deal", "KC@home"]}"#,
        r#"["TH", "KS@4", "deal", "KC@home"]"#,
        r#"{"Verdict": "WIN", "MOVES": ["TH -> JH", "KS -> 4", "deal", "KC -> home"]}"#,
        "Problem C1\nH10 13S@4 deal 🃞@home",
        "10H->JH, KS>4, deal, KC→home",
        "10H-JH\nKS => column 4\nDeal the stock\nKC to the foundation",
        "Move 1: play TH on JH\nMove 2: put KS on col 4\nMove 3: deal\nMove 4: KC to home",
        "1. Move T♥ from column 2 onto J♥ in column 1\n\
         2. Move K♠ from the reserve to empty column 4\n\
         3. Deal the stock\n4. Take home the finished suit, from K♣ in column 7",
    ];
    for form in forms {
        for bytes in [form.into(), utf16(&format!("\u{FEFF}{form}"), u16::to_le_bytes)] {
            let answer = read_answer(&bytes).expect(form);
            assert_eq!(
                (answer.claim, answer.line(), answer.miscount()),
                (Claim::Win, line(), None)
            );
            assert_eq!(read_moves(&bytes), Ok(answer));
        }
    }
}

#[test]
fn verdicts_without_moves_are_read() {
    let claims = [
        ("NO\n", Claim::Loss),
        ("no", Claim::Loss),
        ("NO: the game cannot be won.\n\nWhy: 7H can never move.", Claim::Loss),
        (r#"{"Verdict":"loss","moves":[]}"#, Claim::Loss),
        (r#"{"verdict":"loss","reason":{"cards":["7H"]}}"#, Claim::Loss),
        ("UNKNOWN\n", Claim::Unknown),
        (r#"{"verdict":"unknown","limit":"time"}"#, Claim::Unknown),
        ("YES\n0\n\n", Claim::Win),
    ];
    for (text, claim) in claims {
        let answer = read_answer(text.as_bytes()).unwrap();
        assert_eq!((answer.claim, answer.line()), (claim, vec![]), "{text}");
    }
}

#[test]
fn a_turn_names_the_cards_that_turned_up() {
    let turn = |played: &str, cards: &[&str]| {
        Turn::new(played.parse().unwrap(), cards.iter().map(|card| card.parse().unwrap()).collect())
    };
    let expected = [
        turn("5H", &["9C"]),
        turn("deal", &["AD", "7C", "TS"]),
        turn("KS@4", &["2D"]),
        turn("4H", &[]),
    ];
    let written: Vec<_> = expected.iter().map(Turn::to_string).collect();
    assert_eq!(written.join(" "), "5H=9C deal=AD,7C,TS KS@4=2D 4H");
    for text in [
        &written.join(" "),
        "5h = 9c, deal = ad 7c 10s, ks@4=2d, 4h",
        "5H onto 6H; 9C turns up\nDeal the stock: AD, 7C and TS\nKS@4=2D 4H",
    ] {
        let turns = read_moves(text.as_bytes()).unwrap().turns;
        assert_eq!(text[turns[2].span.clone()].to_uppercase(), "KS@4=2D");
        assert!(turns.into_iter().map(|written| written.turn).eq(expected.clone()), "{text}");
    }
}

#[test]
fn a_wrong_count_is_reported_in_an_answer_and_refused_in_moves() {
    let text = b"YES\n3\nQH 6C";
    let complaint = "the count is 3, but the list has 2 moves";
    assert_eq!(read_answer(text).unwrap().miscount().unwrap(), complaint);
    assert_eq!(read_moves(text).unwrap_err().message, complaint);
}

#[test]
fn no_moves_are_a_list_but_no_answer() {
    assert_eq!(read_moves(b"# none yet\n").unwrap().turns, []);
    assert_eq!(read_answer(b"# none yet\n").unwrap_err().message, "the answer is empty");
    assert!(read_moves(b"NO").unwrap_err().message.contains("no moves to play"));
}

#[test]
fn nothing_that_might_be_a_move_is_passed_over() {
    let cases = [
        ("QH 6X", "line 1, character 4: `6X` is not a move"),
        ("first play QH\n6C", "line 1, character 1: `first` is not a move"),
        ("deal some more\n6C", "line 1, character 6: `some` is not a move"),
        ("first play H12\n6C", "`first` is not a move"),
        ("H12 was forced\n6C", "`was` is not a move"),
        ("9H -> JH", "line 1, character 1: 9H cannot be put on JH"),
        ("9H -> 10H -> JH", "`->` is not a move"),
        ("9H ->\nTH", "the target of 9H is missing"),
        ("9H to an empty column", "which empty column"),
        ("9H from column 11", "a column's number"),
        ("Deal the stock: AD and", "a card is missing"),
        ("Bad 9H\nYES: the game can be won in 1 move.\n1. 5H", "`Bad` is not a card"),
        (r#"{"verdit":"loss","moves":[]}"#, r#"did you mean "verdict"?"#),
        ("QH\nthen something\n6C", "line 2, character 1: `then` is not a move"),
        ("MAYBE", "`MAYBE` is not a move"),
        ("QH 10 6C", "`10` is not a move"),
        ("NO\nQH", "line 2, character 1: `QH` follows `NO`"),
        ("KS@0", "`@` takes a column's number"),
        ("KS@", "`@` takes a column's number"),
        ("deal@1", "`deal` takes no column"),
        ("5H=\n9C", "a card is missing after `=`"),
        (r#"{"verdict":"win"}"#, r#"there are no "moves""#),
        (r#"{"verdict":"loss","moves":["QH"]}"#, "only a win has"),
        (r#"{"verdict":"draw"}"#, "a verdict is win, loss or unknown"),
        (r#"["QH 6C"]"#, "`QH 6C` is not a move"),
    ];
    for (text, expected) in cases {
        let message = read_answer(text.as_bytes()).expect_err(text).to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn what_a_move_says_of_the_table_is_held_against_it() {
    let misfit =
        |text: &str| read_moves(text.as_bytes()).unwrap().turns[0].misfit(&deal_1(Game::Wasp));
    assert_eq!(misfit("5S from column 5 onto 6S in column 7"), None);
    assert_eq!(misfit("5S from column 4").unwrap(), "5S is not face up in column 4");
    assert_eq!(misfit("5S onto 6S in column 9").unwrap(), "6S is not face up in column 9");
    assert_eq!(misfit("5S onto 6C").unwrap(), "5S cannot be put on 6C");
    assert_eq!(misfit("KH onto AH").unwrap(), "KH cannot be put on AH");
    assert_eq!(misfit("5S from the reserve").unwrap(), "5S is not a reserve");
    assert_eq!(misfit("5S to empty column 7").unwrap(), "column 7 is not empty");
}

/// The notes or the error that an answer gets beside deal 1 of Scorpion.
fn beside_deal_1(text: &str) -> Result<String, String> {
    let mut answer = read_answer(text.as_bytes()).unwrap();
    answer.notes.clear();
    let checked = answer.check_subject(&deal_1(Game::Scorpion), "1".parse().ok());
    checked.map(|()| answer.notes.concat()).map_err(|error| error.message)
}

#[test]
fn a_result_for_other_rules_gets_a_note() {
    let note = |text| beside_deal_1(text).unwrap();
    assert_eq!(note(r#"{"game":"scorpion","verdict":"loss"}"#), "");
    assert_eq!(note("Tuesday's game\nNO"), "");
    assert!(note(r#"{"in_place":true,"verdict":"loss"}"#).contains("for scorpion in place, but"));
    assert!(note(r#"{"game":"wasp","moves":["5S"]}"#).contains("for wasp, but"));
}

#[test]
fn a_list_whose_heading_is_for_another_game_is_refused() {
    for (text, meant) in [
        ("Wasp\n5S", "wasp"),
        ("Yukon\n5S", "yukon"),
        ("Klondike\n5S", "Klondike"),
        ("Scorpion, deal 7\n5S", "deal 7"),
        ("Deal when stuck\n5S", "scorpion, deal when stuck"),
        ("# wasp, deal 1: 1 move.\n# Keep this.\n5S", "wasp"),
        ("# scorpion in place: 2 moves.\n5S deal", "scorpion in place"),
        ("# scorpion, deal 2: 1 move.\n5S", "deal 2"),
    ] {
        let error = beside_deal_1(text).unwrap_err();
        assert!(error.starts_with(&format!("this is written for {meant}, but")), "{error}");
    }
    assert!(beside_deal_1("Wasp practice\n5S").unwrap_err().ends_with("may not be scorpion"));
    for text in ["# scorpion, deal ms1: 1 move.\n5S", "# Wasp is next\n5S", "Scorpion\n5S"] {
        assert_eq!(beside_deal_1(text), Ok(String::new()), "{text}");
    }
}

#[test]
fn a_list_gives_the_rules_that_the_options_leave_open() {
    let rules =
        |text: &str| read_moves(text.as_bytes()).unwrap().completing(Default::default()).rules();
    let books = Game::WaspII.rules().with_in_place(true).with_deal_when_stuck(true);
    assert_eq!(rules(&format!("# {books}, deal 7: 1 move.\n5S")), books);
    assert_eq!(rules("# wasp, deal 2: no move has been played."), Game::Wasp.into());
    assert_eq!(rules("Wasp\n5S"), Game::Wasp.into());
    let options =
        read_moves(b"# wasp in place: 1 move.\n5S").unwrap().completing(Default::default());
    let reading = read_position(b"Scorpion\nin-place: no\ndeal: 1", &options).unwrap();
    assert_eq!(reading.view, deal_1(Game::Scorpion));
    assert_eq!(rules("Not Wasp\n5S"), Game::Scorpion.into());
}

#[test]
fn a_move_in_words_that_are_not_read_is_no_title() {
    for first in
        ["Nine of hearts", "9 of hearts to 10", "column 1 to column 3", "Draw", "Deal 3 cards"]
    {
        assert!(read_moves(format!("{first}\nJC").as_bytes()).is_err(), "{first}");
    }
    let moves = read_moves(b"Best of Friday\nMove the 9H onto the 10H").unwrap();
    assert_eq!(moves.line(), ["9H".parse().unwrap()]);
}
