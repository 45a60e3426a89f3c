//! What the readers of JSON share. Values stay raw, which keeps their places for errors and the
//! digits of long numbers.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::encoding::decode;
use super::error::{Advice, ReadError};
use super::piece::Piece;
use super::title::{MOST_TITLES, is_fence, is_title};
use super::wording::quoted;

/// A key of an object, without its quotes, and its value as it is written.
#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub(super) key: Piece<'a>,
    pub(super) value: Piece<'a>,
}

impl Member<'_> {
    /// The key in lower case, with its words joined.
    pub(super) fn plain_key(self) -> String {
        self.key.letters().map(char::from).collect()
    }

    /// Whether the key is a slip or two away from `name`, which is given in lower case.
    pub(super) fn is_near(self, name: &str) -> bool {
        let (letters, name) = (self.plain_key(), name.replace('-', ""));
        // `replace` is two from `inplace`.
        let slips = 1 + usize::from(name.len() > 5 && letters.starts_with(&name[..1]));
        letters.len() < 2 * name.len() && strsim::osa_distance(&letters, &name) <= slips
    }

    pub(super) fn mistaken_for(self, name: &str) -> ReadError {
        ReadError::new(format!("unknown key {}", quoted(self.key.text)))
            .at(self.key.span())
            .with_help(format!("did you mean \"{name}\"? if not, leave it out"))
    }
}

/// An object's members in their order, repeated keys too.
struct RawMembers<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Deserialize<'a> for RawMembers<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RawMembers(Vec::new()))
    }
}

impl<'a> Visitor<'a> for RawMembers<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

/// The members that say something: `null` is as good as absent.
pub(super) fn members(object: Piece<'_>) -> Result<impl Iterator<Item = Member<'_>>, ReadError> {
    let RawMembers(members) = parse(object)?;
    Ok(members.into_iter().filter(|(_, value)| value.get() != "null").map(move |(key, value)| {
        Member { key: object.part(key.get().trim_matches('"')), value: object.part(value.get()) }
    }))
}

pub(super) fn items(list: Piece<'_>) -> Result<impl Iterator<Item = Piece<'_>>, ReadError> {
    Ok(parse::<Vec<&RawValue>>(list)?.into_iter().map(move |item| list.part(item.get())))
}

/// The titles above a JSON text, and that text, if the input is one.
pub(super) fn find(input: Piece<'_>) -> Option<(Vec<Piece<'_>>, Piece<'_>)> {
    let mut titles = Vec::new();
    for line in input.lines() {
        let content = line.without_comment();
        if content.text.trim_start().starts_with('{') {
            let rest = input.text[line.start - input.start..].trim();
            return Some((titles, input.part(rest.strip_suffix("```").unwrap_or(rest))));
        }
        if !is_fence(content) && content.words().next().is_some() {
            if titles.len() == MOST_TITLES || content.text.contains(':') || !is_title(content) {
                break;
            }
            titles.push(line);
        }
    }
    None
}

/// Deserialises with serde's complaints pointed at their place.
pub(super) fn parse<'a, T: Deserialize<'a>>(json: Piece<'a>) -> Result<T, ReadError> {
    serde_json::from_str(json.text).map_err(|error| {
        let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or(json);
        let characters = line.text.char_indices().take_while(|&(at, _)| at < error.column().max(1));
        let (at, width) = characters.last().map_or((0, 0), |(at, c)| (at, c.len_utf8()));
        let complaint = error.to_string();
        let cause = complaint.rsplit_once(" at line ").map_or(&*complaint, |(cause, _)| cause);
        let cause: String = cause.chars().take(120).collect();
        let failure = if cause == "trailing characters" {
            ReadError::new("more follows the JSON object")
                .advising(Advice::ReadMany, "give just one")
        } else if error.is_data() {
            ReadError::new(format!("the JSON has the wrong shape: {cause}"))
        } else {
            ReadError::new(format!("the JSON is malformed: {cause}"))
        };
        failure.at(line.start + at..line.start + at + width)
    })
}

/// Reads a string's content, or any other value as it is written.
pub(super) fn with_text<T>(
    raw: Piece<'_>,
    read: impl FnOnce(Piece<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let Some(inner) = raw.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return read(raw);
    };
    if !inner.bytes().any(|byte| byte == b'\\') {
        return read(raw.part(inner.trim_ascii()));
    }
    let unescaped: String = parse(raw)?;
    decode(unescaped.as_bytes())
        .and_then(|text| read(Piece::whole(text.trim())))
        .map_err(|error| error.without_labels().at(raw.span()))
}
