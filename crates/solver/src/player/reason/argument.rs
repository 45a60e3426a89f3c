//! A short part of a [`Deadlock`], in words.

use std::fmt;

use scorpion_core::{Card, CardSet, Position};

use crate::player::deadlock::{Deadlock, Obstacle, Wait, Whereabouts};

/// A deadlock with one clause for each card. It is displayed as a sentence with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Argument {
    clauses: Vec<Clause>,
    fills_the_columns: bool,
    fills_the_cells: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Clause {
    card: Card,
    obstacle: Obstacle,
    hold: Option<Hold>,
}

/// What keeps a card from going home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hold {
    /// Of a king: a card that spoils its run.
    Spoiler(Card),
    Lower(Card),
    /// This card lies on it.
    Cover(Card),
    LowerUnder(Card, Card),
}

impl Argument {
    /// As few cards as can be found quickly.
    pub(super) fn of(deadlock: &Deadlock, position: &Position) -> Argument {
        let mut fewest: Option<Vec<Wait>> = None;
        for first in deadlock.astray.iter() {
            let most = fewest.as_ref().map_or(Card::COUNT, |waits| waits.len() - 1);
            fewest = closure(&deadlock.waits, first, most).or(fewest);
        }
        let waits = fewest.unwrap_or_default();
        let cards: CardSet = waits.iter().map(|wait| wait.card).collect();
        let clause = |&Wait { card, obstacle, holders, .. }: &Wait| {
            let holder = holders.and_then(|holders| (holders & cards).iter().next());
            Clause { card, obstacle, hold: holder.map(|holder| Hold::of(card, holder, position)) }
        };
        Argument {
            clauses: waits.iter().map(clause).collect(),
            fills_the_columns: deadlock.bases.is_some_and(|bases| (bases - cards).is_empty()),
            fills_the_cells: !position.cells().is_empty(),
        }
    }

    pub(super) fn cards(&self) -> CardSet {
        self.clauses.iter().map(|clause| clause.card).collect()
    }
}

/// A wait for a card, and in turn for each that is awaited, unless that takes more than `most`.
fn closure(all: &[Wait], first: Card, most: usize) -> Option<Vec<Wait>> {
    let (mut waits, mut open) = (Vec::<Wait>::new(), vec![first]);
    let mut named = CardSet::from_iter([first]);
    let unmet = |wait: &Wait, named: CardSet| wait.holders.filter(|&it| (it & named).is_empty());
    let cheapest = |cards: CardSet, named: CardSet| {
        all.iter().filter(|wait| cards.contains(wait.card)).min_by_key(|wait| {
            let with_it = named | wait.awaited | CardSet::from_iter([wait.card]);
            with_it.len() + usize::from(unmet(wait, with_it).is_some())
        })
    };
    // Holders come last, because a card that is named for another cause often serves.
    while let Some(cards) = (open.pop().map(|card| CardSet::from_iter([card])))
        .or_else(|| waits.iter().find_map(|wait| unmet(wait, named)))
    {
        let wait = *cheapest(cards, named)?;
        named.insert(wait.card);
        open.extend((wait.awaited - named).iter());
        named |= wait.awaited;
        if named.len() > most {
            return None;
        }
        waits.push(wait);
    }
    Some(waits)
}

impl Hold {
    fn of(card: Card, holder: Card, position: &Position) -> Hold {
        let comes_first = |other: &Card| other.suit() == card.suit() && *other <= card;
        let pile = std::iter::successors(position.under(holder), |&it| position.under(it));
        match pile.into_iter().find(comes_first) {
            _ if position.rules().removes_suits() => Hold::Spoiler(holder),
            _ if holder != card && comes_first(&holder) => Hold::Lower(holder),
            Some(lower) if lower != card => Hold::LowerUnder(lower, holder),
            _ => Hold::Cover(holder),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match (self.fills_the_columns, self.fills_the_cells) {
            (true, true) => "no column or cell can be emptied, and ",
            (true, false) => "no column can be emptied, and ",
            (false, true) => "no cell can be emptied, and ",
            (false, false) => "",
        })?;
        f.write_str("none of these cards can be the first to move")?;
        for (at, clause) in self.clauses.iter().enumerate() {
            write!(f, "{} {clause}", if at == 0 { ':' } else { ';' })?;
        }
        Ok(())
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.card)?;
        match self.obstacle {
            Obstacle::FaceDownUnder(cover) => write!(f, "is face down under {cover}"),
            Obstacle::Needs(target, whereabouts) => {
                write!(f, "needs {target}, which ")?;
                match whereabouts {
                    Whereabouts::Under(cover) => write!(f, "lies under {cover}"),
                    Whereabouts::Reserve => f.write_str("is in a reserve"),
                    Whereabouts::Cell => f.write_str("is in a cell"),
                    Whereabouts::SameColumn => f.write_str("is in the pile that it would carry"),
                    Whereabouts::Unknown => f.write_str("is face down"),
                }
            }
            Obstacle::NoColumn => f.write_str("needs an empty column"),
            Obstacle::IsBase => f.write_str("is a base"),
        }?;
        let Some(hold) = self.hold else { return Ok(()) };
        f.write_str(", and cannot go home ")?;
        match hold {
            Hold::Spoiler(other) => write!(f, "before {other} has moved"),
            Hold::Lower(lower) => write!(f, "before {lower}"),
            Hold::Cover(cover) => write!(f, "from under {cover}"),
            Hold::LowerUnder(lower, cover) => write!(f, "before {lower}, which lies under {cover}"),
        }
    }
}
