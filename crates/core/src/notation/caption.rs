//! What a title says of the game.
//!
//! `Wasp, deal 24` names a game, and `Wasp Lake regional` merely holds a name. The two are told
//! apart by the words around the name.

use std::ops::Range;

use super::error::Span;
use super::game_name::Named;
use super::piece::Piece;
use super::wording::quoted;
use crate::Game;

/// No title is longer, and the limit bounds the work.
const MOST_WORDS: usize = 40;
const LONGEST_NAME: usize = 4;
/// Words that may stand beside a name and leave it the name of the game, as numbers do.
const FILLERS: [&str; 24] = [
    "a",
    "after",
    "deal",
    "game",
    "i",
    "is",
    "move",
    "moves",
    "my",
    "no",
    "nr",
    "number",
    "of",
    "patience",
    "played",
    "playing",
    "pysol",
    "pysolfc",
    "seed",
    "solitaire",
    "the",
    "this",
    "true",
    "yes",
];
/// Words that make the name before them a game's, whatever else the title holds.
const CARD_WORDS: [&str; 13] = [
    "board",
    "deal",
    "deals",
    "game",
    "games",
    "layout",
    "patience",
    "position",
    "puzzle",
    "rules",
    "solitaire",
    "suits",
    "variant",
];
/// Words that join a name to the rest of a sentence, so that it is no part of a longer name.
const LINKS: [&str; 12] =
    ["at", "be", "but", "for", "from", "in", "on", "that", "this", "to", "which", "with"];
const DENIALS: [&str; 7] = ["false", "like", "no", "not", "off", "unlike", "without"];
const IN_PLACE: [&[&str]; 8] = [
    &["in", "place"],
    &["inplace"],
    &["no", "removal"],
    &["no", "removals"],
    &["without", "removal"],
    &["not", "removed"],
    &["suits", "stay"],
    &["aisleriot"],
];
/// After a word for dealing, a rule that other programs offer and this one does not.
const WHEN_STUCK: [&[&str]; 3] = [&["when", "stuck"], &["if", "stuck"], &["until", "stuck"]];
const DEALING: [&str; 5] = ["deal", "dealing", "deals", "dealt", "stock"];

/// How surely a name in a title is that of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// `Wasp Lake regional`
    Mention,
    /// `Tuesday's Wasp game`, or `Wasp, from the paper`
    Part,
    /// `Wasp, deal 24`
    Whole,
}

/// What a title says of the rules, besides the game's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    InPlace,
    /// The words for in place are there, as in `Everything in place`.
    Mention,
    /// It may mean in place or the opposite.
    Unclear,
    NotPlayed,
}

/// A title that has been read.
#[derive(Clone, Debug)]
pub(super) struct Caption {
    pub(super) span: Span,
    /// Fit for a message.
    pub(super) quoted: String,
    pub(super) names: Vec<(Named, Weight)>,
    pub(super) rule: Option<Rule>,
}

struct Word {
    text: String,
    /// Punctuation parts a title into clauses.
    clause: usize,
    /// It is part of a name or of a rule, or the `No` of `No. 5`.
    is_known: bool,
}

impl Word {
    fn is_any_of(&self, list: &[&str]) -> bool {
        list.contains(&self.text.as_str())
    }

    fn is_number(&self) -> bool {
        let digits = self.text.strip_prefix("ms").unwrap_or(&self.text);
        digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn is_year(&self) -> bool {
        self.text.parse().is_ok_and(|year: u16| (1970..2100).contains(&year))
    }

    /// Whether it leaves the meaning of the names and rules beside it as it is.
    fn is_idle(&self) -> bool {
        self.is_known || self.is_number() || self.is_any_of(&FILLERS)
    }
}

impl Caption {
    pub(super) fn of(title: Piece<'_>) -> Caption {
        let mut words = words(title.text);
        let in_place = take_phrase(&mut words, &IN_PLACE);
        let other_rule = take_phrase(&mut words, &WHEN_STUCK)
            .filter(|&at| words[..at].iter().any(|word| word.is_any_of(&DEALING)));
        let names = take_names(&mut words);
        let names: Vec<_> =
            names.into_iter().map(|(named, at)| (named, weigh(named, at, &words))).collect();
        let rule = match (other_rule, in_place) {
            (Some(_), _) => Some(Rule::NotPlayed),
            (None, Some(at)) => in_place_rule(at, &words, !names.is_empty()),
            (None, None) => None,
        };
        Caption { span: title.trimmed().span(), quoted: quoted(title.trimmed().text), names, rule }
    }

    /// The names that are meant as the game's.
    pub(super) fn stated(&self) -> impl Iterator<Item = (Named, Weight)> {
        self.names.iter().copied().filter(|&(_, weight)| weight > Weight::Mention)
    }

    pub(super) fn speaks_of_rules(&self) -> bool {
        self.stated().next().is_some() || self.rule.is_some_and(|rule| rule != Rule::Mention)
    }
}

fn words(title: &str) -> Vec<Word> {
    // The `#` of `Deal #24` starts no comment.
    let starts_comment = |at: usize| !title[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let comment = title.match_indices('#').map(|(at, _)| at).find(|&at| starts_comment(at));
    let sentences = title[..comment.unwrap_or(title.len())].split(". ");
    let parts = sentences.flat_map(|sentence| sentence.split(" - "));
    let clauses = parts.flat_map(|part| part.split(|c| ",;:!?#()[]|/\t".contains(c)));
    let words = clauses.enumerate().flat_map(|(clause, text)| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(move |word| Word { text: word.to_lowercase(), clause, is_known: false })
    });
    let mut words: Vec<_> = words.take(MOST_WORDS).collect();
    for at in 1..words.len() {
        words[at - 1].is_known = words[at - 1].text == "no" && words[at].is_number();
    }
    words
}

/// Finds one of the phrases, and gives the place of its first word.
fn take_phrase(words: &mut [Word], phrases: &[&[&str]]) -> Option<usize> {
    let (at, length) = phrases.iter().find_map(|phrase| {
        let spells = |run: &[Word]| run.iter().map(|word| &word.text).eq(phrase.iter());
        Some((words.windows(phrase.len()).position(spells)?, phrase.len()))
    })?;
    words[at..at + length].iter_mut().for_each(|word| word.is_known = true);
    Some(at)
}

/// Finds the names from left to right, each as long as it can be.
fn take_names(words: &mut [Word]) -> Vec<(Named, Range<usize>)> {
    let (mut names, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let name_up_to = |end: usize| {
            let run = &words[start..end];
            // The 2 of `Wasp, 2 moves played` is no part of a name.
            if run.iter().any(|word| word.clause != run[0].clause && word.is_number()) {
                return None;
            }
            // Nor is that of `Wasp 2 moves played`, or of `Wasp 2/3/2024`.
            let (last, rest) = (&words[end - 1], &words[end..]);
            let counts =
                rest.first().is_some_and(|next| next.text == "moves" && next.clause == last.clause);
            let dates = rest.get(..2).is_some_and(|next| next.iter().all(Word::is_number));
            if last.is_number() && (counts || dates) {
                return None;
            }
            let name: String = run.iter().map(|word| word.text.as_str()).collect();
            Named::of(&name).map(|named| (named, start..end))
        };
        match (start + 1..=words.len().min(start + LONGEST_NAME)).rev().find_map(name_up_to) {
            Some((named, at)) => {
                start = at.end;
                words[at.clone()].iter_mut().for_each(|word| word.is_known = true);
                names.push((named, at));
            }
            None => start += 1,
        }
    }
    names
}

fn weigh(named: Named, at: Range<usize>, words: &[Word]) -> Weight {
    let (first, last) = (&words[at.start], &words[at.end - 1]);
    let clause = || words.iter().filter(|word| word.clause == first.clause);
    let before = &words[..at.start];
    if before.iter().any(|word| word.clause == first.clause && denies(word)) {
        return Weight::Mention;
    }
    let is_about_cards = |word: &Word| word.is_idle() || word.is_any_of(&CARD_WORDS);
    let next = words.get(at.end).filter(|word| word.clause == last.clause);
    let previous = before.last().filter(|word| word.clause == first.clause);
    let opens_clause = before.iter().filter(|word| word.clause == first.clause).all(is_about_cards);
    // `Stuck in Wasp`, but not `Scorpion, easier in Wasp`.
    let is_the_topic = previous.is_some_and(|word| word.is_any_of(&["in", "this", "with"]))
        && !before.iter().any(|word| word.is_known);
    let stands_free =
        (opens_clause || is_the_topic) && next.is_none_or(|word| word.is_any_of(&LINKS));
    match (named, named.is_everyday()) {
        // `Open 2019` is a contest, and `Alaska 2019` may be one.
        (Named::Game(Game::Open), _) if next.is_some_and(Word::is_number) => Weight::Mention,
        (Named::Game(_), true) if words.iter().all(Word::is_idle) => Weight::Whole,
        (Named::Game(_), true) => Weight::Mention,
        (_, true) if words.iter().all(is_about_cards) && words.iter().any(Word::is_year) => {
            Weight::Part
        }
        _ if words.iter().all(is_about_cards) => Weight::Whole,
        (_, true)
            if next.is_some_and(|word| word.is_any_of(&["deal", "patience", "solitaire"])) =>
        {
            Weight::Part
        }
        (_, true) => Weight::Mention,
        _ if stands_free || clause().all(is_about_cards) => Weight::Part,
        _ if [Some(last), next].iter().flatten().any(|w| w.is_any_of(&CARD_WORDS)) => Weight::Part,
        _ => Weight::Mention,
    }
}

fn denies(word: &Word) -> bool {
    !word.is_known && word.is_any_of(&DENIALS)
}

/// What the words for in place, which start `at` a word, mean among their neighbours.
fn in_place_rule(at: usize, words: &[Word], names_a_game: bool) -> Option<Rule> {
    let clause = || words.iter().filter(|word| word.clause == words[at].clause);
    let mut near = words.iter().enumerate().filter(|(place, word)| {
        word.clause == words[at].clause || *place > at && place + 1 == words.len()
    });
    let is_plain =
        clause().all(|word| word.is_idle() || denies(word) || word.is_any_of(&CARD_WORDS));
    let is_about_play = clause().any(|word| word.text == "played" || word.is_any_of(&CARD_WORDS));
    match (is_plain, near.any(|(_, word)| denies(word))) {
        (true, false) => Some(Rule::InPlace),
        (true, true) => None,
        _ if names_a_game || is_about_play => Some(Rule::Unclear),
        _ => Some(Rule::Mention),
    }
}
