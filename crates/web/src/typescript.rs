//! The protocol's types, in TypeScript.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use scorpion_core::{Card, Game, Move, Rank, Suit};
use scorpion_solver::Strategy;
use ts_rs::{Config, ExportError, TS};

use crate::Outcome;
use crate::advice::Finding;
use crate::board::Place;
use crate::request::{Replies, Request};
use crate::spelt::Spelt;

/// Writes each type to a file of its own.
pub fn write_types(folder: &Path) -> Result<(), ExportError> {
    let config = Config::new().with_out_dir(folder).with_large_int("number");
    Request::export_all(&config)?;
    Outcome::<Replies>::export_all(&config)?;
    // The page has a use for these, though no field has their type.
    Finding::export_all(&config)?;
    Spelt::<Rank>::export_all(&config)
}

/// Declares a [`Spelt`] type under its own name, as the strings that it may be.
macro_rules! spellings {
    ($($type:ident = $strings:expr;)*) => {$(
        impl TS for Spelt<$type> {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                stringify!($type).to_owned()
            }

            fn inline(_: &Config) -> String {
                $strings.into()
            }

            fn decl(config: &Config) -> String {
                format!("type {} = {};", Self::name(config), Self::inline(config))
            }

            fn output_path() -> Option<PathBuf> {
                Some(concat!(stringify!($type), ".ts").into())
            }
        }
    )*};
}

spellings! {
    Card = one_of(Card::all());
    Rank = one_of(Rank::all().map(Rank::letter));
    Suit = one_of(Suit::ALL);
    Place = format!("`column-${{number}}` | `cell-${{number}}` | {}", one_of(Place::unnumbered()));
    Game = "string";
    Move = "string";
    Strategy = "string";
}

fn one_of(values: impl IntoIterator<Item: Display>) -> String {
    Vec::from_iter(values.into_iter().map(|value| format!("\"{value}\""))).join(" | ")
}
