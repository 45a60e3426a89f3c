//! A game's rules in plain words, made from its description.

use scorpion_core::{Build, Description, Direction, EmptyColumn, Goal, Rules, Stock, notation};

use super::{count, list};

/// One of a game's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// What it is about, in a word.
    pub topic: &'static str,
    /// Whole sentences.
    pub text: String,
    /// A few words for a list of games. Empty where the rule is that of most games.
    pub brief: String,
}

/// A game's name, with the keys of house rules, which no name tells apart.
pub fn in_full(rules: Rules) -> String {
    match notation::write_game(rules).split_once("\nrules: ") {
        Some((_, keys)) => format!("house rules {}", keys.trim_end()),
        None => rules.to_string(),
    }
}

/// All the rules of a game, in the order in which a player needs them.
pub fn rules(rules: Rules) -> Vec<Rule> {
    // With no `..`, a new kind of rule cannot go unexplained.
    let Description {
        layout: _,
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
    } = *rules.description();
    let all = [
        Some(layout(rules)),
        Some(building(build, direction, wrap)),
        Some(spaces(empty_column, bases_shift)),
        (cells > 0).then(|| of_cells(cells.into(), filled_cells.into())),
        (reserves > 0).then(|| of_reserves(reserves.into())),
        (rules.stock_size() > 0).then(|| of_stock(stock, rules.stock_size(), rules.fall_size())),
        Some(of_goal(goal, build, back_from_home)),
    ];
    all.into_iter().flatten().collect()
}

fn layout(rules: Rules) -> Rule {
    let by_column = |size: fn(Rules, usize) -> usize| {
        let sizes = Vec::from_iter((0..rules.columns()).map(|column| size(rules, column)));
        match sizes[..] {
            [first, ..] if sizes.iter().all(|&size| size == first) => format!("{first} each"),
            _ => list(sizes),
        }
    };
    let faces = match rules.hides_cards() {
        true => format!(
            "Face down at their bases: {}. A face-down card turns up when it is exposed.",
            by_column(Rules::dealt_face_down)
        ),
        false => "All are face up.".to_owned(),
    };
    let (columns, heights) = (rules.columns(), by_column(Rules::dealt_height));
    let text = format!("There are {columns} columns. Cards dealt to them: {heights}. {faces}");
    Rule { topic: "layout", text, brief: String::new() }
}

fn building(build: Build, direction: Direction, wrap: bool) -> Rule {
    let (suit, by) = match build {
        Build::Suit => ("the same suit", "by suit"),
        Build::AlternateColour => ("the other colour", "alternate colours"),
        Build::OtherSuit => ("any other suit", "any other suit"),
        Build::AnySuit => ("any suit", "any suit"),
    };
    let (rank, way, round) = match direction {
        Direction::Down => ("higher", "", " A king may go on an ace."),
        Direction::UpOrDown => {
            ("higher or lower", ", up or down", " A king may go on an ace, and an ace on a king.")
        }
    };
    let (round, wraps) = if wrap { (round, ", wraps") } else { ("", "") };
    let text = format!(
        "Take any face-up card, with all that lies on it in whatever order, and put it on the \
         exposed card of another column. The exposed card must be one rank {rank}, and of \
         {suit}.{round}"
    );
    Rule { topic: "moves", text, brief: format!("{by}{way}{wraps}") }
}

fn spaces(empty_column: EmptyColumn, bases_shift: bool) -> Rule {
    let (what, brief) = match empty_column {
        EmptyColumn::King => ("only a king", ""),
        EmptyColumn::AnyCard => ("any card", "any in a space"),
    };
    let shift = if bases_shift { "may" } else { "may not" };
    let text = format!(
        "An empty column takes {what}, with all that lies on it. A base {shift} move to an empty \
         column."
    );
    Rule { topic: "spaces", text, brief: brief.to_owned() }
}

fn of_cells(cells: usize, filled: usize) -> Rule {
    let start = match filled {
        0 => "empty".to_owned(),
        _ if filled == cells => "filled".to_owned(),
        _ => format!("{filled} of them filled"),
    };
    let brief = count(cells, "cell");
    let text = format!(
        "{brief}, {start} at the start. A cell holds any one exposed card, which moves on as an \
         exposed card would, and can then be filled again."
    );
    Rule { topic: "cells", text, brief }
}

fn of_reserves(reserves: usize) -> Rule {
    let text = format!(
        "{} beside the columns. A reserve moves as an exposed card would, and nothing takes its \
         place.",
        count(reserves, "face-up card")
    );
    Rule { topic: "reserves", text, brief: count(reserves, "reserve") }
}

fn of_stock(stock: Stock, size: usize, at_a_time: usize) -> Rule {
    let dealt = |when: &str| {
        let (times, reach) = match (size.div_ceil(at_a_time), size % at_a_time) {
            (1, _) if size == 1 => ("once".to_owned(), "column 1".to_owned()),
            (1, _) => ("once".to_owned(), format!("each of columns 1 to {size}")),
            (rows, 0) => (format!("in {rows} rows"), "each column".to_owned()),
            (rows, _) => (
                format!("in {rows} rows"),
                "each column from the left, as far as the cards go".to_owned(),
            ),
        };
        format!("Deal it {times}, {when}: a card falls face up on {reach}, empty or not.")
    };
    let (how, way) = match stock {
        Stock::AnyTime => (dealt("whenever you like"), ""),
        Stock::WhenStuck => (dealt("only while no card can move onto another"), " when stuck"),
        Stock::IntoSpaces => (
            format!(
                "It is never dealt: when a move empties a column, up to {at_a_time} of its cards \
                 fall into that, face up."
            ),
            " into spaces",
        ),
    };
    let text = format!("{}. {how}", count(size, "card"));
    Rule { topic: "stock", text, brief: format!("stock of {size}{way}") }
}

fn of_goal(goal: Goal, build: Build, back_from_home: bool) -> Rule {
    let run = match build {
        Build::Suit => "in one suit",
        Build::AlternateColour => "in alternate colours",
        Build::OtherSuit => "with no card on its own suit",
        Build::AnySuit => "in any suits",
    };
    let (text, brief) = match goal {
        Goal::WholeSuits => (
            format!(
                "A face-up run from a king down to an exposed ace, {run}, may go home in one move. \
                 You win when four are home."
            ),
            if build == Build::Suit { "suits go home" } else { "runs go home" },
        ),
        Goal::InPlace => (
            format!(
                "Nothing goes home. You win when all the cards lie face up in four columns, each a \
                 run from king to ace {run}."
            ),
            "in place",
        ),
        Goal::Aces => (
            format!(
                "Each suit has a foundation, which is built from the ace up, one exposed card at a \
                 time and never by force. {} You win when all the cards are home.",
                match back_from_home {
                    true => "Its top card may come back into play.",
                    false => "No card comes back from it.",
                }
            ),
            if back_from_home { "aces and back" } else { "aces" },
        ),
    };
    Rule { topic: "goal", text, brief: brief.to_owned() }
}
