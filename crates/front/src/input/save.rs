//! A PySolFC save as a position with its moves.

use scorpion_core::notation::ReadOptions;
use scorpion_core::{Move, Position, Rules, SetupError, Turn, View};
use scorpion_solver::Save;

use super::{Loaded, OpenError, Opened};

pub(super) fn open(bytes: &[u8], options: &ReadOptions) -> Result<Opened, OpenError> {
    let save = Save::read(bytes)?;
    let saved = save.position().rules();
    let mut options = *options;
    options.game_unless_named = saved.game();
    let rules = options.rules();
    let view = under(rules, save.position()).map_err(|cause| OpenError::OtherRules {
        saved,
        asked: rules,
        cause: Box::new(cause),
    })?;
    let mut notes = Vec::new();
    let loaded = match save.history() {
        Ok((start, moves)) => replay(start, moves, rules)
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
    let mut loaded = loaded.unwrap_or_else(|why| Loaded::without_start(view.clone(), why));
    // The moves may fill the cells in another order.
    loaded.view = view;
    loaded.saved_undos = Some(save.undos().to_vec());
    // The number names the cards only along with the game, and a start only along with the moves.
    loaded.deal = save.deal().filter(|_| rules.game() == saved.game() && loaded.start().is_ok());
    Ok(Opened { loaded, notes })
}

fn replay(start: &Position, moves: &[Move], rules: Rules) -> Result<Loaded, String> {
    let start = under(rules, start).map_err(|cause| cause.to_string())?;
    Loaded::replayed(start, moves.iter().copied().map(Turn::from).collect())
}

/// The same cards under other rules.
fn under(rules: Rules, position: &Position) -> Result<View, SetupError> {
    let mut setup = View::from(position.clone()).setup();
    setup.rules = rules;
    setup.validate()
}
