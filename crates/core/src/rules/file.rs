//! The keys of a rules file.

use serde::{Deserialize, Serialize};

use super::description::{Build, Description, Direction, EmptyColumn, Goal, MOST_CELLS, Stock};
use super::layout::Layout;

/// How a game differs from the one that it is `like`, or all its rules if it is like none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct RulesFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) like: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    build: Option<Build>,
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    empty_column: Option<EmptyColumn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bases_shift: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    filled_cells: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reserves: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stock: Option<Stock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    back_from_home: Option<bool>,
}

/// Why the keys of a [`RulesFile`] make no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesError {
    /// The keys that have a part in it, the likeliest to be wrong first. Not all need be in the file.
    pub keys: &'static [&'static str],
    /// What is wrong.
    pub cause: String,
}

impl RulesError {
    pub(crate) fn new(keys: &'static [&'static str], cause: impl Into<String>) -> RulesError {
        RulesError { keys, cause: cause.into() }
    }
}

impl RulesFile {
    /// The keys in which a game differs from another, or all of them.
    pub(crate) fn of(description: &Description, like: Option<&Description>) -> RulesFile {
        fn key<T: PartialEq>(own: T, like: Option<T>) -> Option<T> {
            Some(own).filter(|own| like.as_ref() != Some(own))
        }
        let Description {
            layout,
            build,
            direction,
            wrap,
            empty_column,
            bases_shift,
            cells,
            filled_cells,
            reserves,
            stock,
            goal,
            back_from_home,
        } = *description;
        RulesFile {
            name: None,
            like: None,
            deal: key(layout, like.map(|it| it.layout)).map(Layout::rows),
            build: key(build, like.map(|it| it.build)),
            direction: key(direction, like.map(|it| it.direction)),
            wrap: key(wrap, like.map(|it| it.wrap)),
            empty_column: key(empty_column, like.map(|it| it.empty_column)),
            bases_shift: key(bases_shift, like.map(|it| it.bases_shift)),
            cells: key(cells, like.map(|it| it.cells)),
            filled_cells: key(filled_cells, like.map(|it| it.filled_cells)),
            reserves: key(reserves, like.map(|it| it.reserves)),
            stock: key(stock, like.map(|it| it.stock)),
            goal: key(goal, like.map(|it| it.goal)),
            back_from_home: key(back_from_home, like.map(|it| it.back_from_home)),
        }
    }

    /// The game that the keys make of the one that they are like.
    pub(crate) fn describe(&self, like: Option<&Description>) -> Result<Description, RulesError> {
        let needs = |key: &str| {
            RulesError::new(&[], format!("`{key}` is missing; give it, or name a game with `like`"))
        };
        let layout = self.deal.as_deref().map(Layout::of_rows).transpose();
        let layout = layout.map_err(|cause| RulesError::new(&["deal"], cause))?;
        let cells = self.cells.or(like.map(|it| it.cells)).unwrap_or(0);
        let goal = self.goal.or(like.map(|it| it.goal)).ok_or_else(|| needs("goal"))?;
        let mut description = Description {
            layout: layout.or(like.map(|it| it.layout)).ok_or_else(|| needs("deal"))?,
            build: self.build.or(like.map(|it| it.build)).ok_or_else(|| needs("build"))?,
            direction: self.direction.or(like.map(|it| it.direction)).unwrap_or(Direction::Down),
            wrap: self.wrap.or(like.map(|it| it.wrap)).unwrap_or(false),
            empty_column: (self.empty_column.or(like.map(|it| it.empty_column)))
                .ok_or_else(|| needs("empty-column"))?,
            bases_shift: self.bases_shift.or(like.map(|it| it.bases_shift)).unwrap_or(true),
            cells,
            filled_cells: self.filled_cells.or(like.map(|it| it.filled_cells)).unwrap_or(0),
            reserves: self.reserves.or(like.map(|it| it.reserves)).unwrap_or(0),
            stock: self.stock.or(like.map(|it| it.stock)).unwrap_or(Stock::AnyTime),
            goal,
            back_from_home: self
                .back_from_home
                .or(like.map(|it| it.back_from_home))
                .unwrap_or(false),
        };
        // A rule that is only inherited goes with what it was about.
        if description.stock_size() == 0 && self.stock.is_none() {
            description.stock = Stock::AnyTime;
        }
        description.back_from_home &= goal == Goal::Aces || self.back_from_home.is_some();
        check(&description).map(|()| description)
    }
}

fn check(description: &Description) -> Result<(), RulesError> {
    let Description { layout, cells, filled_cells, reserves, stock, goal, .. } = *description;
    let dealt = layout.order.len() + usize::from(filled_cells) + usize::from(reserves);
    Err(if usize::from(cells) > MOST_CELLS {
        RulesError::new(&["cells"], format!("a game has at most {MOST_CELLS} cells"))
    } else if filled_cells > cells {
        let cause = format!(
            "`filled-cells` is {filled_cells}, which is more than `cells`; set it to {cells} or less"
        );
        RulesError::new(&["filled-cells", "cells"], cause)
    } else if dealt > 52 {
        let cause =
            format!("the columns, the filled cells and the reserves take {dealt} cards of 52");
        RulesError::new(&["reserves", "filled-cells", "deal"], cause)
    } else if dealt == 52 && stock != Stock::AnyTime {
        RulesError::new(&["stock"], "all 52 cards are dealt, so there is no stock")
    } else if description.back_from_home && goal != Goal::Aces {
        RulesError::new(&["back-from-home"], "a card can come back only with the goal `aces`")
    } else {
        return Ok(());
    })
}
