//! The columns of a game, and the order in which they are dealt.

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::{LazyLock, Mutex, PoisonError};

/// Each suit must be able to lie in a column of its own.
pub(crate) const FEWEST_COLUMNS: u8 = 4;
pub(crate) const MOST_COLUMNS: u8 = 10;

/// Where the cards of a deal go.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(crate) columns: u8,
    pub(crate) hides_cards: bool,
    /// For each card in turn.
    pub(crate) order: &'static [Dealt],
}

/// Where one card is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dealt {
    /// From 0.
    pub(crate) column: u8,
    pub(crate) is_face_down: bool,
}

/// Values that last as long as the program, each stored once. That keeps rules small and `Copy`.
pub(crate) type Store<T> = LazyLock<Mutex<HashSet<&'static T>>>;

pub(crate) fn stored<T: Eq + Hash>(store: &Store<T>, value: T) -> &'static T {
    let mut store = store.lock().unwrap_or_else(PoisonError::into_inner);
    let known = store.get(&value).copied().unwrap_or_else(|| Box::leak(Box::new(value)));
    store.insert(known);
    known
}

impl Layout {
    /// The number of columns.
    #[inline]
    pub const fn columns(&self) -> usize {
        self.columns as usize
    }

    /// Whether any card is dealt face down.
    #[inline]
    pub const fn hides_cards(&self) -> bool {
        self.hides_cards
    }

    /// Reads rows such as `<1-4> 5-7`: the columns that get a card, in order, and `<…>` for face down.
    pub(crate) fn of_rows(rows: &[String]) -> Result<&'static Layout, String> {
        static ORDERS: Store<Vec<Dealt>> = LazyLock::new(Mutex::default);
        static LAYOUTS: Store<Layout> = LazyLock::new(Mutex::default);
        let mut order = Vec::new();
        for word in rows.iter().flat_map(|row| row.split_whitespace()) {
            order.extend(range(word).ok_or_else(|| {
                format!("`{word:.20}` is no column from 1 to {MOST_COLUMNS}, nor a range as in 5-7 or <1-4>")
            })?);
            if order.len() > 52 {
                return Err("this deals more than 52 cards".into());
            }
        }
        let columns = order.iter().map(|dealt| dealt.column + 1).max().unwrap_or(0);
        if columns < FEWEST_COLUMNS {
            return Err(format!("a game has at least {FEWEST_COLUMNS} columns"));
        }
        for column in 0..columns {
            let mut faces = order.iter().filter(|it| it.column == column).map(|it| it.is_face_down);
            let number = column + 1;
            let ends_face_down = faces.clone().next_back();
            if ends_face_down.is_none() {
                return Err(format!("column {number} gets no card; each needs at least one"));
            } else if ends_face_down == Some(true) {
                return Err(format!("column {number} must end with a face-up card"));
            } else if faces.any(|is_down| !is_down) && faces.any(|is_down| is_down) {
                return Err(format!("column {number} gets a face-down card on a face-up one"));
            }
        }
        let hides_cards = order.iter().any(|dealt| dealt.is_face_down);
        Ok(stored(
            &LAYOUTS,
            Layout { columns, hides_cards, order: stored(&ORDERS, order).as_slice() },
        ))
    }

    /// The rows that [`of_rows`](Self::of_rows) reads.
    pub(crate) fn rows(&self) -> Vec<String> {
        let goes_on = |left: &Dealt, right: &Dealt| {
            left.is_face_down == right.is_face_down && left.column.abs_diff(right.column) == 1
        };
        let (mut rows, mut reached) = (Vec::<String>::new(), u16::MAX);
        let mut rest = self.order;
        while let [first, ..] = rest {
            // A range keeps to one direction, so no column comes twice in it.
            let keeps_on = |&at: &usize| {
                goes_on(&rest[at - 1], &rest[at])
                    && usize::from(first.column.abs_diff(rest[at].column)) == at
            };
            let range;
            (range, rest) = rest.split_at(1 + (1..rest.len()).take_while(keeps_on).count());
            let columns = range.iter().fold(0, |columns, dealt| columns | 1 << dealt.column);
            let word = match range {
                [_, .., last] => format!("{}-{}", first.column + 1, last.column + 1),
                _ => (first.column + 1).to_string(),
            };
            let word = if first.is_face_down { format!("<{word}>") } else { word };
            match rows.last_mut().filter(|_| reached & columns == 0) {
                Some(row) => (*row, reached) = (format!("{row} {word}"), reached | columns),
                None => {
                    rows.push(word);
                    reached = columns;
                }
            }
        }
        rows
    }
}

fn range(word: &str) -> Option<Vec<Dealt>> {
    let inner = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let ends = inner.unwrap_or(word);
    let (first, last) = ends.split_once('-').unwrap_or((ends, ends));
    let index =
        |text: &str| text.parse::<u8>().ok()?.checked_sub(1).filter(|&it| it < MOST_COLUMNS);
    let (first, last) = (index(first)?, index(last)?);
    let columns = (first..=last).chain((last..=first).rev().filter(|_| first != last));
    Some(columns.map(|column| Dealt { column, is_face_down: inner.is_some() }).collect())
}
