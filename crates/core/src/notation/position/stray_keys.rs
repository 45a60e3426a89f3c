//! JSON keys that are none of a position's own.
//!
//! Most are unrelated, as `verdict` is, and are passed over. One that tells of the game or the
//! cards is read as a title, or refused.

use super::draft::Draft;
use super::keys::{Key, yes_or_no};
use crate::notation::caption::{Caption, is_exact};
use crate::notation::error::ReadError;
use crate::notation::json::{self, Member, with_text};
use crate::notation::spelling;
use crate::notation::variant::Variant;
use crate::notation::wording::quoted;

/// Keys that can hold nothing but the game. `game` may stand before each of these lists' keys.
const RULES: [&str; 6] = ["", "rules", "rule", "ruleset", "variant", "variation"];
/// Keys that may hold it, or be about something else.
const LABELS: &str =
    "name title type mode like preset solitaire patience options settings config meta metadata";
/// Parts of keys that tell of the rules, even where the words are run together.
const STEMS: [&str; 5] = ["empty", "remov", "stuck", "inplace", "hidden"];
const WAY_OUT: &str = "leave it out; the rules are \"game\", \"in_place\" and \"deal_when_stuck\", \
    or \"game\": \"house\" with \"rules\"";
const PILES: [&str; 6] = ["columns", "stock", "reserves", "cells", "home", "foundations"];

/// What a key stands under. At the top, that is as good as settings.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Under {
    Rules,
    Settings,
    Other,
}

pub(super) fn read(stray: Member<'_>, under: Under, draft: &mut Draft) -> Result<(), ReadError> {
    let (letters, value) = (stray.plain_key(), stray.value.trimmed());
    let kind = letters.strip_prefix("game").unwrap_or(&letters);
    let is_rules = under == Under::Rules || under == Under::Settings && RULES.contains(&kind);
    let is_label = LABELS.split(' ').any(|label| label == kind) || letters == "gameid";
    let is_named = draft.game.is_some() || draft.house_mark.is_some();
    let refusal = |help: &str| {
        let cause = format!("{} tells of the rules, but is not understood", quoted(stray.key.text));
        Err(ReadError::new(cause).at(stray.key.span()).with_help(help))
    };
    if ["", "[]", "{}"].contains(&value.text) {
        return Ok(());
    } else if let Some(Key::Variant(variant)) = Key::named(stray.key) {
        let repeats = yes_or_no(value) == Some(draft.variants[variant].unwrap_or(false));
        return if repeats { Ok(()) } else { refusal("move it to the outer object") };
    } else if value.text.starts_with('{') {
        // This bounds the depth.
        json::parse::<serde_json::Value>(value)?;
        let under = match (is_rules, is_label) {
            (true, _) => Under::Rules,
            (_, true) => under,
            _ => Under::Other,
        };
        return json::members(value)?.try_for_each(|inner| read(inner, under, draft));
    } else if under == Under::Other && value.text.starts_with('[') {
        // Such as the cards of some other position.
        return Ok(());
    } else if is_named && !is_rules && ["name", "title"].contains(&&*letters) {
        return Ok(());
    } else if under != Under::Other && (RULES.contains(&kind) || is_label) {
        let title = with_text(stray.value, |text| Ok(Caption::of(text)))?;
        if title.speaks_of_rules() {
            draft.note(format!(
                "read {}, under {}, as a title",
                title.quoted,
                quoted(stray.key.text)
            ));
            draft.titles.push(Caption { span: stray.value.span(), ..title });
            return Ok(());
        }
    }
    let key = Caption::of(stray.key);
    let is_of_game = is_label && !is_named && kind != letters || key.games.iter().any(is_exact);
    // As in `"decks": 2`.
    let is_count = Key::named(stray.key).is_some_and(Key::holds_cards) && value.number().is_some();
    let is_of_rule =
        key.mentions_a_rule() || is_count || STEMS.iter().any(|it| letters.contains(it));
    match meant(stray, draft) {
        Some(name) => Err(stray.mistaken_for(&name)),
        None if is_rules || is_of_game || is_of_rule || key.relative.is_some() => refusal(WAY_OUT),
        None => Ok(()),
    }
}

/// The real key that this is close to, and has the sort of value for.
fn meant(stray: Member<'_>, draft: &Draft) -> Option<String> {
    let text = stray.value.trimmed().text;
    if let Some(list) = text.strip_prefix('[') {
        let mut parts = list.split(['[', ']', ',', '"']).map(str::trim);
        spelling::slot(parts.find(|part| !part.is_empty())?)?;
        let is_table = list.trim_start().starts_with('[') && draft.columns.is_empty();
        return PILES.into_iter().find(|name| is_table || stray.is_near(name)).map(String::from);
    } else if yes_or_no(stray.value.trimmed()).is_some() {
        return Variant::ALL.into_iter().find(|it| stray.is_near(it.key())).map(Variant::field);
    }
    let value = Caption::of(Some(stray.value).filter(|it| it.text.len() < 40)?);
    let is_telling = draft.game.is_none()
        && draft.house_mark.is_none()
        && value.is_plain
        && value.games.iter().any(is_exact);
    let is_near = stray.is_near("game") && !stray.key.is_named("game");
    (is_telling || is_near && value.speaks_of_rules()).then(|| "game".into())
}
