//! Finds positions of a kind, by hill climbing and by random walks.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use scorpion_core::{Card, Position};

use crate::measure::Gauge;
use crate::{Kind, Layout};

/// A climb starts again once so many changes in a row have found nothing better.
const PATIENCE: usize = 30_000;

/// A seeded source of positions.
pub struct Maker {
    rng: ChaCha8Rng,
    gauge: Gauge,
}

impl Maker {
    /// The same seed gives the same positions on every machine.
    pub fn new(seed: u64) -> Maker {
        Maker { rng: ChaCha8Rng::seed_from_u64(seed), gauge: Gauge::new() }
    }

    fn strength(&mut self, kind: Kind, layout: &Layout, least: f64) -> f64 {
        let strength = |position| kind.strength(&position, least, &mut self.gauge);
        layout.position().and_then(strength).unwrap_or(0.0)
    }

    /// A position of the kind, from nothing. The hard kinds take seconds or minutes.
    pub fn breed(&mut self, kind: Kind) -> Layout {
        loop {
            let start = match kind {
                Kind::Won => Layout::won(),
                Kind::OneMove => Layout::won().changed(&mut self.rng),
                Kind::OneColumn(_) => Layout::random(1, &mut self.rng),
                Kind::EmptyColumns(_) | Kind::NoRing => {
                    Layout::random(self.rng.random_range(2..=5), &mut self.rng)
                }
                _ => Layout::random(7, &mut self.rng),
            };
            if let Some(top) = self.climb(kind, start) {
                return self.disguise(kind, &top);
            }
        }
    }

    fn climb(&mut self, kind: Kind, mut layout: Layout) -> Option<Layout> {
        let mut best =
            Some(self.strength(kind, &layout, 0.0)).filter(|&strength| strength > 0.0)?;
        let (mut current, mut idle) = (best, 0);
        while best < 1.0 && idle < PATIENCE {
            let changed = layout.changed(&mut self.rng);
            // A step down is allowed, or the climb would end on the first plateau.
            let least = f64::max(0.9 * current, 0.3 * best);
            let strength = self.strength(kind, &changed, least);
            if strength >= least {
                (layout, current) = (changed, strength);
            }
            (best, idle) = if strength > best { (strength, 0) } else { (best, idle + 1) };
        }
        (best >= 1.0).then_some(layout)
    }

    /// Another position of the kind, so many steps from one that is of it. Each step changes what
    /// lies under some card, and stays within the kind.
    pub(crate) fn vary(&mut self, kind: Kind, stock: &Position, steps: usize) -> Layout {
        let (mut layout, mut passed) = (Layout::of(stock), vec![supports(stock)]);
        while passed.len() <= steps {
            let changed = layout.changed(&mut self.rng);
            let Some(shape) = changed.position().as_ref().map(supports) else { continue };
            if !passed.contains(&shape) && self.strength(kind, &changed, 1.0) >= 1.0 {
                layout = changed;
                passed.push(shape);
            }
        }
        self.disguise(kind, &layout)
    }

    /// A pitfall depends on the order of its suits and columns. The present one always serves.
    fn disguise(&mut self, kind: Kind, layout: &Layout) -> Layout {
        loop {
            let disguised = layout.disguised(&mut self.rng);
            if kind != Kind::Pitfall || self.strength(kind, &disguised, 1.0) >= 1.0 {
                return disguised;
            }
        }
    }
}

fn supports(position: &Position) -> Vec<Option<Card>> {
    Card::all().map(|card| position.under(card)).collect()
}
