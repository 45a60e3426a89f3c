//! The facts on which a deal depends: that it must wait, that it wastes moves, and where its cards fall.

use scorpion_search::bits::{Id, Mask};
use scorpion_search::table::{Layout, STOCK_SIZE, Table};

use super::facts::{Facts, Node};

/// What must hold before the deal for it to lead into a trap.
pub(super) fn before(table: &Table, layout: &Layout, trap: Facts) -> Facts {
    let mut facts = trap;
    facts.forget(layout.stock);
    facts.lying |= layout.stock;
    for (slot, card) in table.stock.into_iter().enumerate() {
        if trap.lying.has(card) {
            facts |= falls_alike(table, layout, slot);
        } else if trap.is_short || trap.unsettled.has(card) {
            facts |= misses(table, layout, slot).unwrap_or_default();
        }
    }
    facts
}

/// What keeps the stock from being dealt, if anything does: as little beyond these facts as will do.
pub(super) fn obstacle(table: &Table, node: &Node, known: &Facts) -> Option<Facts> {
    let layout = &node.layout;
    let novelty =
        |facts: &Facts| (facts.lying - known.lying).len() + (facts.standing - known.standing).len();
    if !table.can_deal(layout) {
        let builders = layout.builders(Mask::CARDS).iter();
        return builders.map(|card| can_build(table, layout, card)).min_by_key(novelty);
    }
    let mut missing: [_; STOCK_SIZE] = std::array::from_fn(|slot| misses(table, layout, slot));
    missing.sort_by_key(|facts| facts.as_ref().map_or(u32::MAX, novelty));
    let beyond = |allowed: u32, mut facts: Facts| {
        for miss in missing.get(..=allowed as usize)? {
            facts |= (*miss)?;
        }
        Some(facts)
    };
    let ways = [beyond(node.allowance, Facts::SHORT), beyond(node.spare()?, node.shortage())];
    ways.into_iter().flatten().min_by_key(novelty)
}

/// That a card is exposed, on the same cards. Only the one that started on it and the one that wants it
/// could lie there.
fn exposes(table: &Table, layout: &Layout, top: Id) -> Facts {
    Facts {
        lying: layout.under.trail_from(top).collect(),
        left: table.start.over[top].bit() & Mask::CARDS,
        unsettled: top.bit().lower(),
        ..Facts::default()
    }
}

fn can_build(table: &Table, layout: &Layout, card: Id) -> Facts {
    let mut facts = exposes(table, layout, card.target());
    facts.left |= table.start.over[card].bit().when(table.start.face_down.has(card));
    facts
}

fn falls_alike(table: &Table, layout: &Layout, slot: usize) -> Facts {
    let base = layout.key.field(slot);
    match layout.upward_from(base).last() {
        Some(top) => Facts { standing: base.bit(), ..exposes(table, layout, top) },
        None => Facts { empty: 1 << slot, ..Facts::default() },
    }
}

/// That a stock card does not settle by falling, if it does not.
fn misses(table: &Table, layout: &Layout, slot: usize) -> Option<Facts> {
    let (card, base) = (table.stock[slot], layout.key.field(slot));
    let target = card.target();
    let is_king = Mask::KINGS.has(card);
    if is_king && table.removes_suits || layout.stock.has(target) {
        Some(Facts::default())
    } else if is_king {
        (base != Id::GROUND).then(|| Facts { standing: base.bit(), ..Facts::default() })
    } else if !layout.exposed.has(target) {
        Some(Facts::lying(layout.over[target].bit()))
    } else {
        let elsewhere = layout.under.trail_from(target).last().filter(|&other| other != base)?;
        let lying = layout.under.trail_from(target).collect();
        Some(Facts { lying, standing: elsewhere.bit(), ..Facts::default() })
    }
}
