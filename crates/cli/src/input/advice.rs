//! Adds to a reader's advice the option that follows it here.

use scorpion_core::notation::Advice;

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
