//! A key laid out in columns, and the moves from it.

use scorpion_core::{
    Card, CardSet, Description, EmptyColumn, Goal, Position, Rank, Rules, Stock, Suit,
};

use super::key::{GeneralKey, Place, named_columns};
use crate::features::Columns;

const MOST_COLUMNS: usize = Columns::BITS as usize;

/// What no move changes.
pub(crate) struct General {
    rules: Rules,
    /// In the order in which it falls.
    stock: Vec<Card>,
    /// By card: those that may be put on it.
    followers: Vec<CardSet>,
    /// By card: those that it may lie on in a finished run.
    in_run_on: Vec<CardSet>,
}

impl General {
    pub(crate) fn new(position: &Position) -> General {
        let rules = position.rules();
        General {
            rules,
            stock: position.stock().collect(),
            followers: Card::all().map(|card| rules.followers(card)).collect(),
            in_run_on: Card::all().map(|card| rules.in_run_on(card)).collect(),
        }
    }

    #[inline]
    pub(crate) fn is_won(&self, key: &GeneralKey) -> bool {
        match self.rules.description().goal {
            Goal::WholeSuits | Goal::Aces => key.is_all_home(),
            Goal::InPlace => Card::all().all(|it| self.is_placed(key, it) && !key.is_face_down(it)),
        }
    }

    #[inline]
    fn is_placed(&self, key: &GeneralKey, card: Card) -> bool {
        match key.place(card) {
            Place::On(under) => self.in_run_on[card.index()].contains(under),
            Place::Base(_) => card.is_king(),
            Place::Stock | Place::Reserve | Place::Cell | Place::Home => false,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Pile {
    cards: CardSet,
    exposed: Option<Card>,
}

/// One state, ready to be played from.
pub(crate) struct Board<'a> {
    model: &'a General,
    key: GeneralKey,
    piles: [Pile; MOST_COLUMNS],
    above: [Option<Card>; Card::COUNT],
    /// What is left of it.
    stock: &'a [Card],
    face_down: CardSet,
    reserves: CardSet,
    cells: CardSet,
    home: CardSet,
}

impl<'a> Board<'a> {
    #[inline]
    pub(crate) fn new(model: &'a General, key: GeneralKey) -> Board<'a> {
        let (piles, face_down, reserves, cells, home) = Default::default();
        let (above, stock) = ([None; Card::COUNT], &model.stock[..]);
        let mut board = Board { model, key, piles, above, stock, face_down, reserves, cells, home };
        let fallen = stock.iter().take_while(|&&card| key.place(card) != Place::Stock).count();
        board.stock = &stock[fallen..];
        let (named, mut bases) = (board.named(), [None; MOST_COLUMNS]);
        let mut unnamed = named;
        for card in Card::all() {
            if key.is_face_down(card) {
                board.face_down.insert(card);
            }
            match key.place(card) {
                Place::On(under) => board.above[under.index()] = Some(card),
                Place::Base(column) if column < named => bases[column] = Some(card),
                Place::Base(_) => (bases[unnamed], unnamed) = (Some(card), unnamed + 1),
                Place::Stock => {}
                Place::Reserve => board.reserves.insert(card),
                Place::Cell => board.cells.insert(card),
                Place::Home => board.home.insert(card),
            }
        }
        for (column, base) in bases.into_iter().enumerate().take(model.rules.columns()) {
            let add = |Pile { mut cards, .. }, card| {
                cards.insert(card);
                Pile { cards, exposed: Some(card) }
            };
            board.piles[column] = board.upward_from(base).fold(Pile::default(), add);
        }
        board
    }

    #[inline]
    fn named(&self) -> usize {
        named_columns(self.model.rules.description().stock, self.stock.len())
    }

    #[inline]
    fn piles(&self) -> &[Pile] {
        &self.piles[..self.model.rules.columns()]
    }

    #[inline]
    fn upward_from(&self, card: Option<Card>) -> impl Iterator<Item = Card> {
        std::iter::successors(card, |card| self.above[card.index()])
    }

    /// Visits the state after each legal move, but for those that differ only in what a key leaves
    /// out.
    #[inline]
    pub(crate) fn successors(&self, mut visit: impl FnMut(GeneralKey)) {
        let rules = self.model.rules;
        let &Description {
            layout: _,
            // These three are in the tables of the model.
            build: _,
            direction: _,
            wrap: _,
            empty_column,
            bases_shift,
            cells,
            filled_cells: _,
            reserves: _,
            stock,
            goal,
            back_from_home,
        } = rules.description();
        let kings: CardSet = Suit::ALL.map(Suit::king).into_iter().collect();
        let on_table = self.piles().iter().fold(CardSet::EMPTY, |all, pile| all | pile.cards);
        let exposed: CardSet = self.piles().iter().filter_map(|pile| pile.exposed).collect();
        let tops = Suit::ALL.into_iter().filter_map(|suit| self.at_home(suit).last());
        let back = if back_from_home { tops.collect() } else { CardSet::EMPTY };
        let free = (on_table - self.face_down) | self.reserves | self.cells | back;
        let mut send = |cards: CardSet, to| {
            let moved = cards.iter().map(|card| self.moved(card, to));
            moved.filter(|next| *next != self.key).for_each(&mut visit);
        };

        let (mut is_stuck, mut has_tried_unnamed) = (true, false);
        for (column, pile) in self.piles().iter().enumerate() {
            if let Some(top) = pile.exposed {
                let movers = (self.model.followers[top.index()] & free) - pile.cards;
                is_stuck &= (movers - back).is_empty();
                send(movers, Place::On(top));
            } else if !has_tried_unnamed {
                has_tried_unnamed = column >= self.named();
                let takes = match empty_column {
                    EmptyColumn::King => free & kings,
                    EmptyColumn::AnyCard => free,
                };
                let may_go =
                    |&card: &Card| bases_shift || !matches!(self.key.place(card), Place::Base(_));
                send(takes.iter().filter(may_go).collect(), Place::Base(column.min(self.named())));
            }
        }
        if self.cells.len() < cells.into() {
            send(exposed | self.reserves | back, Place::Cell);
        }
        match goal {
            Goal::InPlace => {}
            Goal::Aces => {
                let next = |suit| {
                    Rank::all()
                        .map(|rank| Card::new(rank, suit))
                        .find(|&it| !self.home.contains(it))
                };
                let wanted: CardSet = Suit::ALL.into_iter().filter_map(next).collect();
                send(wanted & (exposed | self.reserves | self.cells), Place::Home);
            }
            Goal::WholeSuits => (kings & on_table & free)
                .iter()
                .filter_map(|king| self.removed(king))
                .for_each(&mut visit),
        }
        let may_deal = match stock {
            Stock::AnyTime => true,
            Stock::WhenStuck => is_stuck,
            Stock::IntoSpaces => false,
        };
        if may_deal && !self.stock.is_empty() {
            visit(self.dealt());
        }
    }

    #[inline]
    fn at_home(&self, suit: Suit) -> impl Iterator<Item = Card> {
        Rank::all().map(move |rank| Card::new(rank, suit)).take_while(|&it| self.home.contains(it))
    }

    #[inline]
    fn moved(&self, card: Card, to: Place) -> GeneralKey {
        let mut next = self.key;
        next.put(card, to);
        match self.key.place(card) {
            Place::On(under) => next.turn_up(under),
            base @ Place::Base(_) if self.model.rules.description().stock == Stock::IntoSpaces => {
                self.stock.iter().take(self.model.rules.fall_size()).fold(base, |place, &card| {
                    next.put(card, place);
                    Place::On(card)
                });
            }
            _ => {}
        }
        next
    }

    /// The state without the run that a king heads, if that is finished.
    fn removed(&self, king: Card) -> Option<GeneralKey> {
        let rest = || self.upward_from(self.above[king.index()]);
        let is_finished = rest().all(|card| self.model.is_placed(&self.key, card))
            && 1 + rest().count() == Rank::all().count();
        is_finished.then(|| {
            let mut next = self.moved(king, Place::Home);
            rest().for_each(|card| next.put(card, Place::Home));
            next
        })
    }

    fn dealt(&self) -> GeneralKey {
        let mut next = self.key;
        for (column, (pile, &card)) in self.piles().iter().zip(self.stock).enumerate() {
            next.put(card, pile.exposed.map_or(Place::Base(column), Place::On));
        }
        let named = self.stock.len().saturating_sub(self.piles().len());
        for card in Card::all() {
            if let Place::Base(column) = next.place(card) {
                next.put(card, Place::Base(column.min(named)));
            }
        }
        next
    }

    /// A guess at the work that is left: cards that are hidden or out of place and, where aces go
    /// home first, those that lie over a lower card of their suit.
    pub(crate) fn estimate(&self) -> u32 {
        let mut sum = Card::COUNT - self.home.len() + 8 * self.face_down.len();
        sum += self.reserves.len() + self.cells.len() + 2 * self.stock.len();
        for base in Card::all().filter(|&card| matches!(self.key.place(card), Place::Base(_))) {
            let mut lowest = [None; Suit::ALL.len()];
            for card in self.upward_from(Some(base)) {
                sum += usize::from(!self.model.is_placed(&self.key, card));
                match lowest[card.suit() as usize] {
                    Some(rank) if rank < card.rank() => {
                        sum += usize::from(self.model.rules.builds_on_aces())
                    }
                    _ => lowest[card.suit() as usize] = Some(card.rank()),
                }
            }
        }
        sum as u32
    }
}
