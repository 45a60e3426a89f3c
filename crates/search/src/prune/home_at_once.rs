//! Once the stock is gone, cards go home at once if no card that stays in play may be put on them: a
//! finished suit, say, or in Yukon a card whose two followers are home.
//!
//! Take any winning line, send those cards home first, and strike out the line's moves of them. No
//! other card can come to lie on them: with the stock gone, a card is covered only by its followers.
//! So the other cards stand as they did, only with less on top of them and with no fewer columns and
//! cells free, and their moves stay legal. The line wins, and is no longer than before. A run among
//! twins shares no card with another, since at some rank that other would need a follower of one.
//!
//! Where cards may come back from home, the followers' followers must be home too, and so on down, and
//! the moves of all of those are struck out as well. That pins the cards under them at home, but those
//! are of no use either: their followers lie under the followers of the first.
//!
//! Before the last deal the rule would be wrong: a stock card may do less harm on those cards than on
//! what lies under them. And in a game with twins it is not enough that a follower could go home too,
//! since it may have a pile to carry.
//!
//! It needs [`known_moves`](super::needs::known_moves).

use scorpion_core::{CardSet, Rules};

use crate::Pruning;
use crate::general::{self, Board};
use crate::table::{Layout, Step, Table};

/// The one step to play in the [`table`](crate::table) model, if the rule applies.
#[inline]
pub fn forced_step(table: &Table, layout: &Layout, pruning: Pruning) -> Option<Step> {
    let applies = pruning.home_at_once && layout.stock.is_empty();
    table.finished(layout).when(applies).lowest().map(Step::Home)
}

/// The same in the [`general`] model.
#[inline]
pub(crate) fn forced_on(board: &Board<'_>, pruning: Pruning) -> Option<general::Step> {
    let (rules, places) = (board.model.rules, board.places);
    if !pruning.home_at_once || !places.stock.is_empty() {
        return None;
    }
    let is_safe = |&(_, cards): &(_, CardSet)| is_needless(rules, cards, places.home);
    board.homeward().find(is_safe).map(|(step, _)| step)
}

/// Whether no card that stays in play may be put on these, once the stock is gone.
#[inline]
pub fn is_needless(rules: Rules, cards: CardSet, home: CardSet) -> bool {
    let mut needing = cards | rules.followers_of(cards);
    while rules.description().back_from_home && !(rules.followers_of(needing) - needing).is_empty()
    {
        needing |= rules.followers_of(needing);
    }
    (needing - cards - home).is_empty()
}
