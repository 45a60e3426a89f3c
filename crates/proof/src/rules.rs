//! The games that the checker's reasoning is argued for, and what it needs to know of them.

use scorpion_core::{Build, Card, Description, Direction, EmptyColumn, Goal, Rank, Rules, Stock};

/// The size of a stock that a step may count. It falls in one row, since no game has fewer columns.
const STOCK_SIZE: usize = 3;

/// The rules of a game in which `moves` lists every move, and `facts` knows the won positions.
///
/// The checker lets every base shift. Rules that forbid that only have fewer moves.
#[derive(Clone, Copy, Debug)]
pub struct Rulebook {
    wraps: bool,
    takes_any_card: bool,
    pub(crate) cells: usize,
    pub(crate) goal: Goal,
    pub(crate) back_from_home: bool,
    /// Whether a step may count the stock. If not, a proof must hold wherever its cards fall.
    pub counts_stock: bool,
}

impl Rulebook {
    /// `None` where a card has several targets.
    #[inline]
    pub fn of(rules: Rules) -> Option<Rulebook> {
        let &Description {
            layout: _,
            build: Build::Suit,
            direction: Direction::Down,
            wrap,
            empty_column,
            bases_shift: _,
            cells,
            filled_cells: _,
            reserves,
            stock,
            goal: goal @ (Goal::WholeSuits | Goal::InPlace | Goal::Aces),
            back_from_home,
        } = rules.description()
        else {
            return None;
        };
        let takes_any_card = match empty_column {
            EmptyColumn::King => false,
            EmptyColumn::AnyCard => true,
        };
        let is_dealt_at_once = match stock {
            Stock::AnyTime | Stock::WhenStuck => rules.stock_size() == STOCK_SIZE,
            Stock::IntoSpaces => false,
        };
        // What `board` knows at the deal, it knows of cards in columns, each on a higher one.
        let counts_stock =
            is_dealt_at_once && (cells, reserves, wrap) == (0, 0, false) && goal != Goal::Aces;
        let cells = cells.into();
        Some(Rulebook { wraps: wrap, takes_any_card, cells, goal, back_from_home, counts_stock })
    }

    /// The one card that a card may be put on.
    pub(crate) fn target(self, card: Card) -> Option<Card> {
        card.target().or(self.wraps.then_some(Card::new(Rank::ACE, card.suit())))
    }

    pub(crate) fn empty_takes(self, card: Card) -> bool {
        self.takes_any_card || card.is_king()
    }

    /// Whether a card counts as loose while it is a base.
    pub(crate) fn is_loose_as_base(self, card: Card) -> bool {
        self.empty_takes(card) || self.cells == 0 && self.goal != Goal::Aces
    }
}
