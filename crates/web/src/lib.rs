//! The page's door to the solver: a request in JSON goes in, and a reply in JSON comes out.
//!
//! This crate is internal to Scorpion. It keeps no state: each request carries its game, so the
//! page and any worker can answer alike. It starts no thread and reads no clock.
//!
//! ```
//! let request = r#"{"ask": "deal", "choice": {"game": "wasp", "rules": []}, "number": "24"}"#;
//! assert!(scorpion_web::answer(request, &[]).contains(r#""title":"Wasp""#));
//! ```

mod advice;
mod blank;
mod board;
mod catalog;
mod choice;
mod fault;
mod keeping;
mod opening;
mod playing;
mod request;
mod spelt;
mod switches;
mod table;
#[cfg(feature = "generator")]
mod typescript;
mod wording;

use fault::Fault;
use request::Request;
use serde::Serialize;
#[cfg(feature = "generator")]
pub use typescript::write_types;

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Outcome<T> {
    Ok(T),
    Fault(Fault),
}

/// Answers a request with `{"ok": …}` or `{"fault": …}`. Only `open` reads `file`.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(request: &str, file: &[u8]) -> String {
    let request = serde_json::from_str::<Request>(request).map_err(Fault::from);
    let reply = request.and_then(|request| request.answer(file));
    serde_json::to_string(&reply.map_or_else(Outcome::Fault, Outcome::Ok)).unwrap_or_default()
}
