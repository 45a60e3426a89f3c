//! Which of a save's piles is which.

use scorpion_core::{Column, Game, Goal, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pile {
    Stock,
    Foundation,
    Column(Column),
    Cell,
    Reserve,
}

/// A game's piles, in PySolFC's order.
#[derive(Clone, Debug)]
pub(super) struct Order(Vec<Pile>);

impl Order {
    pub(super) fn of(game: Game) -> Order {
        let (rules, words) = (game.rules(), game.in_pysolfc().map_or("", |(_, words)| words));
        let piles = |word| match word {
            "stock" => vec![Pile::Stock],
            "home" if rules.description().goal != Goal::InPlace => {
                vec![Pile::Foundation; Suit::ALL.len()]
            }
            "columns" => {
                (0..rules.columns()).filter_map(Column::from_index).map(Pile::Column).collect()
            }
            "cells" => vec![Pile::Cell; rules.cell_count()],
            "reserves" => vec![Pile::Reserve; rules.reserve_count()],
            _ => Vec::new(),
        };
        Order(words.split_whitespace().flat_map(piles).collect())
    }

    pub(super) fn piles(&self) -> &[Pile] {
        &self.0
    }
}
