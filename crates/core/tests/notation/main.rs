//! The readers and writers of positions, moves and answers.

#![allow(clippy::expect_used, clippy::unwrap_used, reason = "a failure should fail the test")]

mod answers;
mod faces;
mod family;
mod forms;
mod game_files;
mod house;
mod keys;
mod layouts;
mod manual;
mod properties;
mod refusals;
mod strict;
mod titles;

use scorpion_core::notation::{ReadError, ReadOptions, Reading, read_position};
use scorpion_core::{Position, Rules, View};

/// Deal 1 of `scorpion`.
const DEAL_1: &str = "\
stock: 9C 2H 6H
<JD> <5H> <KH> AS 4H TH 8D
<2D> <KD> <3H> AH AC 8H QS
<9H> <KC> <2S> 3C 4D 2C 6C
<JC> <9S> <KS> 4C 7S JH 3D
5D 5S 9D 5C 3S 7D 8C
7H AD QD TS TD 6D TC
7C QC JS QH 4S 8S 6S
";

const DEAL_1_BY_ROWS: &str = "\
stock: 9C 2H 6H
<JD> <2D> <9H> <JC> 5D 7H 7C
<5H> <KD> <KC> <9S> 5S AD QC
<KH> <3H> <2S> <KS> 9D QD JS
AS AH 3C 4C 5C TS QH
4H AC 4D 7S 3S TD 4S
TH 8H 2C JH 7D 6D 8S
8D QS 6C 3D 8C TC 6S
";

/// The contest's first sample, without its counts.
const SAMPLE: &str = "\
KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD KH
AS 6C 5C 4C 3C 2C AC 6S 5S 4S 3S 2S
KS QS JS TS 9S 8S 7S 5H 4H 3H 2H
KC
-
8H 7H 6H QC JC TC 9C 8C 7C QH JH
AH TH 9H
";

fn deal_1(rules: impl Into<Rules>) -> View {
    Position::deal(rules, "1".parse().unwrap()).into()
}

fn read(input: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read_position(input.as_ref(), &ReadOptions::default())
}

fn read_rows(input: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let mut options = ReadOptions::default();
    options.rows = true;
    read_position(input.as_ref(), &options)
}

/// Asserts that the input reads as the view, and gives the notes.
#[track_caller]
fn assert_reads(input: &str, view: &View) -> String {
    let reading = read(input).map_err(|error| format!("{error}\n{input}")).unwrap();
    assert_eq!(reading.view, *view, "{input}");
    notes(&reading)
}

fn notes(reading: &Reading) -> String {
    Vec::from_iter(reading.notes.iter().map(|(text, _)| text.as_str())).join("\n")
}

#[track_caller]
fn assert_refused(input: &str, expected: &str) {
    let message = read(input).expect_err(input).to_string();
    assert!(expected.split('…').all(|part| message.contains(part)), "{message}\nlacks {expected}");
    assert!(!message.contains(" --"), "{message} names an option");
}

/// The columns as rows of cells, with `gap` where a column has ended.
fn transposed(columns: &[Vec<String>], gap: &str, separator: &str) -> String {
    let height = columns.iter().map(Vec::len).max().unwrap();
    let row = |depth| {
        let cells = columns.iter().map(|cards| cards.get(depth).map_or(gap, String::as_str));
        cells.collect::<Vec<_>>().join(separator) + "\n"
    };
    (0..height).map(row).collect()
}

fn columns_of(view: &View) -> Vec<Vec<String>> {
    let setup = view.setup();
    setup.columns.iter().map(|slots| slots.iter().map(ToString::to_string).collect()).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
