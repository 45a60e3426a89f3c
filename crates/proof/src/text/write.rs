//! Writing a proof.

use std::fmt;

use scorpion_core::{Card, Move};

use super::{HEADING, VERSION};
use crate::{Exit, Facts, Place, Proof, Step};

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} {VERSION}")?;
        self.steps.iter().zip(1..).try_for_each(|(step, number)| writeln!(f, "{number}:{step}"))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = " ";
        let mut phrase = |f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>| {
            write!(f, "{}{text}", std::mem::replace(&mut gap, ", "))
        };
        for (card, place) in by_suit(&self.facts) {
            match place {
                Place::On(support) => phrase(f, format_args!("{card} on {support}")),
                Place::OnFaceDown(support) => phrase(f, format_args!("{card} on <{support}>")),
                Place::Base => phrase(f, format_args!("{card} base")),
                Place::BaseOf(column) => phrase(f, format_args!("{card} base {column}")),
                Place::Loose => phrase(f, format_args!("{card} loose")),
                Place::Reserve => phrase(f, format_args!("{card} reserve")),
                Place::Home => phrase(f, format_args!("{card} home")),
            }?;
        }
        if let Some(stock) = self.facts.stock {
            phrase(f, format_args!("stock {}", stock.left))?;
            stock.clear.iter().try_for_each(|card| phrase(f, format_args!("{card} clear")))?;
        }
        for (at, (exit, next)) in self.exits.iter().enumerate() {
            write!(f, "{} {exit} -> {}", if at == 0 { ';' } else { ',' }, u64::from(*next) + 1)?;
        }
        Ok(())
    }
}

/// Each suit from its king down, so that a card comes next to the cards that it waits for.
fn by_suit(facts: &Facts) -> Vec<(Card, Place)> {
    let mut places: Vec<_> = facts.places().collect();
    places.sort_by_key(|(card, _)| (card.suit(), std::cmp::Reverse(card.rank())));
    places
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Exit::Play(card) => write!(f, "{card}"),
            Exit::ToEmpty(card) => write!(f, "{card}@empty"),
            Exit::ToCell(card) => write!(f, "{}", Move::Cell(card)),
            Exit::Home(card) => write!(f, "{}", Move::Home(card)),
            Exit::Deal => f.write_str("deal"),
            Exit::DealOn(card) => write!(f, "deal on {card}"),
            Exit::DealOnEmpty => f.write_str("deal on empty"),
        }
    }
}
