//! Lays out an error with the lines of input that it is about.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use scorpion_core::notation::decode;

use super::Source;
use crate::report::{Rendered, printable};

const WIDTH: usize = 100;
/// A mark under a whole contest line would bury the message.
const LONGEST_MARK: usize = 60;
/// Of a longer input only the main mark and its line are laid out, to keep the error small.
const LONGEST_TEXT_WITH_MANY_MARKS: usize = 10_000;

/// The first label is the main one. Spans refer to the decoded text.
pub(super) fn render(
    source: &Source,
    message: &str,
    mut labels: Vec<(Range<usize>, &str)>,
    help: Option<&str>,
) -> Rendered {
    let whole = decode(&source.bytes).unwrap_or_default();
    let (mut text, mut first_line) = (&*whole, 1);
    if whole.len() > LONGEST_TEXT_WITH_MANY_MARKS
        && let Some((span, label)) = labels.first().cloned()
        && let Some(before) = whole.get(..span.start)
    {
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        text = whole[start..].split_inclusive('\n').next().unwrap_or_default();
        first_line += before.matches('\n').count();
        labels = vec![(span.start - start..span.end - start, label)];
    }
    laid_out(&source.name, (first_line, text), labels, message, help)
}

/// An error in one line of a stream, which comes after its number.
pub(crate) fn error_in_line(
    name: &str,
    (number, line): (usize, &str),
    span: Range<usize>,
    message: &str,
) -> anyhow::Error {
    if line.is_empty() {
        return anyhow::anyhow!("{name}:{number}: {message}");
    }
    laid_out(name, (number, line), vec![(span, "")], message, None).into()
}

fn laid_out(
    name: &str,
    (first_line, text): (usize, &str),
    labels: Vec<(Range<usize>, &str)>,
    message: &str,
    help: Option<&str>,
) -> Rendered {
    let shown = safe_to_show(text);
    let group = if labels.is_empty() {
        Group::with_title(Level::ERROR.primary_title(format!("{name}: {message}")))
    } else {
        let marks = labels.into_iter().enumerate().map(|(at, (span, label))| {
            let kind = if at == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            kind.span(as_shown(span, text)).label((!label.is_empty()).then_some(label))
        });
        let snippet = Snippet::source(&shown).line_start(first_line).path(name).annotations(marks);
        Level::ERROR.primary_title(message).element(snippet)
    };
    let group = group.elements(help.map(|help| Level::HELP.message(help)));
    Rendered(Renderer::styled().term_width(WIDTH).render(&[group]))
}

/// Keeps the lines, and one character for each character.
fn safe_to_show(text: &str) -> String {
    printable(&text.replace('\t', " "))
}

/// Where a span of `text` lies once that is safe to show.
fn as_shown(span: Range<usize>, text: &str) -> Range<usize> {
    let start = safe_to_show(text.get(..span.start).unwrap_or_default()).len();
    let marked: String = text.get(span).unwrap_or_default().chars().take(LONGEST_MARK).collect();
    start..start + safe_to_show(&marked).len()
}
