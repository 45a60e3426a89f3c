//! A PySolFC save as a position with its moves.

use anyhow::anyhow;
use scorpion_core::{Position, Rules, SetupError, View};
use scorpion_pysol::{History, Save};

use super::{GameArgs, Loaded, Source};

pub(super) fn load(source: &Source, args: GameArgs) -> anyhow::Result<Loaded> {
    let name = &source.name;
    let Save { position, deal, history } =
        scorpion_pysol::read(&source.bytes).map_err(|cause| anyhow!("{name}: {cause}"))?;
    let saved = position.rules();
    let rules = Rules::from(args.game.unwrap_or(saved.game())).with_in_place(args.in_place);
    let view = under(rules, position).map_err(|cause| {
        anyhow!("{name}: this game of {saved} cannot go on as {rules}: {cause}")
    })?;
    let undos = history.as_ref().map(|history| history.undos.clone()).unwrap_or_default();
    let loaded = match history {
        Ok(history) => {
            replay(history, rules).ok_or(format!("the save's moves are not legal in {rules}"))
        }
        Err(cause) => {
            source.report([format!("{cause}; only the board is used")]);
            Err(cause.to_string())
        }
    };
    let mut loaded = loaded.unwrap_or_else(|cause| {
        let advice = "give the starting position, and the moves with --moves";
        Loaded::without_start(view, format!("{name}: {cause}; {advice}"))
    });
    loaded.saved_undos = Some(undos);
    // The number names the cards only along with the game, and a start only along with the moves.
    loaded.deal = deal.filter(|_| rules.game() == saved.game() && loaded.start().is_ok());
    Ok(loaded)
}

fn replay(history: History, rules: Rules) -> Option<Loaded> {
    let mut loaded = Loaded::new(under(rules, history.start).ok()?, None);
    history.moves.into_iter().try_for_each(|played| loaded.play(played.into())).ok()?;
    Some(loaded)
}

/// The same cards under other rules.
fn under(rules: Rules, position: Position) -> Result<View, SetupError> {
    let mut setup = View::from(position).setup();
    setup.rules = rules;
    setup.validate()
}
