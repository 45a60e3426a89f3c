//! House rules: a file of TOML, or the same keys inside a position or a result.

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::encoding::decode;
use super::error::{ReadError, Span};
use super::json::{self, Member};
use super::piece::Piece;
use super::wording::quoted;
use crate::{Rules, RulesFile};

/// What no game has, by the words that ask for it.
const NOT_PLAYED: [(&str, &[&str]); 3] = [
    ("more than one deck", &["deck", "decks", "pack", "packs", "two-decks"]),
    ("a waste", &["waste", "to-waste", "waste-pile", "draw"]),
    ("redeals", &["redeal", "redeals", "rounds", "passes"]),
];
/// Keys of a position or of another solver, and what a rules file says in their place.
const SAID_OTHERWISE: [(&str, &str); 4] = [
    ("game", r#"like = "NAME""#),
    ("in-place", r#"goal = "in-place""#),
    ("deal-when-stuck", r#"stock = "when-stuck""#),
    ("columns", r#"their rows, as in deal = ["<1-4> 5-8", "1-8"]"#),
];
const EXAMPLE: &str = r#"rules: { like = "scorpion", cells = 1 }"#;

/// Reads a rules file. The spans of an error refer to the [decoded](decode) text.
///
/// ```
/// use scorpion_core::notation::read_rules;
///
/// assert_eq!(read_rules("like = 'wasp'\ncells = 1")?.cell_count(), 1);
/// assert_eq!(read_rules("like = 'wasp'\ncels = 1").unwrap_err().place, Some((2, 1)));
/// # Ok::<(), scorpion_core::notation::ReadError>(())
/// ```
pub fn read_rules(text: &str) -> Result<Rules, ReadError> {
    let text = decode(text.as_bytes())?;
    let source = Piece::whole(&text);
    let help = r#"a rules file is TOML, with lines such as like = "scorpion" and cells = 1"#;
    DeTable::parse(&text)
        .map_err(|error| malformed(&error, source).with_help(help))
        .and_then(|table| {
            from_toml(Spanned::new(table.span(), DeValue::Table(table.into_inner())), source)
        })
        .map_err(|error| error.located_in(&text))
}

/// Writes a rules file, which [`read_rules`] takes back.
pub fn write_rules(file: &RulesFile) -> String {
    // Every value is a string, a number, a truth or a list of strings, so this cannot fail.
    toml::to_string(file).unwrap_or_default()
}

/// The lines that say what the game is, above a position or its moves: `game:`, and `rules:` for a
/// house. A release that knows no house rules refuses both.
///
/// ```
/// # use scorpion_core::notation::{read_rules, write_game};
/// let lines = write_game(read_rules("like = 'wasp'\ncells = 1")?);
/// assert_eq!(lines, "game: house\nrules: { like = \"wasp\", cells = 1 }\n");
/// # Ok::<(), scorpion_core::notation::ReadError>(())
/// ```
pub fn write_game(rules: Rules) -> String {
    let mut text = format!("game: {}\n", rules.name());
    if let Some(file) = rules.house_file() {
        text += "rules: ";
        let _ = file.serialize(toml::ser::ValueSerializer::new(&mut text));
        text += "\n";
    }
    text
}

/// The error for `game: house` with nothing more.
pub(super) fn unlisted(game: Span) -> ReadError {
    ReadError::new("the game has house rules, but they are not given")
        .at(game)
        .with_help(format!(r#"add a line such as {EXAMPLE}, or in JSON the object "rules""#))
}

/// Reads the value of `rules:` in text, an inline table.
pub(super) fn read_inline(table: Piece<'_>) -> Result<Rules, ReadError> {
    let help = || format!("write them on one line, as in {EXAMPLE}");
    if !table.text.starts_with('{') {
        let error = ReadError::new("`rules` takes house rules, in braces").at(table.span());
        return Err(error.with_help(format!("{}, or name a game with `game:`", help())));
    }
    let value = DeValue::parse(table.text).map_err(|it| malformed(&it, table).with_help(help()))?;
    from_toml(value, table)
}

/// Reads the value of `"rules"` in JSON.
pub(super) fn read_object(object: Piece<'_>) -> Result<Rules, ReadError> {
    let members = Vec::from_iter(json::members(object)?);
    let file = serde_json::from_str(object.text).map_err(|error| {
        // serde_json stops at the end of the key or value that it refuses.
        let line = object.lines().nth(error.line().saturating_sub(1)).unwrap_or(object);
        let (complaint, stop) = (error.to_string(), line.start + error.column());
        let cause = complaint.rsplit_once(" at line ").map_or(&*complaint, |(cause, _)| cause);
        let culprit = members.iter().rfind(|member| member.key.start < stop);
        misfit(cause, culprit, object)
    })?;
    checked(&file, &members, object)
}

fn from_toml(table: Spanned<DeValue<'_>>, source: Piece<'_>) -> Result<Rules, ReadError> {
    let piece = |span: Span| source.text.get(span).map_or(source, |text| source.part(text));
    let entries = table.get_ref().as_table().into_iter().flatten();
    let members = Vec::from_iter(entries.map(|(key, value)| Member {
        key: piece(key.span()).trimmed(),
        value: piece(value.span()),
    }));
    let file = RulesFile::deserialize(ValueDeserializer::from(table)).map_err(|error| {
        let stop = source.start + error.span().unwrap_or_default().end;
        let before = members.iter().filter(|member| member.key.start < stop);
        misfit(error.message(), before.max_by_key(|member| member.key.start), source)
    })?;
    checked(&file, &members, source)
}

fn malformed(error: &toml::de::Error, source: Piece<'_>) -> ReadError {
    let Span { start, end } = error.span().unwrap_or_default();
    let place = source.text.get(start..end).map_or(source, |text| source.part(text));
    ReadError::new(format!("the rules are malformed: {}", error.message())).at(place.span())
}

fn checked(
    file: &RulesFile,
    members: &[Member<'_>],
    source: Piece<'_>,
) -> Result<Rules, ReadError> {
    Rules::try_from(file).map_err(|error| {
        let given = |key: &&str| members.iter().find(|member| member.key.text == *key);
        let place = error.keys.iter().find_map(given).map(|member| member.value.span());
        ReadError::new(error.cause).at(place.unwrap_or(source.start..source.start))
    })
}

/// Puts serde's complaint about a key or its value in plain words.
fn misfit(complaint: &str, culprit: Option<&Member<'_>>, source: Piece<'_>) -> ReadError {
    let Some(&Member { key, value }) = culprit.filter(|_| !complaint.starts_with("duplicate"))
    else {
        let place = culprit.map_or(source, |member| member.key);
        return ReadError::new(format!("the rules are malformed: {complaint:.120}"))
            .at(place.span());
    };
    let expected = complaint.rsplit_once(", expected ").map_or("", |(_, expected)| expected);
    let is_key = complaint.starts_with("unknown field");
    let (word, name) = (if is_key { key } else { value }, quoted(key.text));
    let is_asked = |words: &[&str]| words.iter().any(|it| word.trimmed().is_named(it));
    if let Some((what, _)) = NOT_PLAYED.iter().find(|(_, words)| is_asked(words)) {
        return ReadError::new(format!("games with {what} are not played here"))
            .at(word.span())
            .with_help("every game has one deck, no waste and no redeal; leave this out");
    }
    let typed: String = word.trimmed().text.to_lowercase().chars().take(40).collect();
    let distance = |choice: &&str| strsim::osa_distance(choice, &typed);
    let choices = Vec::from_iter(expected.split('`').skip(1).step_by(2));
    let nearest = choices.iter().copied().min_by_key(distance);
    let other_key = SAID_OTHERWISE.iter().find(|(it, _)| is_key && is_asked(&[it]));
    let help = match (nearest.filter(|it| distance(it) <= it.len().div_ceil(3)), expected) {
        (Some(nearest), _) => format!("did you mean `{nearest}`?"),
        _ if is_key => format!("the keys are {}", choices.join(", ")),
        _ if !choices.is_empty() => format!("write one of {}", choices.join(", ")),
        (_, "a boolean") => "write true or false, with no quotes".into(),
        (_, "u8") => "write a small whole number, with no quotes".into(),
        _ if key.text == "deal" => r#"write a list of rows, as in ["<1-4> 5-7", "1-7"]"#.into(),
        _ => "write a word in quotes".into(),
    };
    let help = other_key.map_or(help, |(_, instead)| format!("write {instead}"));
    let cause = match is_key {
        true => format!("there is no rule {name}"),
        false => format!("{name} cannot be {}", quoted(value.trimmed().text)),
    };
    ReadError::new(cause).at(word.span()).with_help(help)
}
