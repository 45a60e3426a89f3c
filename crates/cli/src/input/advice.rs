//! Adds to a reader's advice the option or the command that follows it here.

use anyhow::anyhow;
use scorpion_core::Position;
use scorpion_core::notation::Advice;
use scorpion_front::input::Loaded;

/// A help or a note, completed.
pub(crate) fn with_option(text: &str, advice: Option<Advice>) -> String {
    let ending = match advice {
        Some(Advice::ReadRows) => ": add --rows",
        Some(Advice::ReadColumns) => ": leave out --rows",
        Some(Advice::NameGame) => " or --game",
        Some(Advice::ReadMany) => "; `scorpion batch` reads many",
        _ => "",
    };
    format!("{text}{ending}")
}

/// The position after all the turns, for a command that needs every card.
pub(crate) fn all_known(loaded: &Loaded) -> anyhow::Result<&Position> {
    let advice = ", or ask `scorpion hint` for the best move without them";
    loaded.position().map_err(|unknown| anyhow!("{unknown}{advice}"))
}
