//! Cards and moves.

use scorpion_core::{Build, Card, Move, Position, Slot, Suit, View};

use super::{Tone, Voice, list};

/// `5♥`, in its suit's style.
pub fn card(voice: &dyn Voice, card: Card) -> String {
    voice.paint(Tone::Suit(card.suit()), &face(card))
}

/// `5♥`: always two characters.
pub fn face(card: Card) -> String {
    format!("{}{}", card.rank().letter(), symbol(card.suit()))
}

/// `♥`.
pub fn symbol(suit: Suit) -> char {
    match suit {
        Suit::Clubs => '♣',
        Suit::Diamonds => '♦',
        Suit::Hearts => '♥',
        Suit::Spades => '♠',
    }
}

/// A line as numbered steps, each with the cards that it turns up.
pub(super) fn numbered(voice: &dyn Voice, start: &Position, line: &[Move]) -> String {
    let digits = line.len().to_string().len();
    let mut position = start.clone();
    let mut text = String::new();
    for (&played, number) in line.iter().zip(1..) {
        let before = position.clone();
        if position.play(played).is_err() {
            break;
        }
        let mut shown = Vec::from_iter((before.hidden() - position.hidden()).iter());
        shown.sort_by_key(|&card| (position.column_of(card), position.depth_of(card)));
        text += &format!("{number:>digits$}. {}\n", step(voice, &before.into(), played, &shown));
    }
    text
}

/// A legal move, and the cards that it turns up.
pub fn step(voice: &dyn Voice, view: &View, played: Move, turned_up: &[Card]) -> String {
    let action = action(voice, view, played);
    let cards = list(turned_up.iter().map(|&shown| card(voice, shown)));
    match played {
        _ if turned_up.is_empty() => action,
        Move::Deal => format!("{action}: {cards}"),
        _ if turned_up.len() == 1 => format!("{action}; {cards} turns up"),
        _ => format!("{action}; {cards} turn up"),
    }
}

/// A legal move, told without naming any hidden card: `Move 5♥ from column 2 onto 6♥ in column 4`.
pub fn action(voice: &dyn Voice, view: &View, played: Move) -> String {
    let (setup, rules) = (view.setup(), view.rules());
    let columns = &setup.columns;
    let column_of = |card| columns.iter().position(|column| column.contains(&Slot::Up(card)));
    let source = |card| match column_of(card) {
        Some(index) => format!("column {}", index + 1),
        None if setup.reserves.contains(&card) => "the reserve".to_owned(),
        None if setup.cells.contains(&Some(card)) => "a cell".to_owned(),
        None => "the foundation".to_owned(),
    };
    let bring =
        |moved, to: &str| format!("Move {} from {} {to}", card(voice, moved), source(moved));
    let carry = |moved: Card, to: Option<usize>| {
        let destination = match to.and_then(|index| Some((index + 1, columns.get(index)?.last()))) {
            Some((number, Some(&Slot::Up(exposed)))) => {
                format!("onto {} in column {number}", card(voice, exposed))
            }
            Some((number, _)) => format!("to empty column {number}"),
            None => "to another column".to_owned(),
        };
        bring(moved, &destination)
    };
    match played {
        Move::Play(card) => match card.target() {
            Some(target) => carry(card, column_of(target)),
            None => carry(card, columns.iter().position(Vec::is_empty)),
        },
        Move::PlayTo(card, column) => carry(card, Some(column.index())),
        Move::Cell(card) => bring(card, "to a cell"),
        Move::Home(card) if rules.builds_on_aces() => bring(card, "to the foundation"),
        Move::Home(king) => format!(
            "{} the finished {}, from {} in {}",
            voice.paint(Tone::Strong, "Take home"),
            if rules.description().build == Build::Suit { "suit" } else { "run" },
            card(voice, king),
            source(king)
        ),
        Move::Deal => voice.paint(Tone::Strong, "Deal") + " the stock",
        other => format!("Play {other}"),
    }
}

/// A line as results write it: `QH 6C KS@4`.
pub fn spaced(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
