//! What a title says of the game.
//!
//! A title is plain if it has only names, rules and fillers, as `Wasp in place, deal 24` has.
//! Nothing is made of any other: it is only known what it mentions.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::error::Span;
use super::game_name::{squeezed, titles};
use super::piece::Piece;
use super::variant::{ByVariant, Variant};
use super::wording::quoted;
use crate::{DealNumber, Game, relatives};

/// The most words in a term.
const LONGEST: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Game(Game),
    Relative(&'static str),
    Stated(Variant),
    /// It takes a key to tell whether the variant is meant.
    Mentioned(Variant),
    /// It tells of a rule that no key sets.
    OtherRule,
    Filler,
}

const TERMS: [(Term, &str); 6] = [
    (Term::Stated(Variant::InPlace), "in place, no removal, without removal, aisleriot"),
    (
        Term::Stated(Variant::DealWhenStuck),
        "deal when stuck, deal if stuck, deal only when stuck, stock when stuck, stock only if \
         stuck, stock only when stuck",
    ),
    (Term::Mentioned(Variant::InPlace), "maybe in place, removal, remove, removed"),
    (
        Term::Mentioned(Variant::DealWhenStuck),
        "should I deal when stuck, when stuck, if stuck, until stuck, unless stuck, deal when, \
         deal only, deal if, stock",
    ),
    (
        Term::OtherRule,
        "rule, ruleset, variant, variation, suit, colour, color, build, building, empty, space, \
         any card, kings only, wrap, wraparound, cell, foundation, redeal, goal, relaxed, \
         face down, face up",
    ),
    (
        Term::Filler,
        "a, after, and, deal, game, move, ms, my, number, patience, played, PySol, PySolFC, seed, \
         solitaire, stuck in, the, true, yes",
    ),
];

/// A title that has been read.
#[derive(Clone, Debug, Default)]
pub(super) struct Caption {
    pub(super) span: Span,
    /// Fit for a message.
    pub(super) quoted: String,
    pub(super) games: Vec<Game>,
    pub(super) relative: Option<&'static str>,
    /// It starts as the title of a house does: `house rules (Kitchen Scorpion)`.
    pub(super) is_house: bool,
    pub(super) deal: Option<DealNumber>,
    /// For each variant that it mentions, whether it does so in the words that state it.
    pub(super) variants: ByVariant<Option<bool>>,
    pub(super) has_other_rule: bool,
    pub(super) is_plain: bool,
}

impl Caption {
    pub(super) fn of(title: Piece<'_>) -> Caption {
        let (span, quoted) = (title.trimmed().span(), quoted(title.trimmed().text));
        let mut caption = Caption { span, quoted, is_plain: true, ..Caption::default() };
        let after_house = after_house(title);
        caption.is_house = after_house.is_some();
        let title = after_house.unwrap_or(title);
        let words = words(title.text);
        let mut rest = &words[..];
        while let [first, ..] = rest {
            let (term, length) = next_term(rest);
            let ends_in_two = rest[length - 1] == "2";
            rest = &rest[length..];
            let next = rest.first().map(String::as_str);
            // Whose is the 2 of `Wasp 2 moves` and `Wasp 2/3/2024`?
            let is_count = next.is_some_and(|next| next == "move" || next.parse::<u128>().is_ok());
            caption.is_plain &= !(term.is_some() && ends_in_two && is_count);
            match term {
                Some(Term::Game(game)) if may_be_a_place(&game) && next == Some("regional") => {}
                Some(Term::Game(game)) => caption.games.push(game),
                Some(Term::Relative(_)) if next == Some("regional") => {}
                Some(Term::Relative(name)) => caption.relative = Some(name),
                Some(Term::Stated(variant)) => caption.variants[variant] = Some(true),
                Some(Term::Mentioned(variant)) => caption.variants[variant] = Some(false),
                Some(Term::OtherRule) => (caption.has_other_rule, caption.is_plain) = (true, false),
                Some(Term::Filler) => {}
                // The `s` of `Tuesday's` is an empty word.
                None => {
                    caption.is_plain &= first.bytes().all(|it| it == b',' || it.is_ascii_digit())
                        || next == Some("")
                }
            }
        }
        let lower = title.text.to_lowercase();
        caption.deal =
            lower.split("deal ").skip(1).find_map(|rest| rest.split(", ").next()?.parse().ok());
        // `Golf solitaire` is some game, though not one that is known.
        let is_of_a_game = words.iter().any(|word| word == "solitaire" || word == "patience");
        caption.has_other_rule |= is_of_a_game && !caption.is_plain && !caption.speaks_of_rules();
        caption
    }

    pub(super) fn states(&self, variant: Variant) -> bool {
        self.is_plain && self.variants[variant] == Some(true)
    }

    pub(super) fn mentions_a_rule(&self) -> bool {
        self.has_other_rule || self.variants != ByVariant::default()
    }

    pub(super) fn speaks_of_rules(&self) -> bool {
        !self.games.is_empty() || self.relative.is_some() || self.is_house || self.mentions_a_rule()
    }
}

/// Whether the name can mean only this game: `Scorpion` is also the family's, and `open` a word.
pub(super) fn is_exact(game: &Game) -> bool {
    !matches!(game, Game::Open | Game::Scorpion)
}

/// Most of the family is named after places, where contests are held too.
pub(super) fn may_be_a_place(game: &Game) -> bool {
    is_exact(game)
        && !matches!(game, Game::ScorpionII | Game::Wasp | Game::WaspII | Game::ThreeBlindMice)
}

/// What follows `house rules` and their name, which may have any words.
pub(super) fn after_house(title: Piece<'_>) -> Option<Piece<'_>> {
    const START: &str = "house rules";
    let (start, rest) = title.trimmed().text.split_at_checked(START.len())?;
    let rest = start.eq_ignore_ascii_case(START).then(|| title.part(rest))?;
    let name_end = rest.without_comment().text.rfind(')').filter(|_| rest.text.starts_with(" ("));
    Some(name_end.map_or(rest, |at| rest.part(&rest.text[at + 1..])))
}

/// The longest term that the words start with, and the number of its words.
fn next_term(words: &[String]) -> (Option<Term>, usize) {
    static KNOWN: LazyLock<HashMap<String, Term>> = LazyLock::new(|| {
        let games =
            titles().map(|(it, game)| (it.trim_end_matches(" Solitaire"), Term::Game(game)));
        let relatives = relatives::all().map(|name| (name, Term::Relative(name)));
        let terms = TERMS.iter().flat_map(|&(term, all)| all.split(", ").map(move |it| (it, term)));
        let spelt = |(text, term)| (squeezed(&self::words(text).concat()), term);
        games.chain(relatives).chain(terms).map(spelt).collect()
    });
    let term_of = |length: usize| {
        let run = Some(words[..length].concat()).filter(|run| !run.contains(','))?;
        Some((Some(*KNOWN.get(&squeezed(&run))?), length))
    };
    (1..=LONGEST.min(words.len())).rev().find_map(term_of).unwrap_or((None, 1))
}

/// In lower case and without a last `s`, with a comma for each mark that ends a name.
fn words(title: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (at, c) in title.char_indices() {
        let after = &title[at + c.len_utf8()..];
        let is_digit = |c: char| c.is_ascii_digit();
        match c {
            // The `#` of `Deal #24` starts no comment.
            '#' if !after.trim_start_matches([' ', 'm', 's']).starts_with(is_digit) => break,
            '#' | ',' | ':' | ';' | '(' | '[' | '.' => spaced += " , ",
            '-' if after.starts_with(' ') => spaced += " , ",
            _ if c.is_alphanumeric() => spaced.extend(c.to_lowercase()),
            _ => spaced.push(' '),
        }
        // As in `inPlace` and `wasp2`.
        if c.is_lowercase() && after.starts_with(char::is_uppercase)
            || is_digit(c) != after.starts_with(is_digit)
        {
            spaced.push(' ');
        }
    }
    spaced.split_whitespace().map(|word| word.strip_suffix('s').unwrap_or(word).into()).collect()
}
