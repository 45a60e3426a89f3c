//! What a title says of the variants.

use std::ops::Range;

use super::word::{CARD_WORDS, Word, denies};
use crate::notation::variant::{ByVariant, Variant};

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
/// These name the rule only after a word for dealing.
const WHEN_STUCK: [&[&str]; 4] =
    [&["when", "stuck"], &["if", "stuck"], &["until", "stuck"], &["unless", "stuck"]];
const DEALING: [&str; 5] = ["deal", "dealing", "deals", "dealt", "stock"];
/// The other words of `and the stock may be dealt only when stuck`.
const AROUND_DEALING: [&str; 8] = ["and", "be", "can", "is", "may", "only", "the", "with"];

/// How a title speaks of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Rule {
    Stated,
    /// Its words are there, as in `Everything in place`.
    Mention,
    /// It may mean the variant or the opposite.
    Unclear,
}

/// Where the words for each variant stand in a title.
pub(super) struct Phrases(ByVariant<Option<Range<usize>>>);

impl Phrases {
    pub(super) fn take(words: &mut [Word]) -> Phrases {
        Phrases(ByVariant::from_fn(|variant| match variant {
            Variant::InPlace => take_phrase(words, &IN_PLACE),
            Variant::DealWhenStuck => take_when_stuck(words),
        }))
    }

    /// What the phrases mean among their neighbours.
    pub(super) fn read(&self, words: &[Word], names_a_game: bool) -> ByVariant<Option<Rule>> {
        ByVariant::from_fn(|variant| self.rule(variant, words, names_a_game))
    }

    fn rule(&self, variant: Variant, words: &[Word], names_a_game: bool) -> Option<Rule> {
        let at = self.0[variant].clone()?;
        let (phrase, own) = (&words[at.clone()], words[at.start].clause);
        let others = Variant::ALL.into_iter().filter(|&other| other != variant);
        let others = others.filter_map(|other| Some(self.0[other].as_ref()?.start));
        let clause = || words.iter().filter(|word| word.clause == own);

        // The `no` of `in place: no` follows by itself, or ends the part on this variant.
        let next = others.clone().filter(|&start| start > at.start).min();
        let ends_part = |word: &&Word| next.is_none_or(|next| word.clause < words[next].clause);
        let last = words[at.end..].iter().rfind(ends_part);
        let following = words.chunk_by(|a, b| a.clause == b.clause).find(|it| it[0].clause > own);
        let answer = following.filter(|clause| clause.len() == 1).unwrap_or_default();
        let is_denied = clause().chain(answer).chain(last).any(denies);
        let is_plain =
            clause().all(|word| word.is_idle() || denies(word) || word.is_any_of(&CARD_WORDS));
        let shares_clause = others.into_iter().any(|start| words[start].clause == own);

        if variant == Variant::DealWhenStuck && !is_forthright(phrase) {
            return Some(Rule::Unclear);
        }
        let is_about_play = variant == Variant::DealWhenStuck
            || clause().any(|word| word.text == "played" || word.is_any_of(&CARD_WORDS));
        match (is_plain, is_denied) {
            (true, false) => Some(Rule::Stated),
            (true, true) if shares_clause => Some(Rule::Unclear),
            (true, true) => None,
            _ if names_a_game || is_about_play => Some(Rule::Unclear),
            _ => Some(Rule::Mention),
        }
    }
}

/// Finds one of the phrases.
fn take_phrase(words: &mut [Word], phrases: &[&[&str]]) -> Option<Range<usize>> {
    let at = phrases.iter().find_map(|phrase| {
        let spells = |run: &[Word]| run.iter().map(|word| &word.text).eq(phrase.iter());
        words.windows(phrase.len()).position(spells).map(|start| start..start + phrase.len())
    })?;
    words[at.clone()].iter_mut().for_each(|word| word.is_known = true);
    Some(at)
}

/// Finds `when stuck` or the like, with the words on dealing that lead up to it.
fn take_when_stuck(words: &mut [Word]) -> Option<Range<usize>> {
    let Some(end) = take_phrase(words, &WHEN_STUCK) else {
        return take_phrase(words, &[&["dealwhenstuck"]]);
    };
    let (clause, before) = (words[end.start].clause, &mut words[..end.start]);
    before.iter().find(|word| word.is_any_of(&DEALING))?;
    let leads_up = |word: &&mut Word| {
        word.clause == clause && (word.is_any_of(&DEALING) || word.is_any_of(&AROUND_DEALING))
    };
    let mut start = end.start;
    for word in before.iter_mut().rev().take_while(leads_up) {
        (word.is_known, start) = (true, start - 1);
    }
    Some(start..end.end)
}

/// Whether a phrase says by itself that the deal waits. With `until` or `unless`, it takes a denial
/// to say so, and in `deal 24, when stuck` the deal is another matter.
fn is_forthright(phrase: &[Word]) -> bool {
    let holds = |list: &[&str]| phrase.iter().any(|word| word.is_any_of(list));
    holds(&["dealwhenstuck"]) || holds(&DEALING) && !holds(&["until", "unless"])
}
