//! Positions of `open` as bare columns, which are easy to draw and to change.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, Game, Position, Setup, Slot, Suit};

const COLUMNS: usize = 7;

/// The whole deck in seven columns, each base first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout([Vec<Card>; COLUMNS]);

impl Layout {
    /// The layout of a position of `open`.
    pub fn of(position: &Position) -> Layout {
        let mut layout = Layout(Default::default());
        for (cards, column) in layout.0.iter_mut().zip(position.columns()) {
            *cards = position.cards(column);
        }
        layout
    }

    /// A shuffled deck, each card in any of the first so many columns.
    pub fn random(columns: usize, rng: &mut ChaCha8Rng) -> Layout {
        let mut deck: Vec<Card> = Card::all().collect();
        deck.shuffle(rng);
        let mut layout = Layout(Default::default());
        for card in deck {
            layout.0[rng.random_range(0..columns.clamp(1, COLUMNS))].push(card);
        }
        layout
    }

    pub(crate) fn won() -> Layout {
        let mut layout = Layout(Default::default());
        Card::all().rev().for_each(|card| layout.0[card.suit() as usize].push(card));
        layout
    }

    /// The position, which is `None` only for a layout that lacks cards.
    pub fn position(&self) -> Option<Position> {
        let mut setup = Setup::new(Game::Open);
        let slots = |cards: &Vec<Card>| cards.iter().copied().map(Slot::Up).collect();
        setup.columns = self.0.iter().map(slots).collect();
        setup.validate().ok()?.position().cloned()
    }

    /// The same game with its suits and its columns in another order.
    pub(crate) fn disguised(&self, rng: &mut ChaCha8Rng) -> Layout {
        let (mut suits, mut columns) = (Suit::ALL, self.0.clone());
        suits.shuffle(rng);
        columns.shuffle(rng);
        for card in columns.iter_mut().flatten() {
            *card = Card::new(card.rank(), suits[card.suit() as usize]);
        }
        Layout(columns)
    }

    /// A neighbour, one to three changes away. It may be the same layout.
    pub fn changed(&self, rng: &mut ChaCha8Rng) -> Layout {
        let mut changed = self.clone();
        (0..rng.random_range(1..=3)).for_each(|_| changed.change(rng));
        changed
    }

    /// Swaps two cards, moves one, or swaps the upper parts of two columns.
    fn change(&mut self, rng: &mut ChaCha8Rng) {
        let columns = &mut self.0;
        let [one, other] = [(); 2].map(|()| rng.random_range(0..COLUMNS));
        let [here, there] = [one, other].map(|column| rng.random_range(0..=columns[column].len()));
        match (rng.random_range(0..3), columns[one].get(here), columns[other].get(there)) {
            (0, Some(&first), Some(&second)) => {
                (columns[one][here], columns[other][there]) = (second, first)
            }
            (1, Some(&card), _) => {
                columns[one].remove(here);
                columns[other].insert(there.min(columns[other].len()), card);
            }
            _ if one != other => {
                let (first, second) =
                    (columns[one].split_off(here), columns[other].split_off(there));
                columns[one].extend(second);
                columns[other].extend(first);
            }
            _ => {}
        }
    }
}
