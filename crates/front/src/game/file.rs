//! A game file: the start, a line `moves:`, and the turns.

use scorpion_core::notation::write_text;
use scorpion_core::{CardSet, Position, Slot, Turn, View};

use super::GameInProgress;
use super::text::fills_in;

impl GameInProgress {
    /// The game as a file that [`open`](crate::input::open) reads. Each turn has a line, so the
    /// next can be appended.
    pub fn to_file(&self) -> String {
        let turns = self.turns();
        let mut start = write_text(&self.start_for(&turns));
        let is_dealt = |&number: &_| self.given == Position::deal(self.rules(), number).into();
        if let Some(number) = self.deal.filter(is_dealt) {
            // The number stands for the cards, and gives none away.
            let is_rule = |line: &&str| {
                line.starts_with("game: ") || line.starts_with("rules: ") || line.ends_with(": yes")
            };
            let rules = Vec::from_iter(start.lines().filter(is_rule)).join("\n");
            start = format!("{rules}\ndeal: {number}\n");
        }
        turns.iter().fold(start + "moves:\n", |text, turn| text + &format!("{turn}\n"))
    }

    /// The given start, with the named cards that no turn tells. The others stay unknown in it, so
    /// that they can still be renamed.
    fn start_for(&self, turns: &[Turn]) -> View {
        let told: CardSet = turns.iter().flat_map(|turn| turn.turned_up.iter().copied()).collect();
        // A last card follows from the others.
        if (self.named() - told).len() <= usize::from(self.unseen().is_empty()) {
            return self.given.clone();
        }
        let (mut start, told) = (self.start().setup(), told & self.named());
        for slot in start.columns.iter_mut().flatten() {
            if slot.card().is_some_and(|card| told.contains(card)) {
                *slot = Slot::Unknown;
            }
        }
        for place in &mut start.stock {
            place.take_if(|card| told.contains(*card));
        }
        // Beside unknown cards, a run of mixed suits that is home must be listed in full.
        start.home = self.given.setup().home;
        start.validate().unwrap_or_else(|_| self.given.clone())
    }

    /// Whether this game holds all of an earlier one: its start, its named cards and its moves.
    pub fn continues(&self, earlier: &GameInProgress) -> bool {
        fills_in(self.start(), earlier.start()) && self.moves().starts_with(earlier.moves())
    }
}
