//! JSON that is not one object a line: an array, or objects spread over lines.

use serde_json::value::RawValue;

use super::entry::{Content, Entry};

/// Whether a stream whose first entry has this line is such a document.
pub(super) fn starts_at(line: &str) -> bool {
    let after_bracket = line.trim_start().strip_prefix('[').map(str::trim_start);
    line.trim() == "{" || after_bracket.is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

/// An entry for each object or item of a text that starts on the line with this number.
pub(super) fn entries(text: &str, first_line: u64) -> Vec<Entry> {
    let (mut entries, mut line, mut passed) = (Vec::new(), first_line, 0);
    let breaks = |text: &str| text.matches('\n').count() as u64;
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let items = match value {
            Ok(value) => serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value]),
            Err(error) => {
                let cause = error.to_string();
                let cause = cause.split(" at line ").next().unwrap_or_default();
                let content = Content::Fault(format!("the JSON is malformed: {cause}"));
                let lines = vec![first_line + (error.line() as u64).saturating_sub(1)];
                entries.push(Entry { lines, content, heading: None });
                break;
            }
        };
        for item in items.into_iter().map(RawValue::get) {
            let start = item.as_ptr().addr() - text.as_ptr().addr();
            line += breaks(&text[std::mem::replace(&mut passed, start)..start]);
            let content = match item.as_bytes() {
                [b'{' | b'[', ..] => Content::Text(item.to_owned()),
                _ => Content::Number(item.trim_matches('"').to_owned()),
            };
            entries.push(Entry {
                lines: (line..=line + breaks(item)).collect(),
                content,
                heading: None,
            });
        }
    }
    entries
}
