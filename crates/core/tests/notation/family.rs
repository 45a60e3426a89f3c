//! Positions and moves in every game, and under house rules.

use scorpion_core::notation::{read_moves, read_rules, write_json, write_text};
use scorpion_core::{Game, Move, Position, Rules, Turn, View};
use scorpion_testkit::{fixtures, random};

use crate::{assert_reads, assert_refused, columns_of, deal_1, read, read_rows, transposed};

/// The built-in games, houses at the edges of what rules allow, and random ones.
fn every_game() -> impl Iterator<Item = Rules> {
    let houses = [
        format!("like='scorpion'\ndeal={:?}", ["1-4"; 13]),
        "like='yukon'\ndeal=['4-1']\nback-from-home=true".into(),
        "like='wasp'\ndeal=['<1-5>','1-5']\ncells=8\nfilled-cells=3\nreserves=6".into(),
        "like='chelicera'\ndeal=['<1-9>','1-9']\nbuild='any'\nreserves=2".into(),
        "like='scorpion'\ndeal=['1-6','1-6']\nstock='when-stuck'\nwrap=true\ngoal='aces'".into(),
    ];
    let houses = houses.into_iter().map(|text| read_rules(&text).unwrap());
    Game::ALL.iter().map(|game| game.rules()).chain(houses).chain((0..40).map(random::house))
}

fn assert_reads_back(position: &Position) {
    let known = View::from(position.clone());
    for view in [known.without_peeking(), known] {
        let text = write_text(&view);
        assert_reads(&text, &view);
        assert_reads(&write_json(&view), &view);
        let is_key = |line: &&str| line.contains(':') && !line.starts_with("column");
        let keys: String = text.split_inclusive('\n').filter(is_key).collect();
        let rows = keys + &transposed(&columns_of(&view), "-", " ");
        if !position.is_won() {
            assert_eq!(read_rows(&rows).map(|it| it.view), Ok(view), "{rows}");
        }
    }
}

fn games(rules: Rules) -> impl Iterator<Item = Vec<Position>> {
    let start = move |seed: u32| Position::deal(rules, seed.to_string().parse().unwrap());
    (1..=4 * random::scale()).map(move |seed| random::game(&start(seed), seed.into()))
}

#[test]
fn whatever_is_played_reads_back() {
    every_game().flat_map(games).flatten().for_each(|position| assert_reads_back(&position));
}

#[test]
fn every_reference_record_is_a_position_as_it_stands() {
    for file in ["deals", "moves", "verdicts"] {
        for line in fixtures::text(&format!("relatives/{file}.jsonl")).lines() {
            let reading = read(line).map_err(|error| format!("{error}\n{line}")).unwrap();
            let record: serde_json::Value = serde_json::from_str(line).unwrap();
            let position = reading.view.position().unwrap();
            assert_eq!(reading.notes, []);
            assert_eq!(record["game"], position.rules().name());
            if file == "deals" {
                let number = record["deal"].as_str().unwrap().parse().unwrap();
                assert_eq!(*position, Position::deal(position.rules(), number));
            }
            assert_reads_back(position);
        }
    }
}

#[test]
fn a_game_file_names_as_many_cards_as_turn_up() {
    for line in every_game().flat_map(games) {
        let turn = |pair: &[Position]| {
            let (before, after) = (&pair[0], &pair[1]);
            let leads_on = |&played: &Move| {
                let mut next = before.clone();
                next.play(played).is_ok() && next == *after
            };
            let mut shown = Vec::from_iter((before.hidden() - after.hidden()).iter());
            shown.sort_by_key(|&card| (after.column_of(card), after.depth_of(card)));
            Turn::new(before.legal_moves().into_iter().find(leads_on).unwrap(), shown).to_string()
        };
        let seen = |position: &Position| View::from(position.clone()).without_peeking();
        let moves = Vec::from_iter(line.windows(2).map(turn)).join(" ");
        let text = format!("{}moves: {moves}", write_text(&seen(&line[0])));
        assert_reads(&text, &seen(line.last().unwrap()));
    }
}

/// A card is in the second cell, and three are home.
const YUKON: &str = "game: yukon-cells
cells: - 6H
home: 2H AC
KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C
KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD
QS JS TS 9S 8S KS 6S 5S 4S 3S 2S AS 7S
QH JH TH 9H 8H 7H 5H 4H KH 3H
-
-
-
";

#[test]
fn cells_and_foundations_have_many_spellings() {
    let view = read(YUKON).unwrap().view;
    assert_eq!(view.setup().cells, [None, "6H".parse().ok()]);
    for home in ["Foundations: H-2 C-A D-0 S-0", "home: AH 2H AC", "home: 2♥* - A♣"] {
        assert_reads(&YUKON.replace("home: 2H AC", home), &view);
    }
    for cells in ["FC: -- 6h", "cells: _, 6♥*", "cells: - ??", "Cells:\n- 6H"] {
        assert_reads(&YUKON.replace("cells: - 6H", cells), &view);
    }
    assert_reads(&write_json(&view).replace(r#"[null,"6H"]"#, r#"[[],["6H"]]"#), &view);
}

#[test]
fn a_fault_in_the_cells_or_at_home_is_told_with_its_way_out() {
    for (from, to, expected) in [
        ("- 6H", "- 7H", "line 2, character 10: 7H appears twice"),
        ("- 6H", "- 6H -", "line 2, character 8: yukon-cells has 2 cells…list each cell once"),
        ("cells: - 6H", "reserves: 6H", "list these cards after `cells:`"),
        ("cells: - 6H", "", "6H is missing; if they are in cells"),
        ("2H AC", "2H", "AC is missing…each foundation's top card"),
        ("2H AC", "3H AC", "3H is both home and in column 4"),
        ("2H AC", "2H AX", "line 3, character 10: `AX` is neither a card nor a suit"),
        ("yukon-cells", "yukon", "yukon has 0 cells…name the game"),
        ("game: yukon-cells", "", "the board fits Russian Cell, Yukon Cells;"),
    ] {
        assert_refused(&YUKON.replace(from, to), expected);
    }
}

#[test]
fn a_deal_that_names_no_game_is_refused_unless_an_inferred_game_has_its_shape() {
    for &game in Game::ALL {
        let text = write_text(&deal_1(game)).replace("game:", "#");
        match read(&text) {
            Err(error) => assert!(error.message.contains(game.title()), "{game}: {error}"),
            Ok(reading) if game == Game::HowTheyRun => {
                assert!(crate::notes(&reading).contains("took the cells for the reserves"));
            }
            Ok(reading) => {
                let shape = |it: Rules| (it.stock_size(), it.reserve_count(), it.cell_count());
                assert_eq!(shape(reading.view.rules()), shape(game.rules()), "{game}");
            }
        }
    }
}

#[test]
fn every_game_is_known_by_each_of_its_names() {
    for &game in Game::ALL {
        for name in game.other_titles().iter().chain(&[game.name(), game.title()]) {
            assert_eq!(name.to_uppercase().parse(), Ok(game));
            assert_reads(&format!("{name} deal 1\ndeal: 1"), &deal_1(game));
        }
    }
    assert_eq!("russian".parse(), Ok(Game::RussianSolitaire));
    let refusal = |name: &str| name.parse::<Game>().unwrap_err().to_string();
    assert!(refusal("yukno").contains("did you mean yukon? the manual lists"));
    assert!(refusal("house").ends_with("house rules come from a rules file"));
    assert!(!refusal("Spider").contains("did you mean"));
}

/// The move that the words mean in [`YUKON`], or why they cannot be played.
fn meaning(words: &str) -> Result<String, String> {
    let reading = read(format!("{YUKON}moves: {words}")).map_err(|error| error.message)?;
    Ok(reading.history.unwrap().1[0].to_string())
}

#[test]
fn moves_to_cells_and_foundations_are_read_as_people_type_them() {
    for (played, forms) in [
        (
            "AD@home",
            &["ad@HOME", "AD home", "AD to its foundation", "Take home A♦ from column 2"][..],
        ),
        ("AD@cell", &["AD@cell", "AD -> cell", "Move A♦ from column 2 to a free cell", "AD fc"]),
        ("6H@3", &["6H onto 7S", "Move 6♥ from a cell onto 7♠ in column 3"]),
        ("2C@4", &["2C -> 3H"]),
        ("KS@5", &["KS to an empty column"]),
    ] {
        forms.iter().for_each(|form| assert_eq!(meaning(form).as_deref(), Ok(played), "{form}"));
    }
    for (words, cause) in [
        ("AD onto 2S", "2S is not exposed"),
        ("6S onto 7S", "6S cannot be put on 7S"),
        ("AD from a cell to home", "AD is not in a cell"),
        ("2C from home onto 3H", "2C is not the top card of a foundation"),
    ] {
        assert!(meaning(words).unwrap_err().ends_with(cause), "{words}");
    }
}

#[test]
fn a_sentence_may_tell_of_any_number_of_cards() {
    let text = "3\nDeal the stock: 2C, 3C, 4C, 5C and 6C\nKS@4; AD, 2D and 3D turn up\n5H";
    let turns = read_moves(text.as_bytes()).unwrap().turns;
    assert!(turns.iter().map(|it| it.turn.turned_up.len()).eq([5, 3, 0]));
}
