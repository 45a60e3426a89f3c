//! The binding, asked as the page asks it. `web/tests` has the page itself.

#![allow(clippy::unwrap_used, reason = "a failure should fail the test")]

mod choosing;
mod keeping;
mod opening;
mod playing;

use scorpion_testkit::fixtures;
use serde_json::{Value, json};

fn outcome(request: &Value, file: &str) -> Value {
    serde_json::from_str(&scorpion_web::answer(&request.to_string(), file.as_bytes())).unwrap()
}

fn ask(request: Value) -> Value {
    let outcome = outcome(&request, "");
    assert!(outcome.get("ok").is_some(), "{request}: {outcome}");
    outcome["ok"].clone()
}

/// Asks something of a table that needs no more than its game.
fn about(table: &Value, question: &str) -> Value {
    ask(json!({"ask": question, "kept": table["kept"]}))
}

fn try_open(position: &str, moves: &str) -> Value {
    let request = json!({"ask": "open", "game": null, "rules": [], "rows": false, "moves": moves});
    outcome(&request, position)
}

fn open(position: &str, moves: &str) -> Value {
    let outcome = try_open(position, moves);
    assert!(outcome.get("ok").is_some(), "{outcome}");
    outcome["ok"]["table"].clone()
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(fixtures::path(name)).unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}
