//! The text of a proof: what is read, and what is refused, and where.

use std::io::{self, Read};

use scorpion_core::{Card, CardSet, Column};
use scorpion_testkit::fixtures;

use super::stored;
use crate::{Exit, Facts, Place, Proof, Step, Stock, assemble};

const HEADING: &str = "scorpion proof 1\n";

/// Gives a byte at a time, each after an interruption.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 { Err(io::ErrorKind::Interrupted.into()) } else { self.0.read(&mut buffer[..1]) }
    }
}

/// A heading, and then a text for each number from 1, for ever.
fn endless(text: impl Fn(usize) -> String) -> impl Read {
    struct Endless<F>(F, usize, io::Cursor<String>);
    impl<F: Fn(usize) -> String> Read for Endless<F> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if self.2.position() == self.2.get_ref().len() as u64 {
                self.1 += 1;
                self.2 = io::Cursor::new(self.0(self.1));
            }
            self.2.read(buffer)
        }
    }
    Endless(text, 0, io::Cursor::new(HEADING.to_owned()))
}

fn refusal(input: impl Read) -> String {
    Proof::read(input).map(|proof| proof.steps()).unwrap_err().to_string()
}

#[test]
fn a_stored_proof_is_written_as_it_was_read() {
    for (_, text) in stored::proofs() {
        assert_eq!(text.parse::<Proof>().unwrap().to_string(), text);
    }
}

#[test]
fn the_longest_step_reads_back() {
    let mut facts = Facts::NONE;
    Card::all().for_each(|card| facts.state(card, Place::BaseOf(Column::from_index(9).unwrap())));
    facts.stock = Some(Stock { left: 3, clear: CardSet::ALL });
    let of_cards = Card::all().flat_map(|it| {
        [Exit::Play, Exit::ToEmpty, Exit::ToCell, Exit::Home, Exit::DealOn].map(|exit| exit(it))
    });
    let exits = of_cards.chain([Exit::Deal, Exit::DealOnEmpty]);
    let step = Step { facts, exits: exits.map(|exit| (exit, 999_999)).collect() };
    let proof = assemble(vec![step]).unwrap();
    assert_eq!(proof.to_string().parse(), Ok(proof));
}

#[test]
fn a_proof_that_might_not_read_back_is_not_assembled() {
    let mut facts = Facts::NONE;
    Card::all().for_each(|card| facts.state(card, Place::Base));
    facts.stock = Some(Stock { left: 3, clear: CardSet::ALL });
    // At worst these two take 2,560 bytes.
    let pair = [vec![], vec![(Exit::Deal, 0)]].map(|exits| Step { facts, exits });
    let mut steps: Vec<_> = pair.into_iter().cycle().take(200_000).collect();
    assert!(assemble(steps.clone()).is_none());
    steps[1].exits.clear();
    assert_eq!(assemble(steps).map(|proof| proof.steps()), Some(200_000));
}

#[test]
fn a_proof_is_the_same_however_it_is_saved() {
    let text = fixtures::text("manual/proof.txt");
    let proof: Proof = text.parse().unwrap();
    let spellings = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.trim_end().to_owned(),
        format!("\u{feff}{text}"),
        format!("\n# 9♣ waits\n{}\x1a", text.replace('\n', "  # 1: so, there; it is\n\n")),
        text.replace(", ", ",").replace("; ", ";").replace(": ", ":").replace(" -> ", "->"),
        text.replace(' ', " \t").replace(',', " ,").replace(':', " :"),
        text.replace(' ', "\u{a0}"),
    ];
    for spelling in spellings {
        let marked = format!("\u{feff}{spelling}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for bytes in
            [spelling.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
        {
            assert_eq!(Proof::read(&bytes[..]).as_ref(), Ok(&proof), "{spelling:?}");
            assert_eq!(Proof::read(Trickle(&bytes, false)).as_ref(), Ok(&proof), "{spelling:?}");
        }
    }
    assert_eq!(Proof::read([b"# caf\xe9\n", text.as_bytes()].concat().as_slice()), Ok(proof));
}

#[test]
fn a_wrong_step_is_refused_at_its_fault() {
    let no_facts = "5H|5H on|5H on 1X|5H on <7H|5H on 7H>|5H on 7H 8H|5H under 7H|KS base 0|\
        KS base 11|KS base +1|5H loose 2|5H clear 2|stock|stock 0|stock 03|stock 53|stock clear|";
    let no_moves = "5H|5H ->|-> 1|5H -> 0|5H -> -1|5H -> 1000001|5H -> 99999999999999999999999|\
        5H 6H -> 1|5H@3 -> 1|Q@home -> 1|deal on -> 1|deal on 7H 8H -> 1|5H -> 1; 6H -> 1|";
    let others = [
        ("", "3", ": AC base", "step 2 is due here"),
        ("", "1", ": AC base", "step 2 is due here"),
        ("", "2", "", "step 2 is due here"),
        ("", "scorpion proof 1", "", "step 2 is due here"),
        ("2: 5H base, ", "5H loose", "", "given 5H a place already"),
        ("2: stock 3, ", "stock 3", "", "counted the stock already"),
        ("2: ", "AC base, 7H clear", "; 5H -> 1", "must count the `stock`"),
        ("2: AC base; 5H -> 1, ", "5H -> 2", "", "listed the move `5H` already"),
    ];
    let facts = no_facts.split('|').map(|it| ("2: AC base,", it, ", 2C base", "this is no fact"));
    let moves = no_moves.split('|').map(|it| ("2:; AC -> 1,", it, ", 2C -> 1", "this is no move"));
    for (before, fault, after, cause) in facts.chain(moves).chain(others) {
        let line = format!("{before}{fault}{after}");
        let error = format!("{HEADING}\r\n1:\r{line}\n").parse::<Proof>().unwrap_err();
        let span = before.len()..before.len() + fault.len();
        assert_eq!((error.line(), error.excerpt()), (4, (line.as_str(), span)));
        assert!(error.cause().contains(cause), "{line}: {error}");
    }
}

#[test]
fn what_is_no_proof_is_refused_at_once() {
    let cases: [(&[u8], &str); 8] = [
        (b"", "line 1, column 1: the text ends before the first step"),
        (b"scorpion proof 1\n", "line 2, column 1: the text ends before the first step"),
        (b"\n NO\n", "line 2, column 2: this is no proof; one begins `scorpion proof 1`"),
        (b"1: AC base\n", "line 1, column 1: this is no proof"),
        (b"scorpion proof\n", "line 1, column 1: this is no proof"),
        (b"scorpion proof 2\n1:\n", "line 1, column 16: this release reads only version 1"),
        (b"scorpion proof 1\n1: \0\0\0\n", "line 2, column 1: the input is binary"),
        (b"\x1f\x8b\x08\0\0\0", "line 1, column 1: the input is binary"),
    ];
    for (bytes, start) in cases {
        assert!(refusal(bytes).starts_with(start), "{}", refusal(bytes));
    }
}

#[test]
fn a_stream_that_fails_is_no_shorter_proof() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let input = b"scorpion proof 1\n1: AC base\n".chain(Broken);
    assert_eq!(refusal(input), "line 3, column 1: cannot read it: the disk is gone");
}

#[test]
fn a_line_may_be_as_long_as_the_limit() {
    let with_line = |length: usize| format!("{HEADING}{:length$}\r\n", "1:");
    assert_eq!(with_line(8_000).parse::<Proof>().unwrap().steps(), 1);
    let too_long = "line 2, column 1: a proof has at most 8000 bytes in a line";
    assert_eq!(refusal(with_line(8_001).as_bytes()), too_long);
    assert_eq!(refusal(endless(|_| " ".to_owned())), too_long);
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    assert!(refusal(io::repeat(0)).starts_with("line 1, column 1: the input is binary"));
    assert!(refusal(io::repeat(b'y')).starts_with("line 1, column 1: this is no proof"));
    let idle = "line 2000001, column 1: a proof has at most 2000000 lines with no step";
    assert_eq!(refusal(io::repeat(b'\n')), idle);
    let steps = "line 1000002, column 1: a proof has at most 1000000 steps";
    assert_eq!(refusal(endless(|number| format!("{number}:\n"))), steps);
}

#[test]
fn endless_comments_are_refused_at_the_limit_on_bytes() {
    let bytes = "line 32002, column 1: a proof has at most 256000000 bytes";
    // The first makes room for the heading, so that the limit falls at the end of a line.
    let comment = |number| "#".repeat(7999 - if number == 1 { HEADING.len() } else { 0 }) + "\n";
    assert_eq!(refusal(endless(comment)), bytes);
}
