//! A PySolFC save as a position with its moves.

use scorpion_core::notation::ReadOptions;
use scorpion_core::{Position, Rules, SetupError, Turn, View};
use scorpion_pysol::{History, Save};

use super::{Loaded, OpenError, Opened};

pub(super) fn open(bytes: &[u8], options: &ReadOptions) -> Result<Opened, OpenError> {
    let Save { position, deal, history } = scorpion_pysol::read(bytes)?;
    let saved = position.rules();
    let mut options = *options;
    options.game_unless_named = Some(saved.game());
    let rules = options.rules();
    let view = under(rules, position).map_err(|cause| OpenError::OtherRules {
        saved,
        asked: rules,
        cause,
    })?;
    let mut notes = Vec::new();
    let undos = history.as_ref().map(|history| history.undos.clone()).unwrap_or_default();
    let loaded = match history {
        Ok(history) => replay(history, rules)
            .map_err(|cause| format!("the save's moves are not legal in {rules}: {cause}"))
            .inspect_err(|why| {
                // Nothing on the board shows that the stock was dealt too early.
                if rules.deal_when_stuck() {
                    notes.push((format!("{why}; only the board is used"), None));
                }
            }),
        Err(cause) => {
            notes.push((format!("{cause}; only the board is used"), None));
            Err(cause.to_string())
        }
    };
    let mut loaded = loaded.unwrap_or_else(|why| Loaded::without_start(view, why));
    loaded.saved_undos = Some(undos);
    // The number names the cards only along with the game, and a start only along with the moves.
    loaded.deal = deal.filter(|_| rules.game() == saved.game() && loaded.start().is_ok());
    Ok(Opened { loaded, notes })
}

fn replay(history: History, rules: Rules) -> Result<Loaded, String> {
    let start = under(rules, history.start).map_err(|cause| cause.to_string())?;
    Loaded::replayed(start, history.moves.into_iter().map(Turn::from).collect())
}

/// The same cards under other rules.
fn under(rules: Rules, position: Position) -> Result<View, SetupError> {
    let mut setup = View::from(position).setup();
    setup.rules = rules;
    setup.validate()
}
