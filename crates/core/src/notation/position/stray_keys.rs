//! JSON keys that are none of a position's own.
//!
//! Most are unrelated, as `verdict` is, and are passed over. One that is close to a real key, and
//! has the sort of value that the real one takes, would change the verdict if it were.

use super::draft::Draft;
use super::keys::{Key, yes_or_no};
use crate::notation::caption::{Caption, Weight};
use crate::notation::error::ReadError;
use crate::notation::json::{self, Member, with_text};
use crate::notation::spelling;
use crate::notation::title::MOST_TITLES;
use crate::notation::variant::Variant;
use crate::notation::wording::quoted;

/// Keys whose text is read as a title, unless `game` is given too.
const LABELS: [&str; 2] = ["name", "title"];
/// Keys under which other programs keep the game's name or its rules.
const RULES: [&str; 8] =
    ["rules", "rule", "ruleset", "type", "mode", "preset", "solitaire", "patience"];
/// More of them, which can hold nothing else: a name that is not known there gets a note.
const VARIANTS: [&str; 2] = ["variant", "variation"];
/// Keys under which the game is kept with other things.
const SETTINGS: [&str; 5] = ["options", "settings", "config", "meta", "metadata"];
const PILES: [&str; 5] = ["columns", "stock", "reserves", "home", "foundations"];

pub(super) fn read(stray: Member<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    let is_any = |names: &[&str]| names.iter().any(|name| stray.key.is_named(name));
    let is_about_game = || {
        let key = stray.plain_key();
        let rest = key.strip_prefix("game");
        let kind = rest.unwrap_or(&key);
        [&RULES[..], &VARIANTS, &SETTINGS].iter().any(|names| names.contains(&kind))
            || rest.is_some_and(|rest| rest == "id" || LABELS.contains(&rest))
    };
    let names_a_game = || !Caption::of(stray.value).names.is_empty();
    match stray.value.text.bytes().next() {
        Some(b'{') if is_about_game() => read_nested(stray, draft),
        Some(b'[') if is_about_game() => add_title(stray, draft),
        Some(b'[') => check_no_pile(stray, draft),
        Some(b'"') if stray.is_near("game") && names_a_game() => Err(stray.mistaken_for("game")),
        Some(b'"') if is_about_game() => add_title(stray, draft),
        Some(b'"') if is_any(&LABELS) && draft.game.is_none() => add_title(stray, draft),
        _ => check_no_rule(stray),
    }
}

fn holds(stray: Member<'_>, word: &str) -> bool {
    stray.plain_key().contains(word)
}

fn add_title(stray: Member<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    // Text that cannot be decoded names no game.
    if let Ok(mut title) = with_text(stray.value, |text| Ok(Caption::of(text)))
        && (title.speaks_of_rules() || VARIANTS.iter().any(|name| stray.key.is_named(name)))
    {
        if draft.titles.len() >= 2 * MOST_TITLES {
            return Err(stray.mistaken_for("game"));
        }
        // The key may mean something else, so a game that is taken from it gets a note.
        title.names.iter_mut().for_each(|(_, weight)| *weight = Weight::Part.min(*weight));
        draft.titles.push(Caption { span: stray.value.span(), ..title });
    }
    Ok(())
}

/// A switch that is set as the rules have it anyway does no harm.
fn check_no_rule(stray: Member<'_>) -> Result<(), ReadError> {
    let meant = match yes_or_no(stray.value.trimmed()) {
        Some(true) if holds(stray, "whenstuck") || holds(stray, "ifstuck") => {
            Some(Variant::DealWhenStuck)
        }
        Some(true) => Variant::ALL
            .into_iter()
            .find(|variant| stray.is_near(variant.letters()) || holds(stray, variant.letters())),
        Some(false) if holds(stray, "removal") || holds(stray, "removesuit") => {
            Some(Variant::InPlace)
        }
        _ => None,
    };
    meant.map_or(Ok(()), |variant| Err(stray.mistaken_for(&variant.field())))
}

fn read_nested(stray: Member<'_>, draft: &mut Draft) -> Result<(), ReadError> {
    for inner in json::members(stray.value)? {
        match Key::named(inner.key) {
            Some(Key::Game) => add_title(inner, draft)?,
            Some(Key::Variant(variant)) => {
                let is_on = draft.variants[variant].unwrap_or(false);
                if yes_or_no(inner.value.trimmed()) != Some(is_on) {
                    let (key, outer) = (quoted(inner.key.text), quoted(stray.key.text));
                    return Err(ReadError::new(format!("{key} is inside {outer}"))
                        .at(inner.key.span())
                        .with_help("move it to the outer object"));
                }
            }
            _ if inner.value.text.starts_with('[') => {}
            _ => read(inner, draft)?,
        }
    }
    Ok(())
}

fn check_no_pile(stray: Member<'_>, draft: &Draft) -> Result<(), ReadError> {
    let mut parts = stray.value.text.split(['[', ']', ',', '"']).map(str::trim);
    let first = parts.find(|part| !part.is_empty());
    if first.and_then(spelling::slot).is_none() {
        return Ok(());
    }
    let is_table = stray.value.text[1..].trim_start().starts_with('[');
    match PILES.iter().find(|name| stray.is_near(name)) {
        _ if is_table && draft.columns.is_empty() => Err(stray.mistaken_for("columns")),
        Some(name) => Err(stray.mistaken_for(name)),
        None => Ok(()),
    }
}
