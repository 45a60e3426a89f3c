//! A choice of rules in words, and the switches that make house rules of it.

use scorpion_core::Rules;
use scorpion_front::words;
use serde::Serialize;

use crate::choice::{self, Choice};
use crate::fault::Fault;

/// A key of a rules file that a player may set. One row here is all that the page needs for another.
struct Key {
    name: &'static str,
    label: &'static str,
    /// Each as a rules file spells it, and as a player reads it.
    values: &'static [(&'static str, &'static str)],
    /// The keys that mean something only with some of its values.
    hang: &'static [&'static str],
    /// Why a value can be out of reach.
    refusal: &'static str,
}

const ALWAYS: Key = Key { name: "", label: "", values: &[], hang: &[], refusal: "" };
const NO_OR_YES: &[(&str, &str)] = &[("false", "No"), ("true", "Yes")];

const KEYS: &[Key] = &[
    Key {
        name: "build",
        label: "A card goes on",
        values: &[
            (r#""suit""#, "Its own suit"),
            (r#""alternate-colour""#, "The other colour"),
            (r#""other-suit""#, "Any other suit"),
            (r#""any""#, "Any suit"),
        ],
        ..ALWAYS
    },
    Key {
        name: "direction",
        label: "Building",
        values: &[(r#""down""#, "Down"), (r#""up-or-down""#, "Up or down")],
        ..ALWAYS
    },
    Key { name: "wrap", label: "A king goes on an ace", values: NO_OR_YES, ..ALWAYS },
    Key {
        name: "empty-column",
        label: "An empty column takes",
        values: &[(r#""king""#, "A king"), (r#""any""#, "Any card")],
        ..ALWAYS
    },
    Key {
        name: "cells",
        label: "Cells",
        values: &[
            ("0", "None"),
            ("1", "1"),
            ("2", "2"),
            ("3", "3"),
            ("4", "4"),
            ("5", "5"),
            ("6", "6"),
            ("7", "7"),
            ("8", "8"),
        ],
        refusal: "No fewer than the cells that this game deals a card to.",
        ..ALWAYS
    },
    Key {
        name: "goal",
        label: "What goes home",
        values: &[
            (r#""whole-suits""#, "Whole runs"),
            (r#""aces""#, "Cards, aces first"),
            (r#""in-place""#, "Nothing"),
        ],
        hang: &["back-from-home"],
        ..ALWAYS
    },
    Key {
        name: "back-from-home",
        label: "Cards may come back",
        values: NO_OR_YES,
        refusal: "Only where cards go home one by one, aces first.",
        ..ALWAYS
    },
];

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
pub(crate) struct Explained {
    title: &'static str,
    sentences: Vec<String>,
    switches: Vec<Switch>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct Switch {
    label: &'static str,
    settings: Vec<Setting>,
    /// Why some settings are impossible, if any is.
    refusal: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Setting {
    label: &'static str,
    is_on: bool,
    /// What the choice becomes, unless that is no game.
    choice: Option<Choice>,
}

/// The rules, for someone who has not played by them.
pub(crate) fn sentences(rules: Rules) -> Vec<String> {
    let in_words = |rule: words::Rule| match rule.topic {
        // The table shows it better.
        "layout" => None,
        "stock" => Some(format!("The stock has {}", rule.text)),
        "cells" | "reserves" => Some(format!("You have {}", rule.text)),
        _ => Some(rule.text),
    };
    words::rules(rules).into_iter().filter_map(in_words).collect()
}

pub(crate) fn explain(choice: &Choice) -> Result<Explained, Fault> {
    let rules = choice.rules()?;
    let whole = choice::lines(&rules.whole_file());
    let switch = |key: &Key| {
        let settings = Vec::from_iter(key.values.iter().map(|&(value, label)| {
            let line = format!("{} = {value}", key.name);
            let choice = choice.with(&line, key.hang).ok();
            Setting { label, is_on: whole.contains(&line), choice }
        }));
        let refusal = settings.iter().any(|it| it.choice.is_none()).then_some(key.refusal);
        Switch { label: key.label, settings, refusal }
    };
    Ok(Explained {
        title: choice::heading(rules).0,
        sentences: sentences(rules),
        switches: KEYS.iter().map(switch).collect(),
    })
}
