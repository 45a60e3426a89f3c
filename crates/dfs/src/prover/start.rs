//! The position that is to be proved lost, as the search reads it.

use scorpion_core::{Card, CardSet, Column, Position};
use scorpion_proof::Rulebook;
use scorpion_search::bits::{Id, Mask};
use scorpion_search::per_id::PerId;

/// The size of a stock that a proof counts.
pub(super) const STOCK_SIZE: usize = 3;

/// What stays the same from state to state.
pub(super) struct Start<'a> {
    pub(super) position: &'a Position,
    /// `GROUND` for nothing, here and in `over`.
    pub(super) under: PerId<Id>,
    pub(super) over: PerId<Id>,
    pub(super) face_down: Mask,
    /// The cards that start on their face-up targets, or home.
    pub(super) built: Mask,
    /// The cards that start in the stock, if it is counted.
    pub(super) stock: Mask,
    /// The same, by the column that each falls on.
    pub(super) slots: [Id; STOCK_SIZE],
    /// The cards of a stock that is not counted. No step states them, so each is always at hand as
    /// a target, and takes no room.
    pub(super) wild: Mask,
    /// The cards that an empty column takes.
    pub(super) founders: Mask,
    /// The cards that have a target.
    pub(super) followers: Mask,
    /// The cards that have more than one place to be once they have moved.
    pub(super) loose: Mask,
    /// The kings that could go on their aces, and need not to win. They count as moved at a base.
    pub(super) resting: Mask,
    /// Whether a card may leave its target for a column or a cell.
    pub(super) splits: bool,
    pub(super) columns: u32,
    pub(super) cells: u32,
    pub(super) removes_suits: bool,
    pub(super) builds_on_aces: bool,
    pub(super) deal_when_stuck: bool,
}

impl Start<'_> {
    pub(super) fn new(position: &Position, rulebook: Rulebook) -> Start<'_> {
        let rules = position.rules();
        let under = PerId::of_cards(Id::GROUND, |it| position.under(it).map_or(Id::GROUND, Id::of));
        let mut over = PerId::filled(Id::GROUND);
        (0..Card::COUNT).map(Id::new).for_each(|card| over[under[card]] = card);
        over[Id::GROUND] = Id::GROUND;
        let undealt: Mask = position.stock().map(Id::of).collect();
        let mut slots = [Id::GROUND; STOCK_SIZE];
        slots.iter_mut().zip(position.stock()).for_each(|(slot, card)| *slot = Id::of(card));
        let founders = if rules.empty_takes_any_card() { Mask::CARDS } else { Mask::KINGS };
        let followers = Mask::CARDS - Mask::KINGS.when(!rules.description().wrap);
        let (has_cells, builds_on_aces) = (rules.cell_count() > 0, rules.builds_on_aces());
        let face_down = mask(position.face_down());
        let mut start = Start {
            position,
            under,
            over,
            face_down,
            built: mask(position.home()),
            stock: undealt.when(rulebook.counts_stock),
            slots,
            wild: undealt.when(!rulebook.counts_stock),
            founders,
            followers,
            loose: if has_cells || builds_on_aces { Mask::CARDS } else { founders & followers },
            resting: (followers & Mask::KINGS).when(!rules.removes_suits() && !builds_on_aces),
            splits: has_cells || founders.meets(followers),
            columns: rules.columns() as u32,
            cells: rules.cell_count() as u32,
            removes_suits: rules.removes_suits(),
            builds_on_aces,
            deal_when_stuck: rules.deal_when_stuck(),
        };
        let is_built = |&card: &Id| under[card] == start.target(card);
        start.built |= (followers - start.following(face_down)).iter().filter(is_built).collect();
        start
    }

    /// A card's target, or the ground.
    #[inline]
    pub(super) fn target(&self, card: Id) -> Id {
        if (self.followers & Mask::KINGS).has(card) { card.ace() } else { card.target() }
    }

    /// The cards whose targets these are.
    #[inline]
    pub(super) fn following(&self, targets: Mask) -> Mask {
        (targets.lower() | Mask::from_bits((targets & Mask::ACES).bits() << 48)) & self.followers
    }

    /// The column that a card starts in.
    #[inline]
    pub(super) fn column(&self, card: Id) -> Option<Column> {
        self.position.column_of(card.card()?)
    }

    /// Each of these cards that starts in the stock, after its slot.
    #[inline]
    pub(super) fn slots(&self, cards: Mask) -> impl Iterator<Item = (usize, Id)> {
        let cards = cards & self.stock;
        (0..STOCK_SIZE).zip(self.slots).filter(move |&(_, card)| cards.has(card))
    }
}

pub(super) fn mask(cards: CardSet) -> Mask {
    Mask::from_bits(cards.bits())
}
