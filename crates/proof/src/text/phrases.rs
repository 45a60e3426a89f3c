//! Reading one step.

use scorpion_core::{Card, CardSet, Column};

use super::MOST_STEPS;
use crate::{Exit, Facts, Place, Step, Stock};

/// A part of the line, and what is wrong with it.
pub(super) type Fault<'a> = (&'a str, String);

const FACTS: &str = "this is no fact; one reads like `5H on 7H`, `5H on <7H>`, `KS base`, \
    `KS base 2`, `5H loose`, `5H reserve`, `5H home`, `stock 3` or `7H clear`";
const EXITS: &str = "this is no move with its step; one reads like `5H -> 2`, `5H@empty -> 2`, \
    `5H@cell -> 2`, `KS@home -> 2`, `deal -> 2`, `deal on 7H -> 2` or `deal on empty -> 2`";

enum Fact {
    Place(Card, Place),
    Stock(u8),
    Clear(Card),
}

/// Reads the step that must have this number.
pub(super) fn step(line: &str, number: usize) -> Result<Step, Fault<'_>> {
    let (label, rest) = line.split_once(':').unwrap_or((line, ""));
    if whole_number(label.trim()) != Some(number) || label == line {
        return Err((
            label,
            format!("step {number} is due here, so the line must begin `{number}:`"),
        ));
    }
    let (facts, exits) = rest.split_once(';').unwrap_or((rest, ""));
    Ok(Step { facts: self::facts(facts)?, exits: self::exits(exits)? })
}

fn facts(text: &str) -> Result<Facts, Fault<'_>> {
    let (mut facts, mut clear) = (Facts::NONE, CardSet::EMPTY);
    for phrase in phrases(text) {
        match fact(phrase).ok_or_else(|| (phrase, FACTS.to_owned()))? {
            Fact::Place(card, _) if facts.place(card).is_some() => {
                return Err((phrase, format!("this step has given {card} a place already")));
            }
            Fact::Stock(_) if facts.stock.is_some() => {
                return Err((phrase, "this step has counted the stock already".to_owned()));
            }
            Fact::Place(card, place) => facts.state(card, place),
            Fact::Stock(left) => facts.stock = Some(Stock { left, clear: CardSet::EMPTY }),
            Fact::Clear(card) => clear.insert(card),
        }
    }
    match &mut facts.stock {
        Some(stock) => stock.clear = clear,
        None if clear.is_empty() => {}
        None => {
            return Err((
                text.trim(),
                "a step with a `clear` card must count the `stock`".to_owned(),
            ));
        }
    }
    Ok(facts)
}

fn exits(text: &str) -> Result<Vec<(Exit, u32)>, Fault<'_>> {
    let mut exits: Vec<(Exit, u32)> = Vec::new();
    for phrase in phrases(text) {
        let (exit, next) = exit(phrase).ok_or_else(|| (phrase, EXITS.to_owned()))?;
        if exits.iter().any(|&(listed, _)| listed == exit) {
            return Err((phrase, format!("this step has listed the move `{exit}` already")));
        }
        exits.push((exit, next));
    }
    Ok(exits)
}

fn phrases(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|_| !text.trim().is_empty())
}

/// A phrase's words, and empty ones after them. No right phrase has four.
fn words(phrase: &str) -> [&str; 4] {
    let mut words = phrase.split_whitespace();
    std::array::from_fn(|_| words.next().unwrap_or(""))
}

fn fact(phrase: &str) -> Option<Fact> {
    let [first, second, third, ""] = words(phrase) else { return None };
    let place = match (first, second, third) {
        ("stock", left, "") if !left.starts_with('0') => {
            let left = whole_number(left).filter(|&left| left <= Card::COUNT)?;
            return Some(Fact::Stock(left as u8));
        }
        (card, "clear", "") => return card.parse().ok().map(Fact::Clear),
        (_, "on", support) => match support.strip_prefix('<') {
            Some(hidden) => Place::OnFaceDown(hidden.strip_suffix('>')?.parse().ok()?),
            None => Place::On(support.parse().ok()?),
        },
        (_, "base", "") => Place::Base,
        (_, "base", column) => Place::BaseOf(Column::from_index(whole_number(column)? - 1)?),
        (_, "loose", "") => Place::Loose,
        (_, "reserve", "") => Place::Reserve,
        (_, "home", "") => Place::Home,
        _ => return None,
    };
    Some(Fact::Place(first.parse().ok()?, place))
}

fn exit(phrase: &str) -> Option<(Exit, u32)> {
    let (played, next) = phrase.split_once("->")?;
    let exit = match words(played) {
        ["deal", "", ..] => Exit::Deal,
        ["deal", "on", "empty", ""] => Exit::DealOnEmpty,
        ["deal", "on", card, ""] => Exit::DealOn(card.parse().ok()?),
        [word, "", ..] => match word.split_once('@') {
            None => Exit::Play(word.parse().ok()?),
            Some((card, "empty")) => Exit::ToEmpty(card.parse().ok()?),
            Some((card, "cell")) => Exit::ToCell(card.parse().ok()?),
            Some((card, "home")) => Exit::Home(card.parse().ok()?),
            Some(_) => return None,
        },
        _ => return None,
    };
    Some((exit, u32::try_from(whole_number(next.trim())? - 1).ok()?))
}

/// A number from 1 to the most steps, in digits alone.
fn whole_number(word: &str) -> Option<usize> {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    word.parse().ok().filter(|number| is_digits && (1..=MOST_STEPS).contains(number))
}
