//! A position as it lies on the table: columns side by side, bases at the top.
//!
//! The reader knows this layout by its header, and takes it back.

use scorpion_core::{Build, Card, CardSet, DealNumber, Rules, Setup, Slot, View, notation};
use scorpion_front::input::Loaded;
use scorpion_front::words;

use super::style::{self, FAINT, STRONG, UNSURE};

/// Room for the widest card, `<5♥>*`, and a gap.
const CELL: usize = 6;
const SCREEN_WIDTH: usize = 80;

/// The game and the deal: `scorpion in place, deal 24`.
pub(crate) fn title(rules: Rules, deal: Option<DealNumber>) -> String {
    let deal = deal.map(|number| format!(", deal {number}")).unwrap_or_default();
    format!("{STRONG}{rules}{deal}{STRONG:#}")
}

/// The line above the board of a position that has been read: `wasp, deal 24, after 3 moves`.
pub(crate) fn heading(loaded: &Loaded) -> String {
    let title = title(loaded.view.rules(), loaded.deal);
    match loaded.turns.len() {
        0 => format!("{title}\n"),
        played => format!("{title}, after {}\n", words::count(played, "move")),
    }
}

/// The board's lines, with a `*` after each of the `marked` cards.
pub(crate) fn board(view: &View, marked: CardSet) -> String {
    draw(&view.setup(), marked)
}

/// The board with `??` for each hidden card, even a last one that the others give away.
pub(crate) fn covered(view: &View) -> String {
    unmarked(&without_hidden_cards(view))
}

pub(crate) fn without_hidden_cards(view: &View) -> Setup {
    let mut setup = view.setup();
    setup.stock.fill(None);
    for slot in setup.columns.iter_mut().flatten().filter(|slot| matches!(slot, Slot::Down(_))) {
        *slot = Slot::Unknown;
    }
    setup
}

pub(crate) fn unmarked(setup: &Setup) -> String {
    draw(setup, CardSet::EMPTY)
}

fn draw(setup: &Setup, marked: CardSet) -> String {
    let mut text = row((1..=setup.columns.len()).map(|n| format!("{FAINT}{n:>3}{FAINT:#}")));
    let height = setup.columns.iter().map(Vec::len).max().unwrap_or(0);
    for depth in 0..height.max(1) {
        text += &row(setup.columns.iter().map(|column| match column.get(depth) {
            Some(&slot) => cell(slot, marked),
            None if depth == 0 => empty(),
            None => String::new(),
        }));
    }
    let stock = setup.stock.iter().map(|card| cell(card.map_or(Slot::Unknown, Slot::Up), marked));
    let piles = piles(setup, stock.collect(), marked);
    if !piles.is_empty() {
        text += &format!("\n{piles}");
    }
    if setup.rules.game().is_none() {
        text += &format!("\n{}", notation::write_game(setup.rules));
    }
    text
}

/// The lines for the cards that are in no column, with the stock as it has been drawn.
pub(super) fn piles(setup: &Setup, stock: String, marked: CardSet) -> String {
    let spare = |card: Card| cell(Slot::Up(card), marked);
    let held = |card: Option<Card>| card.map_or_else(empty, spare);
    let are_suits = setup.rules.removes_suits() && setup.rules.description().build == Build::Suit;
    let at_home = |&top: &Card| match are_suits {
        true => format!(" {}", style::suit(top.suit())),
        false => spare(top),
    };
    let piles: [(&str, String); 4] = [
        ("stock", stock),
        ("reserves", setup.reserves.iter().copied().map(spare).collect()),
        ("cells", setup.cells.iter().copied().map(held).collect()),
        ("home", setup.home.iter().map(at_home).collect()),
    ];
    let in_use = piles.iter().filter(|(_, cards)| !cards.is_empty());
    let piles: Vec<String> = in_use.map(|(name, cards)| format!("{name}:{cards}")).collect();
    let line = piles.join("   ");
    let lines = if style::width(&line) <= SCREEN_WIDTH { vec![line] } else { piles };
    lines.into_iter().filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

/// An empty column or cell.
pub(super) fn empty() -> String {
    format!(" {FAINT}--{FAINT:#}")
}

fn row(cells: impl Iterator<Item = String>) -> String {
    padded(cells, CELL)
}

/// A line of cells, each so wide.
pub(super) fn padded(cells: impl Iterator<Item = String>, width: usize) -> String {
    let pad = |cell: String| cell.clone() + &" ".repeat(width.saturating_sub(style::width(&cell)));
    format!("{}\n", cells.map(pad).collect::<String>().trim_end())
}

pub(super) fn cell(slot: Slot, marked: CardSet) -> String {
    let Some(card) = slot.card() else { return format!(" {FAINT}??{FAINT:#}") };
    let (face, mark) = if marked.contains(card) {
        (style::card_in(card, STRONG.underline()), format!("{UNSURE}*{UNSURE:#}"))
    } else {
        (style::card(card), String::new())
    };
    match slot {
        Slot::Down(_) => format!("{FAINT}<{FAINT:#}{face}{FAINT}>{FAINT:#}{mark}"),
        _ => format!(" {face}{mark}"),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use scorpion_core::notation::{ReadOptions, read_position};
    use scorpion_core::{Game, Position};
    use scorpion_testkit::random::{all_rules, house, position, scrambled, seeded};

    use super::*;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_board_reads_back_whichever_cards_are_starred(
            rules in prop::sample::select(all_rules()),
            stars in prop::collection::vec(0..Card::COUNT, 0..4),
            (seed, is_blind) in any::<(u64, bool)>(),
        ) {
            let other = Game::ALL[(seed >> 8) as usize % Game::ALL.len()].rules();
            let view = View::from(match seed % 7 {
                0 => Position::deal(other, DealNumber::ms(1 + (seed >> 32)).unwrap()),
                1 => scrambled(other, seed),
                2 => scrambled(house(seed), seed),
                _ => position(rules, seed),
            });
            let view = if is_blind { view.without_peeking() } else { view };
            let marked = stars.into_iter().filter_map(Card::from_index).collect();
            let title = title(view.rules(), DealNumber::ms(1 + (seed >> 32)));
            let text = format!("{title}\n\n{}", board(&view, marked));
            let reading = read_position(text.as_bytes(), &ReadOptions::default());
            let reading = reading.map(|reading| (reading.view, reading.notes));
            prop_assert_eq!(reading, Ok((view, Vec::new())), "{}", text);
        }
    }
}
