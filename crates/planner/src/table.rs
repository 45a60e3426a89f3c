//! Wasp as a player sees it, with only the moves that are worth a thought.
//!
//! A base that can go onto its target does so at once, and a finished suit goes home. The join
//! costs nothing, since the column that it empties would take the card back. No run is ever split.
//! So each card has one [`Step`] in a game: off the card where it was dealt.

use scorpion_core::{
    Build, Card, CardSet, Column, Description, Direction, EmptyColumn, Goal, Move, Position, Rank,
    Rules, Stock, Suit,
};

pub(crate) const COLUMNS: usize = 7;
/// The stock falls on so many columns, from the left.
pub(crate) const STOCK: usize = 3;
/// An array of this length is indexed by cards with no check of bounds.
pub(crate) const SLOTS: usize = Card::COUNT.next_power_of_two();

/// Whether the planner knows a game: whether it is a Wasp.
pub fn plays(rules: Rules) -> bool {
    let Description {
        layout,
        build: Build::Suit,
        direction: Direction::Down,
        wrap: false,
        empty_column: EmptyColumn::AnyCard,
        bases_shift: true,
        cells: 0,
        filled_cells: 0,
        reserves: 0,
        stock: Stock::AnyTime | Stock::WhenStuck,
        goal: Goal::WholeSuits | Goal::InPlace,
        back_from_home: false,
    } = rules.description()
    else {
        return false;
    };
    (layout.columns(), rules.stock_size()) == (COLUMNS, STOCK)
}

/// A choice that cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A card goes onto its target if it can, and otherwise to the leftmost empty column.
    Move(Card),
    /// The stock is dealt.
    Deal,
    /// Piles are shifted into the empty columns on which the stock will fall, and it is dealt.
    ShiftAndDeal,
}

/// Cards that are about to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reveal {
    FaceDown(u8),
    Stock,
}

/// What a player can see. It holds nothing of where a hidden card lies.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub(crate) rules: Rules,
    /// The face-up card on each face-up card.
    pub(crate) over: [Option<Card>; SLOTS],
    under: [Option<Card>; SLOTS],
    /// The lowest face-up card of each column.
    pub(crate) lowest: [Option<Card>; COLUMNS],
    pub(crate) face_down: [u8; COLUMNS],
    pub(crate) hidden: CardSet,
    /// The cards that lie on a face-down card, or on one that is not their target.
    pub(crate) astray: CardSet,
    pub(crate) home: CardSet,
    pub(crate) has_stock: bool,
    pub(crate) reveal: Option<Reveal>,
}

impl Table {
    /// What can be seen of a position, if the planner [`plays`] its game.
    pub fn of(position: &Position) -> Option<Table> {
        let rules = position.rules();
        let mut table = plays(rules).then(|| Table {
            rules,
            over: [None; SLOTS],
            under: [None; SLOTS],
            lowest: [None; COLUMNS],
            face_down: [0; COLUMNS],
            hidden: position.hidden(),
            astray: CardSet::EMPTY,
            home: position.home(),
            has_stock: position.has_stock(),
            reveal: None,
        })?;
        for column in position.columns() {
            for card in position.cards(column) {
                if position.face_down().contains(card) {
                    table.face_down[column.index()] += 1;
                } else {
                    table.put(card, column.index());
                }
            }
        }
        Some(table)
    }

    /// The face-down cards and the stock.
    pub fn hidden(&self) -> CardSet {
        self.hidden
    }

    /// How many cards must be [shown](Self::show) before the next step.
    pub fn awaited(&self) -> usize {
        self.reveal.map_or(0, |reveal| if reveal == Reveal::Stock { STOCK } else { 1 })
    }

    /// Whether nothing is left to do.
    pub fn is_won(&self) -> bool {
        let mut bases = self.lowest.iter().flatten();
        (self.hidden | self.astray).is_empty() && bases.all(|base| base.is_king())
    }

    /// Every step that can be taken.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut movers = self.astray;
        if self.leftmost_empty().is_none() {
            movers = movers.iter().filter(|&card| self.reaches_target(card)).collect();
        }
        let must_wait = || movers.iter().any(|card| self.reaches_target(card));
        let may_deal = self.has_stock && !(self.rules.deal_when_stuck() && must_wait());
        let may_shift = may_deal && self.shift().is_some();
        let deals = [may_deal.then_some(Step::Deal), may_shift.then_some(Step::ShiftAndDeal)];
        movers.iter().map(Step::Move).chain(deals.into_iter().flatten())
    }

    /// Takes one of the [`steps`](Self::steps), and makes the moves that follow from it.
    pub fn take(&mut self, step: Step) {
        match step {
            Step::Move(card) if self.reaches_target(card) => self.join(card),
            Step::Move(card) => {
                self.leftmost_empty().into_iter().for_each(|to| self.carry(card, to))
            }
            Step::Deal | Step::ShiftAndDeal => {
                while let Some((base, to)) = self.shift().filter(|_| step == Step::ShiftAndDeal) {
                    self.carry(base, to);
                }
                (self.has_stock, self.reveal) = (false, Some(Reveal::Stock));
            }
        }
        self.settle();
    }

    /// Names the [awaited](Self::awaited) cards, and makes the moves that follow.
    pub fn show(&mut self, cards: &[Card]) {
        let first = match self.reveal.take() {
            Some(Reveal::FaceDown(column)) => {
                self.face_down[usize::from(column)] -= 1;
                usize::from(column)
            }
            _ => 0,
        };
        for (&card, column) in cards.iter().zip(first..) {
            self.hidden.remove(card);
            self.put(card, column);
        }
        self.settle();
    }

    /// The move with which a step begins.
    pub(crate) fn first_move(&self, step: Step) -> Option<Move> {
        let to_column = |card, to| Column::from_index(to).map(|to| Move::PlayTo(card, to));
        match step {
            Step::Move(card) if self.reaches_target(card) => Some(Move::Play(card)),
            Step::Move(card) => to_column(card, self.leftmost_empty()?),
            Step::Deal => Some(Move::Deal),
            Step::ShiftAndDeal => self.shift().and_then(|(base, to)| to_column(base, to)),
        }
    }

    /// A join or a removal, which needs no thought.
    pub(crate) fn obvious_move(&self) -> Option<Move> {
        let join = self.bases().find(|&(base, _)| self.reaches_target(base));
        let may_remove = self.rules.removes_suits() && self.reveal.is_none();
        let finished = || Suit::ALL.into_iter().find(|&suit| may_remove && self.is_finished(suit));
        join.map(|(base, _)| Move::Play(base))
            .or_else(|| finished().map(|suit| Move::Home(suit.king())))
    }

    /// Makes every join and removal.
    pub fn settle(&mut self) {
        loop {
            match self.obvious_move() {
                Some(Move::Play(base)) => self.join(base),
                Some(Move::Home(king)) => {
                    self.lift(king);
                    Rank::all().for_each(|rank| self.home.insert(Card::new(rank, king.suit())));
                }
                _ => return,
            }
        }
    }

    pub(crate) fn is_empty(&self, column: usize) -> bool {
        self.lowest[column].is_none() && self.face_down[column] == 0
    }

    /// The number of empty columns.
    pub(crate) fn room(&self) -> usize {
        (0..COLUMNS).filter(|&column| self.is_empty(column)).count()
    }

    /// A face-up card, and all that lie on it.
    pub(crate) fn pile(&self, from: Option<Card>) -> impl Iterator<Item = Card> {
        std::iter::successors(from, |card| self.over[card.index()])
    }

    /// Whether a card's target is exposed, in another column.
    pub(crate) fn reaches_target(&self, card: Card) -> bool {
        card.target().is_some_and(|target| {
            self.over[target.index()].is_none()
                && !self.hidden.contains(target)
                && self.pile(Some(card)).last() != Some(target)
        })
    }

    fn bases(&self) -> impl Iterator<Item = (Card, usize)> {
        let on_the_table = (0..COLUMNS).filter(|&column| self.face_down[column] == 0);
        on_the_table.filter_map(|column| Some((self.lowest[column]?, column)))
    }

    fn leftmost_empty(&self) -> Option<usize> {
        (0..COLUMNS).find(|&column| self.is_empty(column))
    }

    /// A base beyond the stock's columns, and an empty one among them. The pile with the lowest
    /// exposed card is taken, since no card needs an ace.
    fn shift(&self) -> Option<(Card, usize)> {
        let to = self.leftmost_empty().filter(|&column| column < STOCK)?;
        let beyond = self.bases().filter(|&(_, column)| column >= STOCK).map(|(base, _)| base);
        Some((beyond.min_by_key(|&base| self.pile(Some(base)).last().map(Card::rank))?, to))
    }

    fn is_finished(&self, suit: Suit) -> bool {
        !(self.hidden | self.home).contains(suit.king())
            && (Rank::all().rev().map(|rank| Card::new(rank, suit)))
                .all(|card| self.over[card.index()] == card.next_lower())
    }

    fn join(&mut self, card: Card) {
        self.lift(card);
        self.under[card.index()] = card.target();
        card.target().into_iter().for_each(|target| self.over[target.index()] = Some(card));
    }

    fn carry(&mut self, card: Card, empty: usize) {
        self.lift(card);
        self.lowest[empty] = Some(card);
    }

    fn lift(&mut self, card: Card) {
        self.astray.remove(card);
        if let Some(under) = self.under[card.index()].take() {
            self.over[under.index()] = None;
        } else if let Some(column) = self.lowest.iter().position(|&lowest| lowest == Some(card)) {
            self.lowest[column] = None;
            if self.face_down[column] > 0 {
                self.reveal = Some(Reveal::FaceDown(column as u8));
            }
        }
    }

    fn put(&mut self, card: Card, column: usize) {
        let exposed = self.pile(self.lowest[column]).last();
        self.under[card.index()] = exposed;
        match exposed {
            Some(exposed) => self.over[exposed.index()] = Some(card),
            None => self.lowest[column] = Some(card),
        }
        if exposed.map_or(self.face_down[column] > 0, |exposed| card.target() != Some(exposed)) {
            self.astray.insert(card);
        }
    }
}
