//! The files in `fixtures/`, read independently of the product's own readers.

use std::path::PathBuf;

use scorpion_core::{Card, Game, Move, Position, Rules, Setup, Slot};
use serde::Deserialize;

/// The path of a file in `fixtures/`.
pub fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "..", "..", "fixtures", name].iter().collect()
}

/// The content of a text file in `fixtures/`.
pub fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).expect("the fixture is readable")
}

/// The records of a JSON-lines file in `fixtures/`.
pub fn records(name: &str) -> Vec<Record> {
    let parse = |line| serde_json::from_str(line).expect("the fixture holds records");
    text(name).lines().map(parse).collect()
}

/// Every position of `open` that was bred to be hard for some search.
pub fn hard() -> Vec<Record> {
    let files = ["open-hard.jsonl", "open-bred.jsonl", "open-bred-more.jsonl"];
    files.into_iter().flat_map(records).collect()
}

/// Every recorded position of `open`.
pub fn open() -> Vec<Record> {
    [hard(), records("open-bred-submission.jsonl"), records("open.jsonl")].concat()
}

/// A position, with what is known about it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Record {
    /// What sort of position this is.
    #[serde(alias = "case")]
    pub kind: String,
    /// The number of the deal that the position comes from.
    pub deal: Option<String>,
    /// Whether the game is won, after the moves if there are any.
    pub won: bool,
    /// The position after the one move.
    pub after: Option<Box<Record>>,
    legal: serde_json::Value,
    #[serde(rename = "move")]
    one_move: Option<String>,
    verdict: String,
    game: String,
    in_place: bool,
    deal_when_stuck: bool,
    columns: Vec<Vec<String>>,
    stock: Vec<String>,
    reserves: Vec<String>,
    cells: Vec<Option<String>>,
    home: Vec<String>,
    #[serde(alias = "history")]
    moves: Vec<String>,
}

impl Record {
    /// Whether the position is known to be a win.
    pub fn is_win(&self) -> bool {
        self.verdict == "win"
    }

    /// In rule cases: whether all the moves are legal.
    pub fn is_legal(&self) -> bool {
        self.legal == true
    }

    /// Every legal move, where the record lists them.
    pub fn legal_moves(&self) -> Vec<Move> {
        let texts = self.legal.as_array().expect("a list of moves").iter();
        texts
            .map(|text| text.as_str().and_then(|text| text.parse().ok()).expect("a move"))
            .collect()
    }

    /// The record's line or one move, or a save's history.
    pub fn moves(&self) -> Vec<Move> {
        self.moves.iter().chain(&self.one_move).map(|text| text.parse().expect("a move")).collect()
    }

    /// The position.
    pub fn position(&self) -> Position {
        let game = Game::ALL.iter().find(|game| game.name() == self.game).expect("a game");
        let rules = Rules::from(*game).with_in_place(self.in_place);
        let mut setup = Setup::new(rules.with_deal_when_stuck(self.deal_when_stuck));
        setup.columns = self
            .columns
            .iter()
            .map(|cards| cards.iter().map(|text| slot(text)).collect())
            .collect();
        setup.stock = self.stock.iter().map(|text| Some(card(text))).collect();
        setup.reserves = self.reserves.iter().map(|text| card(text)).collect();
        setup.cells = self.cells.iter().map(|cell| cell.as_deref().map(card)).collect();
        // A suit's letter alone stands for its king.
        setup.home = self.home.iter().map(|text| card(&format!("{text:K>2}"))).collect();
        known(&setup)
    }
}

/// One of the contest's two samples, numbered from 1.
pub fn sample(number: usize) -> Position {
    let mut setup = Setup::new(Game::Open);
    let column = |line: &str| line.split(' ').skip(1).map(slot).collect();
    setup.columns = text(&format!("sample-{number}.txt")).lines().map(column).collect();
    known(&setup)
}

/// A position as tests draw it: columns are parted by `/`, and `KH-9H` is a run.
pub fn drawn(rules: impl Into<Rules>, columns: &str, stock: &str) -> Position {
    let slots = |word: &str| match word.split_once('-').map(|(high, low)| (card(high), card(low))) {
        Some((high, low)) => {
            let lower = |card: &Card| card.next_lower().filter(|_| *card != low);
            std::iter::successors(Some(high), lower).map(Slot::Up).collect()
        }
        None => vec![slot(word)],
    };
    let mut setup = Setup::new(rules);
    setup.columns =
        columns.split('/').map(|text| text.split_whitespace().flat_map(slots).collect()).collect();
    setup.stock = stock.split_whitespace().map(|word| Some(card(word))).collect();
    known(&setup)
}

/// The position that a valid setup with no unknown cards describes.
pub fn known(setup: &Setup) -> Position {
    setup.validate().expect("a valid setup").position().expect("no unknown cards").clone()
}

fn card(text: &str) -> Card {
    text.trim_matches(['<', '>']).parse().expect("a card")
}

fn slot(text: &str) -> Slot {
    if text.starts_with('<') { Slot::Down(card(text)) } else { Slot::Up(card(text)) }
}
