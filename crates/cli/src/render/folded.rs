//! A board for a screen that the whole one would not fit. No known card is left out.
//!
//! ```text
//!   1    2    3   +3    4
//!  K♠  3×??  ??   7♦   --
//!  Q♠   9♥   2♣   6♣
//!            8♠
//! ```

use scorpion_core::{Card, CardSet, Setup, Slot};

use super::board::{cell, empty, padded, piles};
use super::style::{self, FAINT};

/// Room for `<5♥>` or `3×??`. Only `12×??` needs more.
const CELL: usize = 4;
/// A column is not cut into shorter pieces, which would be hard to follow.
const FEWEST_ROWS: usize = 8;

/// The size of a terminal, or of a part of it, in characters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub(crate) rows: usize,
    pub(crate) width: usize,
}

impl Room {
    /// The rows that a text takes, with its long lines wrapped.
    pub(crate) fn height(self, text: &str) -> usize {
        text.lines().map(|line| style::width(line).div_ceil(self.width).max(1)).sum()
    }

    pub(crate) fn holds(self, text: &str) -> bool {
        self.height(text) <= self.rows
    }

    /// What a text leaves.
    pub(crate) fn less(self, text: &str) -> Room {
        Room { rows: self.rows.saturating_sub(self.height(text)), ..self }
    }
}

/// Unknown cards are counted, and a column that is still too long goes on beside itself. The board
/// is higher than the room only if that is very small.
pub(crate) fn folded(setup: &Setup, room: Room) -> String {
    let stock = Vec::from_iter(setup.stock.iter().map(|card| card.map_or(Slot::Unknown, Slot::Up)));
    let stock = counted(&stock).iter().map(|it| format!(" {}", it.trim_start())).collect();
    let below = piles(setup, stock, CardSet::EMPTY);
    let columns = Vec::from_iter(setup.columns.iter().map(|slots| counted(slots)));
    let most = room.less(&below).rows.saturating_sub(1);
    let legend = match columns.iter().position(|cells| cells.len() > most.max(FEWEST_ROWS)) {
        Some(index) => format!("{FAINT}Column {0} goes on under +{0}.{FAINT:#}\n", index + 1),
        None => String::new(),
    };
    let lane = columns.iter().flatten().map(|it| style::width(it)).fold(CELL, usize::max) + 1;
    let is_narrow = |rows: &usize| lanes(&columns, *rows).len() * lane <= room.width;
    let fewest = most.saturating_sub(room.height(&legend)).max(FEWEST_ROWS);
    let lanes = lanes(&columns, (fewest..=Card::COUNT).find(is_narrow).unwrap_or(fewest));
    let height = lanes.iter().map(Vec::len).max().unwrap_or(0);
    let row = |at| padded(lanes.iter().map(|it| it.get(at).cloned().unwrap_or_default()), lane);
    (0..height).map(row).chain([legend, below]).collect()
}

/// The cells of a pile, with one for each stretch of unknown cards.
fn counted(slots: &[Slot]) -> Vec<String> {
    let drawn = |alike: &[Slot]| match alike.len() {
        1 => cell(alike[0], CardSet::EMPTY),
        count => format!("{FAINT}{count}×??{FAINT:#}"),
    };
    slots.chunk_by(|one, next| one == next).map(drawn).collect()
}

/// The columns in pieces of at most so many rows, each under its heading.
fn lanes(columns: &[Vec<String>], rows: usize) -> Vec<Vec<String>> {
    let mut lanes = Vec::new();
    for (cells, number) in columns.iter().zip(1..) {
        let cells = if cells.is_empty() { &[empty()][..] } else { cells };
        for (at, piece) in cells.chunks(rows).enumerate() {
            let heading = format!("{}{number}", if at == 0 { "" } else { "+" });
            lanes.push([&[format!("{FAINT}{heading:>3}{FAINT:#}")], piece].concat());
        }
    }
    lanes
}

#[cfg(test)]
mod tests {
    use scorpion_core::{Game, View};
    use scorpion_testkit::random::{house, scrambled};

    use super::*;

    #[test]
    fn any_board_fits_a_small_screen_with_every_known_card() {
        let room = Room { rows: 18, width: 80 };
        for seed in 0..400 {
            let game = Game::ALL[seed as usize % Game::ALL.len()].rules();
            let view = View::from(scrambled(if seed % 3 == 0 { house(seed) } else { game }, seed));
            let mut setup = if seed % 2 == 0 { view.without_peeking() } else { view }.setup();
            for gathered in 0..setup.columns.len() {
                let moved =
                    if gathered > 0 { setup.columns[gathered].split_off(0) } else { vec![] };
                setup.columns[0].extend(moved);
                let text = folded(&setup, room);
                assert!(room.holds(&text), "{text}");
                let known = setup.columns.iter().flatten().filter_map(|slot| slot.card());
                assert!(known.map(style::card).all(|face| text.contains(&face)), "{text}");
            }
        }
    }
}
