//! What a table is judged by.
//!
//! Most features count the [chains](crate::chain) of one kind. Others say what each hidden card
//! would do if it were the next to turn up: which chain it would free, and how its own would end.

use scorpion_core::{Card, CardSet, Rank, Suit};

use crate::chain::{Chain, Chains, End};
use crate::table::{Reveal, STOCK, Table};

/// What the first card of a chain lies on.
#[derive(Clone, Copy)]
enum Start {
    Nothing,
    OneFaceDown,
    TwoFaceDown,
    MoreFaceDown,
    Ace,
    /// The target of a hidden card.
    Wanted,
}

/// What the chain that waits for a hidden card would win.
#[derive(Clone, Copy)]
enum Gift {
    Nothing,
    Column,
    FaceDown,
    KnottedColumn,
    KnottedFaceDown,
}

/// How a hidden card would get to its own place.
#[derive(Clone, Copy)]
enum Fate {
    AtOnce,
    ByChain,
    ByKnottedChain,
    IsKing,
    WaitsForKing,
    TargetHidden,
    WaitsForHidden,
}

const STARTS: usize = Start::Wanted as usize + 1;
const ENDS: usize = End::Hidden as usize + 1;
/// A chain is longer, a single card, or knotted.
const SHAPES: usize = 3;
const GIFTS: usize = Gift::KnottedFaceDown as usize + 1;
const FATES: usize = Fate::WaitsForHidden as usize + 1;
const MOST_ROOM: usize = 3;
const MOST_HIDDEN: usize = 15;
const MOST_FACE_DOWN: usize = 3;

// Where each group of features begins.
/// The chains, by start, end and shape.
const CHAINS: usize = 0;
/// The cards in chains, by end, by whether the chain wins anything, and whether it is knotted.
const LENGTHS: usize = CHAINS + STARTS * ENDS * SHAPES;
/// The share of the hidden cards, by gift and fate.
const PROSPECTS: usize = LENGTHS + ENDS * 4;
const ROOM: usize = PROSPECTS + GIFTS * FATES;
const HIDDEN: usize = ROOM + MOST_ROOM + 1;
/// The face-down card that is about to turn up, by how many its column has.
const TURNING: usize = HIDDEN + MOST_HIDDEN + 1;
/// What the stock falls on, later or now: nothing, an ace, a hidden card's target, a card that
/// lets a chain win something, one that any other card can move to, or one that none can.
const LANDINGS: usize = TURNING + MOST_FACE_DOWN;
/// The cards that wait for each other in a ring, and whether there is any.
const IN_RINGS: usize = LANDINGS + 6 * 2;
/// The cards astray that would take their target along, and all that the cards astray would take.
const BURDENS: usize = IN_RINGS + 2;
/// The face-up cards on face-down ones, and the targets of hidden cards among them.
const ON_FACE_DOWN: usize = BURDENS + 2;
const HIDDEN_KINGS: usize = ON_FACE_DOWN + 2;
const HAS_STOCK: usize = HIDDEN_KINGS + 1;
const STOCK_WAITS: usize = HAS_STOCK + 1;
const IN_PLACE: usize = STOCK_WAITS + 1;
const SUITS_HOME: usize = IN_PLACE + 1;
/// The suits with no hidden card, and those with one, which may soon give a column back.
const SUITS_SEEN: usize = SUITS_HOME + 1;
/// The number of features.
pub const FEATURES: usize = SUITS_SEEN + 2;

/// What one card counts for, where there may be dozens, and one pair of cards.
const PER_CARD: f32 = 0.15;
const PER_PAIR: f32 = 0.01;
/// What the hidden cards count for together.
const ALL_HIDDEN: f32 = 4.0;

/// The measure of each feature of a table. Most are zero.
#[derive(Clone, Debug)]
pub struct Features {
    measures: [f32; FEATURES],
    /// A bit for each measure that has been added to.
    present: [u64; FEATURES.div_ceil(64)],
}

impl Features {
    /// The features of a table.
    pub fn of(table: &Table) -> Features {
        let mut features = Features { measures: [0.0; FEATURES], present: Default::default() };
        let mut chains = Chains::of(table);
        let (gifts, winners) = features.add_columns(table, &mut chains);
        features.add_hidden_cards(table, &mut chains, &gifts);
        features.add_tangles(table, &mut chains);
        features.add_landings(table, winners);
        features.add_progress(table);
        features
    }

    /// Visits the features that may not be zero, in the order of their numbers.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize, f32)) {
        for (word, mut left) in self.present.into_iter().enumerate() {
            while left != 0 {
                let feature = 64 * word + left.trailing_zeros() as usize;
                visit(feature, self.measures[feature]);
                left &= left - 1;
            }
        }
    }

    fn add(&mut self, feature: usize, measure: f32) {
        self.measures[feature] += measure;
        self.present[feature / 64] |= 1 << (feature % 64);
    }

    fn add_chain(&mut self, start: Start, chain: Chain) -> Chain {
        let shape = if chain.is_knotted { 2 } else { usize::from(chain.length == 1) };
        self.add(CHAINS + (start as usize * ENDS + chain.end as usize) * SHAPES + shape, 1.0);
        let wins = usize::from(!matches!(start, Start::Ace | Start::Wanted));
        let kind = 4 * chain.end as usize + 2 * wins + usize::from(chain.is_knotted);
        self.add(LENGTHS + kind, PER_CARD * chain.length as f32);
        chain
    }

    /// Adds the chain from each column's lowest face-up card, and gives each hidden card's gift,
    /// and the last cards of those chains.
    fn add_columns(
        &mut self,
        table: &Table,
        chains: &mut Chains<'_>,
    ) -> ([Gift; Card::COUNT], CardSet) {
        let mut winners = CardSet::EMPTY;
        let mut gifts = [Gift::Nothing; Card::COUNT];
        let wanted = table.hidden.iter().filter_map(Card::target).collect();
        for (&lowest, face_down) in table.lowest.iter().zip(table.face_down) {
            let Some(first) = lowest else { continue };
            let starts = [Start::Nothing, Start::OneFaceDown, Start::TwoFaceDown];
            let start = starts.get(usize::from(face_down)).copied().unwrap_or(Start::MoreFaceDown);
            let chain = self.add_chain(start, chains.from(first));
            winners.insert(chain.last);
            if let Some(awaited) = chain.last.target() {
                gifts[awaited.index()] = match (face_down, chain.is_knotted) {
                    (0, false) => Gift::Column,
                    (0, true) => Gift::KnottedColumn,
                    (_, false) => Gift::FaceDown,
                    (_, true) => Gift::KnottedFaceDown,
                };
            }
            if face_down > 0 {
                let load = chains.load(first);
                self.add(ON_FACE_DOWN, PER_CARD / 2.0 * load.len() as f32);
                self.add(ON_FACE_DOWN + 1, PER_CARD * (load & wanted).len() as f32);
            }
        }
        (gifts, winners)
    }

    fn add_hidden_cards(&mut self, table: &Table, chains: &mut Chains<'_>, gifts: &[Gift]) {
        let share = ALL_HIDDEN / table.hidden.len().max(1) as f32;
        for card in table.hidden.iter() {
            let fate = match card.target().map(|target| (target, table.over[target.index()])) {
                None => Fate::IsKing,
                Some((target, None)) if table.hidden.contains(target) => Fate::TargetHidden,
                Some((_, None)) => Fate::AtOnce,
                Some((_, Some(first))) => match self.add_chain(Start::Wanted, chains.from(first)) {
                    Chain { end: End::Column, .. } => Fate::WaitsForKing,
                    Chain { end: End::Hidden, .. } => Fate::WaitsForHidden,
                    Chain { is_knotted: true, .. } => Fate::ByKnottedChain,
                    _ => Fate::ByChain,
                },
            };
            self.add(PROSPECTS + gifts[card.index()] as usize * FATES + fate as usize, share);
        }
    }

    /// Adds the cards astray that nothing useful waits for, and what all of them carry.
    fn add_tangles(&mut self, table: &Table, chains: &mut Chains<'_>) {
        for suit in Suit::ALL {
            if let Some(first) = table.over[Card::new(Rank::ACE, suit).index()] {
                self.add_chain(Start::Ace, chains.from(first));
            }
        }
        if !chains.unmet.is_empty() {
            self.add(IN_RINGS, PER_CARD * chains.unmet.len() as f32);
            self.add(IN_RINGS + 1, 1.0);
        }
        let (mut burdened, mut carried) = (0, 0);
        for card in table.astray.iter() {
            let load = chains.load(card);
            burdened += usize::from(card.target().is_some_and(|target| load.contains(target)));
            carried += load.len();
        }
        self.add(BURDENS, 2.0 * PER_CARD * burdened as f32);
        self.add(BURDENS + 1, PER_PAIR * carried as f32);
    }

    fn add_landings(&mut self, table: &Table, winners: CardSet) {
        let is_dealing = table.reveal == Some(Reveal::Stock);
        for column in (0..STOCK).filter(|_| table.has_stock || is_dealing) {
            let landing = match table.pile(table.lowest[column]).last().map(Card::next_lower) {
                None if table.is_empty(column) => 0,
                Some(None) => 1,
                Some(Some(lower)) if table.hidden.contains(lower) => 2,
                Some(Some(lower)) if table.reaches_target(lower) && winners.contains(lower) => 3,
                Some(Some(lower)) if table.reaches_target(lower) => 4,
                _ => 5,
            };
            self.add(LANDINGS + 2 * landing + usize::from(is_dealing), 1.0);
        }
    }

    fn add_progress(&mut self, table: &Table) {
        self.add(ROOM + table.room().min(MOST_ROOM), 1.0);
        self.add(HIDDEN + table.hidden.len().min(MOST_HIDDEN), 1.0);
        if let Some(Reveal::FaceDown(column)) = table.reveal {
            let face_down = usize::from(table.face_down[usize::from(column)]);
            self.add(TURNING + face_down.clamp(1, MOST_FACE_DOWN) - 1, 1.0);
        }
        let flags = [
            (HAS_STOCK, table.has_stock),
            (STOCK_WAITS, table.has_stock && table.rules.deal_when_stuck()),
            (IN_PLACE, !table.rules.removes_suits()),
        ];
        flags.into_iter().filter(|flag| flag.1).for_each(|(feature, _)| self.add(feature, 1.0));
        let mut hidden = [0; Suit::ALL.len()];
        table.hidden.iter().for_each(|card| hidden[card.suit() as usize] += 1);
        for (suit, hidden) in Suit::ALL.into_iter().zip(hidden) {
            if table.hidden.contains(suit.king()) {
                self.add(HIDDEN_KINGS, 0.5);
            }
            if table.home.contains(suit.king()) {
                self.add(SUITS_HOME, 1.0);
            } else if hidden < 2 {
                self.add(SUITS_SEEN + hidden, 1.0);
            }
        }
    }
}
