//! The games that the checker's reasoning is argued for, and what it needs to know of them.

use scorpion_core::{Build, Card, Description, Direction, EmptyColumn, Goal, Rank, Rules, Stock};

/// How a stock falls, if a step may count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// A row at each deal.
    Rows,
    /// Into each column that empties.
    Refills,
}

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
    /// `None` if no step may count the stock, so that a proof must hold wherever its cards fall.
    pub counted: Option<Counted>,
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
        // What `board` knows of a fall, it knows of cards that stay in columns. A stock that waits, or
        // refills, is argued only for the simplest rules that have one: with these others, more
        // moves delay a deal or empty a column than `board` and `moves` look at.
        let counted = match stock {
            _ if cells > 0 || reserves > 0 || goal == Goal::Aces => None,
            Stock::AnyTime => Some(Counted::Rows),
            Stock::WhenStuck => (!wrap).then_some(Counted::Rows),
            Stock::IntoSpaces => {
                (!wrap && !takes_any_card && goal == Goal::InPlace).then_some(Counted::Refills)
            }
        };
        let cells = cells.into();
        Some(Rulebook { wraps: wrap, takes_any_card, cells, goal, back_from_home, counted })
    }

    /// The one card that a card may be put on.
    pub(crate) fn target(self, card: Card) -> Option<Card> {
        card.target().or(self.wraps.then_some(Card::new(Rank::ACE, card.suit())))
    }

    /// The card whose target this is.
    pub(crate) fn follower(self, card: Card) -> Option<Card> {
        card.next_lower().or(self.wraps.then_some(card.suit().king()))
    }

    pub(crate) fn empty_takes(self, card: Card) -> bool {
        self.takes_any_card || card.is_king()
    }

    /// Whether a card counts as loose while it is a base.
    pub(crate) fn is_loose_as_base(self, card: Card) -> bool {
        self.empty_takes(card) || self.cells == 0 && self.goal != Goal::Aces
    }
}
