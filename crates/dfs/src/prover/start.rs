//! The position that is to be proved lost, as the search reads it.

use scorpion_core::{Card, CardSet, Column, Position};
use scorpion_proof::{Counted, Rulebook};
use scorpion_search::bits::{Id, Mask};
use scorpion_search::per_id::PerId;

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
    /// Each one's *slot*: how many fall before it.
    slot_of: PerId<u8>,
    /// Whether they fall into each column that empties, and not in rows.
    pub(super) refills: bool,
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
        let mut slot_of = PerId::filled(0);
        position.stock().zip(0..).for_each(|(card, slot)| slot_of[Id::of(card)] = slot);
        let refills = rulebook.counted == Some(Counted::Refills);
        // No game leaves a column empty beside such a stock, and the search does not allow for it.
        let is_odd = refills && position.columns().any(|column| position.height(column) == 0);
        let is_counted = rulebook.counted.is_some() && !is_odd;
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
            stock: undealt.when(is_counted),
            slot_of,
            refills,
            wild: undealt.when(!is_counted),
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
        (cards & self.stock).iter().map(|card| (self.slot_of[card].into(), card))
    }

    /// The first to fall of some cards of the stock, after its slot.
    #[inline]
    pub(super) fn next_of(&self, undealt: Mask) -> (usize, Id) {
        self.slots(undealt).min_by_key(|&(slot, _)| slot).unwrap_or((0, Id::GROUND))
    }

    /// Whether a card of the stock is in the row that falls next, or is falling, with so many left.
    #[inline]
    pub(super) fn is_in_row(&self, card: Id, left: usize) -> bool {
        let row = |slot: usize| slot / self.columns as usize;
        left > 0 && row(self.slot_of[card].into()) == row(self.stock.len() as usize - left)
    }
}

pub(super) fn mask(cards: CardSet) -> Mask {
    Mask::from_bits(cards.bits())
}
