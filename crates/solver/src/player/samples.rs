//! Arrangements of the unknown cards, by number.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, Position, View};

/// A sequence of positions that fit a view. Each depends only on the seed, its number and the set
/// of unknown cards, so a move that turns nothing up leaves the hidden cards of each as they were.
pub(super) struct Samples<'a> {
    view: &'a View,
    order: Order,
}

enum Order {
    /// Each of so many arrangements, once.
    All(u32),
    Drawn(Box<ChaCha8Rng>),
}

impl<'a> Samples<'a> {
    /// Every arrangement if there are at most `most`, and otherwise random ones.
    pub(super) fn new(view: &'a View, most: u32, seed: u64) -> Samples<'a> {
        let arrangements = (1..=view.unknown().len() as u32).try_fold(1, u32::checked_mul);
        let order = match arrangements {
            Some(count) if count <= most => Order::All(count),
            _ => Order::Drawn(Box::new(ChaCha8Rng::seed_from_u64(seed))),
        };
        Samples { view, order }
    }

    /// The number of arrangements, if the sequence holds each once.
    pub(super) fn exact_count(&self) -> Option<u32> {
        match self.order {
            Order::All(count) => Some(count),
            Order::Drawn(_) => None,
        }
    }

    pub(super) fn get(&self, number: u32) -> Position {
        let mut cards: Vec<Card> = self.view.unknown().iter().collect();
        match &self.order {
            Order::All(_) => {
                // The number's digits in the factorial base are the draws of a shuffle.
                let mut digits = number as usize;
                for count in 2..=cards.len() {
                    cards.swap(count - 1, digits % count);
                    digits /= count;
                }
            }
            Order::Drawn(seeded) => {
                let mut rng = ChaCha8Rng::clone(seeded);
                rng.set_stream(number.into());
                cards.shuffle(&mut rng);
            }
        }
        arranged(self.view, &cards)
    }
}

/// One arrangement, for what is the same in all of them.
pub(super) fn stand_in(view: &View) -> Position {
    arranged(view, &view.unknown().iter().collect::<Vec<_>>())
}

fn arranged(view: &View, cards: &[Card]) -> Position {
    view.arranged(cards).unwrap_or_else(|| unreachable!("these are the unknown cards"))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use scorpion_core::{Game, Slot};

    use super::*;

    #[test]
    fn few_arrangements_come_once_each_and_many_are_drawn() {
        let mut setup = View::from(Position::deal(Game::Scorpion, "1".parse().unwrap())).setup();
        setup.stock.fill(None);
        setup.columns[0][..2].fill(Slot::Unknown);
        let view = setup.validate().unwrap();

        let all = Samples::new(&view, 120, 0);
        assert_eq!(all.exact_count(), Some(120));
        assert_eq!((0..120).map(|number| all.get(number)).collect::<HashSet<_>>().len(), 120);

        let drawn = Samples::new(&view, 119, 0);
        assert_eq!(drawn.exact_count(), None);
        assert_eq!((0..2000).map(|number| drawn.get(number)).collect::<HashSet<_>>().len(), 120);
    }
}
