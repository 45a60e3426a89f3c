//! The mixes of rules that the models and the pruning rules are argued for. A game with another mix
//! would get wrong verdicts, so it stops this crate from compiling.

use scorpion_core::{Column, Game, Rules, Suit};

/// The most columns in the [`chains`](crate::chains) model.
pub const MOST_CHAIN_COLUMNS: usize = 7;

/// The size of a stock, in a game that has one.
pub const STOCK_SIZE: usize = 3;

/// A set of columns: bit 0 is the leftmost.
pub type Columns = u16;

const _: () = {
    let mut at = 0;
    while at < Game::ALL.len() {
        let rules = Game::ALL[at].rules();
        Features::of(rules).assert_supported();
        Features::of(rules.with_in_place(true)).assert_supported();
        at += 1;
    }
};

/// All that the search reads of a game's rules.
#[derive(Clone, Copy)]
pub(crate) struct Features {
    columns: usize,
    stock: usize,
    reserves: usize,
    hides_cards: bool,
    empty_takes_any_card: bool,
    bases_shift: bool,
    removes_suits: bool,
}

impl Features {
    #[inline]
    pub(crate) const fn of(rules: Rules) -> Features {
        Features {
            columns: rules.columns(),
            stock: rules.stock_size(),
            reserves: rules.reserve_count(),
            hides_cards: rules.hides_cards(),
            empty_takes_any_card: rules.empty_takes_any_card(),
            bases_shift: rules.bases_shift(),
            removes_suits: rules.removes_suits(),
        }
    }

    /// Whether a card that is not placed moves exactly once, and a placed card never.
    #[inline]
    pub(crate) const fn move_each_card_once(self) -> bool {
        let has_spare_cards = self.stock + self.reserves > 0;
        let moves_twice = self.bases_shift || self.empty_takes_any_card;
        !(has_spare_cards || moves_twice || self.hides_cards || self.removes_suits)
    }

    const fn assert_supported(self) {
        assert!(
            self.columns >= Suit::ALL.len(),
            "too few columns: a plan is reversed from a won game, with a column for each suit"
        );
        assert!(
            self.columns < Columns::BITS as usize && Column::from_index(self.columns - 1).is_some(),
            "too many columns: a move must name each, and a set of them must fit in `Columns`"
        );
        assert!(
            self.columns <= MOST_CHAIN_COLUMNS || !self.move_each_card_once(),
            "too many columns for the chains model, whose lanes and lattice would miss moves"
        );
        assert!(
            self.stock == 0 || self.stock == STOCK_SIZE,
            "another size of stock: a key of the table model has fields for exactly three cards"
        );
        assert!(
            self.bases_shift || (self.stock == 0 && !self.empty_takes_any_card),
            "a stock, or any card to an empty column, without shifts: moves would name no column"
        );
        assert!(
            !self.empty_takes_any_card || self.reserves == 0,
            "any card to an empty column, with reserves: `last_column` sees no gain in playing one"
        );
        assert!(
            !self.empty_takes_any_card || self.columns > Suit::ALL.len(),
            "any card to an empty column, with none to spare: `last_column` and `column_count` \
             need a won game to have an empty one"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_unsupported_mix_is_refused_for_its_own_reason() {
        let [open, scorpion, wasp] =
            [Game::Open, Game::Scorpion, Game::Wasp].map(|game| Features::of(game.into()));
        for (features, reason) in [
            (Features { columns: 3, ..open }, "too few columns"),
            (Features { columns: 11, ..scorpion }, "too many columns:"),
            (Features { columns: 8, ..open }, "chains model"),
            (Features { stock: 2, ..scorpion }, "size of stock"),
            (Features { stock: 4, ..scorpion }, "size of stock"),
            (Features { bases_shift: false, ..scorpion }, "without shifts"),
            (Features { empty_takes_any_card: true, ..open }, "without shifts"),
            (Features { reserves: 2, ..wasp }, "with reserves"),
            (Features { columns: 4, ..wasp }, "none to spare"),
        ] {
            let refusal = std::panic::catch_unwind(|| features.assert_supported()).unwrap_err();
            assert!(refusal.downcast_ref::<&str>().unwrap().contains(reason), "{reason}");
        }
    }
}
