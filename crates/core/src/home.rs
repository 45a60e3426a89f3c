//! The cards that are home, and the few of them that a [`Setup`] lists.

use crate::{Build, Card, CardSet, Position, Rank, Rules, Setup, SetupError, Spot, Suit};

/// Whether the cards of a run that has gone home do not follow from its king.
pub(crate) fn has_mixed_runs(rules: Rules) -> bool {
    rules.removes_suits() && rules.description().build != Build::Suit
}

/// What [`Setup::home`] holds for a position, some of whose cards may be unknown.
pub(crate) fn listed(position: &Position, has_unknown_cards: bool) -> Vec<Card> {
    let home = position.home();
    match has_mixed_runs(position.rules()) {
        true if has_unknown_cards => home.iter().collect(),
        true => home.iter().filter(|card| card.is_king()).collect(),
        false => {
            let top = |suit| home.iter().filter(|card| card.suit() == suit).last();
            Suit::ALL.into_iter().filter_map(top).collect()
        }
    }
}

/// Refuses a list that cannot be what is home.
pub(crate) fn check_list(setup: &Setup) -> Result<(), SetupError> {
    let (rules, home) = (setup.rules, &setup.home);
    if !home.is_empty() && !rules.removes_suits() && !rules.builds_on_aces() {
        return Err(SetupError::NoRemoval(rules));
    }
    for (at, &card) in home.iter().enumerate().filter(|_| !has_mixed_runs(rules)) {
        if rules.removes_suits() && !card.is_king() {
            return Err(SetupError::NoWholeRuns(Spot::Home(at)));
        } else if home[..at].iter().any(|earlier| earlier.suit() == card.suit()) {
            return Err(SetupError::HomeTwice(card.suit(), Spot::Home(at)));
        }
    }
    Ok(())
}

/// The cards that the list names or implies, each with its entry.
pub(crate) fn entries(setup: &Setup) -> impl Iterator<Item = (Card, Spot)> {
    setup.home.iter().enumerate().flat_map(move |(at, &top)| {
        let is_implied = move |&rank: &Rank| {
            rank == top.rank() || rank < top.rank() && !has_mixed_runs(setup.rules)
        };
        Rank::all()
            .filter(is_implied)
            .map(move |rank| (Card::new(rank, top.suit()), Spot::Home(at)))
    })
}

/// All that is home. Of mixed runs, that includes what is `missing` elsewhere, if none is unknown.
pub(crate) fn cards(
    setup: &Setup,
    missing: CardSet,
    unknown: usize,
) -> Result<CardSet, SetupError> {
    let named: CardSet = entries(setup).map(|(card, _)| card).collect();
    if !has_mixed_runs(setup.rules) || named.is_empty() {
        return Ok(named);
    }
    let home = if unknown == 0 { named | missing } else { named };
    let of_rank = |rank| home.iter().filter(move |card| card.rank() == rank);
    let reds = |rank| of_rank(rank).filter(|card| card.suit().is_red()).count();
    let runs = named.iter().filter(|card| card.is_king()).count();
    let alternates = |(steps, rank): (usize, Rank)| {
        reds(rank) == if steps % 2 == 0 { reds(Rank::KING) } else { runs - reds(Rank::KING) }
    };
    let are_runs = Rank::all().all(|rank| of_rank(rank).count() == runs)
        && (setup.rules.description().build != Build::AlternateColour
            || Rank::all().rev().enumerate().all(alternates));
    match (are_runs, unknown) {
        (true, _) => Ok(home),
        (_, 0) => Err(SetupError::NoWholeRuns(Spot::Home(0))),
        _ => Err(SetupError::HomeUnknown(Spot::Home(0))),
    }
}
