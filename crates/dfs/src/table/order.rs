//! Which step to try first. Nothing here can change a verdict, only how soon it comes.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::table::{Layout, Table};

/// Higher is tried first.
pub(super) type Score = i32;

pub(super) const HOME: Score = 1000;
/// A move that every win needs sooner or later.
pub(super) const PROGRESS: Score = 200;
const DEAL: Score = 50;
/// A split or a shift.
pub(super) const IDLE: Score = 0;
/// A king that takes a column where any card could have.
const KING: Score = 70;
/// A move to an empty column that must be followed by another move of the same card.
const DETOUR: Score = 40;
/// For a chain that ends by freeing a column, where a column is worth most.
const FREES_COLUMN: Score = 40;
const PER_LINK: Score = 2;
/// For each card that a chain turns up, in a hasty order.
const TURNS_UP: Score = 40;

/// One way to rank steps.
#[derive(Clone, Copy)]
pub(super) struct Order<'a> {
    pub(super) table: &'a Table,
    /// 0 for the best order known, or else the seed of a variation on it.
    pub(super) variant: u64,
}

impl Order<'_> {
    /// Whether to go for the face-down cards, and play each chain to its end without ranking the others
    /// again. That wins most positions soonest, but leaves later runs too much alike.
    #[inline]
    pub(super) fn is_hasty(self) -> bool {
        self.variant < 2
    }

    #[inline]
    pub(super) fn build(self, layout: &Layout, card: Id) -> Score {
        PROGRESS + self.promise(layout, card)
    }

    /// Late as a rule, but first in every other run: some wins need the deal before any build.
    #[inline]
    pub(super) fn deal(self) -> Score {
        if self.variant % 2 == 1 { HOME - 1 } else { DEAL }
    }

    #[inline]
    pub(super) fn found(self, layout: &Layout, card: Id) -> Score {
        let kind = match self.table.empty_takes_any_card() {
            false => PROGRESS,
            true if Mask::KINGS.has(card) => KING,
            true => DETOUR,
        };
        kind + self.promise(layout, card)
    }

    /// How much the chain of moves that a card starts would achieve, if nothing got in its way.
    #[inline]
    fn promise(self, layout: &Layout, card: Id) -> Score {
        let (mut mover, mut score) = (card, self.noise(card));
        loop {
            let uncovered = layout.under[mover];
            score += PER_LINK
                + TURNS_UP * Score::from(self.is_hasty() && layout.face_down.has(uncovered));
            if uncovered == Id::GROUND {
                return score + FREES_COLUMN * Score::from(self.table.empty_takes_any_card());
            }
            mover = uncovered.lower();
            if mover == card {
                return score + FREES_COLUMN;
            }
            if !layout.face_up().has(mover) {
                return score;
            }
        }
    }

    #[inline]
    fn noise(self, card: Id) -> Score {
        if self.variant == 0 {
            return 0;
        }
        let mixed = (self.variant << 6 | card.index() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 59) as Score
    }
}
