//! Moves, and what the page is told of hidden cards.

use scorpion_core::notation::write_text;
use scorpion_core::{Card, Game, Move, Rules, View};
use scorpion_testkit::random;
use serde_json::{Value, json};

use crate::{about, ask, fixture, items, open};

#[test]
fn each_legal_move_is_offered_and_lands_where_the_offer_says() {
    let games = Game::ALL.iter().map(|&game| Rules::from(game));
    let all = games.chain(random::all_rules()).chain((0..20).map(random::house));
    for (rules, seed) in Vec::from_iter(all).into_iter().cycle().zip(0..200) {
        let position = random::scrambled(rules, seed);
        let table = open(&write_text(&View::from(position.clone())), "");
        let mut offered = Vec::new();
        for offer in items(&table["offers"]) {
            let played: Move = offer["move"].as_str().unwrap().parse().unwrap();
            let mut after = position.clone();
            after.play(played).unwrap();
            let column = played.card().and_then(|card| after.column_of(card));
            let to = offer["to"].as_str().unwrap();
            let cell =
                after.cells().iter().position(|&held| held.is_some() && held == played.card());
            match (played.card(), column, cell) {
                // In `open` a king is offered each empty column, and all of them mean the leftmost.
                (Some(card), Some(_), _) if !rules.names_empty_columns() && card.is_king() => {}
                (_, Some(column), _) => assert_eq!(to, format!("column-{}", column.index())),
                (_, _, Some(cell)) => assert_eq!(to, format!("cell-{cell}")),
                (Some(card), ..) => assert_eq!(to, format!("home-{}", card.suit())),
                _ => assert_eq!(to, "stock"),
            }
            // Hints and lines find a move's place as the list of moves does.
            if offered.last() != Some(&played) {
                let (kept, moves) = (&table["kept"], [&offer["move"]]);
                let next = ask(json!({"ask": "play", "kept": kept, "moves": moves, "named": []}));
                assert_eq!(next["history"][0]["to"], to, "{played} in {kept}");
            }
            offered.push(played);
        }
        assert!(position.legal_moves().iter().all(|legal| offered.contains(legal)));

        let board = table["board"].to_string();
        for card in Card::all() {
            let times = board.matches(&format!("\"{card}\"")).count();
            assert_eq!(times, usize::from(!position.hidden().contains(card)), "{card} in {board}");
        }
    }
}

#[test]
fn what_is_shown_unasked_does_not_depend_on_the_hidden_cards() {
    let exports = about(&open("deal: 5", "9H"), "export");
    let position = exports["position"].as_str().unwrap();
    let shown = |text: &str| {
        let mut table = open(text, "");
        let refusal = ask(json!({"ask": "refusal", "kept": table["kept"], "card": "2C"}));
        let asked = [about(&table, "hint"), about(&table, "export")["seen"].clone(), refusal];
        table["kept"] = Value::Null;
        (table, asked)
    };
    let swapped = position.replace("<3C>", "<7C>").replace("AD 7C", "AD 3C");
    assert_ne!(swapped, position);
    assert_eq!(shown(&swapped), shown(position));
}

#[test]
fn only_the_unknown_cards_of_a_stock_are_asked_for() {
    let table = open(&fixture("playing/table.txt").replace("stock: ?? ??", "stock: ?? 7C"), "");
    let deal = items(&table["offers"]).iter().find(|offer| offer["move"] == "deal").unwrap();
    let questions = ["Which card landed on column 1?", "Which card landed on column 3?"];
    assert_eq!(deal["questions"], json!(questions));
    let named = ["AD", "TS"];
    let dealt =
        ask(json!({"ask": "play", "kept": table["kept"], "moves": ["deal"], "named": named}));
    assert_eq!(about(&dealt, "export")["moves"], "deal=AD,7C,TS");
}

#[test]
fn with_unknown_cards_a_verdict_claims_no_more_than_is_known() {
    let open_game = about(&open(&fixture("playing/table.txt"), ""), "verdict");
    assert_eq!(open_game["headline"], "There is still a chance");
    assert_eq!(open_game["line"], Value::Null);
    let dead = open(&fixture("playing/dead-table.txt"), &fixture("playing/dead-moves.txt"));
    assert_eq!(about(&dead, "verdict")["verdict"], "loss");
    assert_eq!(about(&dead, "review")["back"], 22);
}

#[test]
fn a_stock_that_must_wait_names_a_card_that_can_move_and_leaves_no_game_stuck() {
    let mut table = open("game: scorpion\ndeal-when-stuck: yes\ndeal: 5", "");
    while !items(&table["offers"]).iter().any(|offer| offer["move"] == "deal") {
        let needs = &about(&table, "stockRefusal")["needs"];
        table = ask(json!({"ask": "play", "kept": table["kept"], "moves": needs, "named": []}));
        assert_eq!(table["standing"], "playing");
    }
    assert_ne!(table["played"], 0);
}
