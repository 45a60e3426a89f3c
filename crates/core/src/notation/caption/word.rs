//! The words of a title.

/// No title is longer, and the limit bounds the work.
const MOST_WORDS: usize = 40;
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
pub(super) const CARD_WORDS: [&str; 13] = [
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
const DENIALS: [&str; 7] = ["false", "like", "no", "not", "off", "unlike", "without"];

pub(super) struct Word {
    pub(super) text: String,
    /// Punctuation parts a title into clauses.
    pub(super) clause: usize,
    /// It is part of a name or of a rule, or the `No` of `No. 5`.
    pub(super) is_known: bool,
}

impl Word {
    pub(super) fn is_any_of(&self, list: &[&str]) -> bool {
        list.contains(&self.text.as_str())
    }

    pub(super) fn is_number(&self) -> bool {
        let digits = self.text.strip_prefix("ms").unwrap_or(&self.text);
        digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(super) fn is_year(&self) -> bool {
        self.text.parse().is_ok_and(|year: u16| (1970..2100).contains(&year))
    }

    /// Whether it leaves the meaning of the names and rules beside it as it is.
    pub(super) fn is_idle(&self) -> bool {
        self.is_known || self.is_number() || self.is_any_of(&FILLERS)
    }
}

pub(super) fn words(title: &str) -> Vec<Word> {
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

pub(super) fn denies(word: &Word) -> bool {
    !word.is_known && word.is_any_of(&DENIALS)
}
