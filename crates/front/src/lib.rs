//! What front ends share: opening any [`input`], a [`game`] in progress, and results in [`words`]
//! or as a JSON [`record`].
//!
//! This crate is internal to Scorpion, and may change in any release. Programs use
//! `scorpion-solver`.
//!
//! It does no I/O and reads no clock, so it runs in a browser too. It knows no front end: styles,
//! and advice that names a control, come from the caller's [`Voice`](words::Voice).
//!
//! ```
//! use scorpion_front::input::{self, Opened};
//! use scorpion_front::words::{self, Plain};
//!
//! let bytes = br#"{"game": "scorpion", "deal": "1"}"#;
//! let Opened { loaded, .. } = input::open(bytes, &Default::default())?;
//! let action = words::action(&Plain, &loaded.view, "5S".parse()?);
//! assert!(action.starts_with("Move 5♠ from column"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod game;
pub mod input;
pub mod record;
pub mod words;
