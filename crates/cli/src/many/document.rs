//! JSON that is not one object a line: an array, or an object spread over lines.

use serde_json::value::RawValue;

use super::entry::{Content, Entry};

/// Whether a line starts such a value.
pub(super) fn starts_at(line: &str) -> bool {
    let items = line.trim_start().strip_prefix('[').map(str::trim_start);
    line.trim() == "{"
        || items.is_some_and(|it| it.is_empty() || it.starts_with('{') || it.ends_with([']', ',']))
}

/// An entry for each item of a text that starts on the line with this number. `None` if more of it
/// is to come.
pub(super) fn entries(text: &str, mut line: u64, is_last: bool) -> Option<Vec<Entry>> {
    let items = match text.trim_start().starts_with('[') {
        true => serde_json::from_str::<Vec<&RawValue>>(text),
        false => serde_json::from_str(text).map(|object| vec![object]),
    };
    let items = match items {
        Ok(items) => items,
        Err(error) if error.is_eof() && !is_last => return None,
        Err(error) => {
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or_default();
            let content = Content::Fault(format!("the JSON is malformed: {cause}"));
            let lines = vec![line + (error.line() as u64).saturating_sub(1)];
            return Some(vec![Entry { lines, content, heading: None }]);
        }
    };
    let (breaks, mut passed) = (|text: &str| text.matches('\n').count() as u64, 0);
    let entry = |item: &str| {
        let start = item.as_ptr().addr() - text.as_ptr().addr();
        line += breaks(&text[std::mem::replace(&mut passed, start)..start]);
        let content = match item.as_bytes() {
            [b'{' | b'[', ..] => Content::Text(item.to_owned()),
            _ => Content::Number(item.trim_matches('"').to_owned()),
        };
        Entry { lines: (line..=line + breaks(item)).collect(), content, heading: None }
    };
    Some(items.into_iter().map(RawValue::get).map(entry).collect())
}
