//! What a title says of the game.
//!
//! `Wasp, deal 24` names a game, and `Wasp Lake regional` merely holds a name. The two are told
//! apart by the words around the name.

mod rule;
mod word;

use std::ops::Range;

use self::rule::Phrases;
pub(super) use self::rule::Rule;
use self::word::{CARD_WORDS, Word, denies, words};
use super::error::Span;
use super::game_name::Named;
use super::piece::Piece;
use super::variant::{ByVariant, Variant};
use super::wording::quoted;
use crate::Game;

const LONGEST_NAME: usize = 4;
/// Words that join a name to the rest of a sentence, so that it is no part of a longer name.
const LINKS: [&str; 12] =
    ["at", "be", "but", "for", "from", "in", "on", "that", "this", "to", "which", "with"];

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

/// A title that has been read.
#[derive(Clone, Debug)]
pub(super) struct Caption {
    pub(super) span: Span,
    /// Fit for a message.
    pub(super) quoted: String,
    pub(super) names: Vec<(Named, Weight)>,
    pub(super) rules: ByVariant<Option<Rule>>,
}

impl Caption {
    pub(super) fn of(title: Piece<'_>) -> Caption {
        let mut words = words(title.text);
        let phrases = Phrases::take(&mut words);
        let names = take_names(&mut words);
        let names: Vec<_> =
            names.into_iter().map(|(named, at)| (named, weigh(named, at, &words))).collect();
        let rules = phrases.read(&words, !names.is_empty());
        Caption { span: title.trimmed().span(), quoted: quoted(title.trimmed().text), names, rules }
    }

    /// The names that are meant as the game's.
    pub(super) fn stated(&self) -> impl Iterator<Item = (Named, Weight)> {
        self.names.iter().copied().filter(|&(_, weight)| weight > Weight::Mention)
    }

    /// The variants of which it speaks in this way.
    pub(super) fn variants(&self, how: Rule) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.rules[variant] == Some(how))
    }

    pub(super) fn speaks_of_rules(&self) -> bool {
        self.stated().next().is_some()
            || self.variants(Rule::Stated).chain(self.variants(Rule::Unclear)).next().is_some()
    }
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
