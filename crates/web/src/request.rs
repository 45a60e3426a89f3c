//! All that the page can ask.

use scorpion_core::{Card, Move};
use scorpion_front::game::GameInProgress;
use scorpion_solver::Strategy;
use serde::Deserialize;
use serde_json::Value;

use crate::advice::{self, Difficulty, hint, review, trial, verdict};
use crate::blank::{self, Blank};
use crate::board::{Board, Place};
use crate::catalog::{self, Catalog};
use crate::choice::Choice;
use crate::fault::Fault;
use crate::keeping::{self, Exports, Kept};
use crate::opening::{self, Opened, Opening};
use crate::playing::{self, Refusal};
use crate::spelt::Spelt;
use crate::switches::{self, Explained};
use crate::table::Table;

/// Each row is `Request { fields } -> Reply = answer;`, so that the compiler holds an answer to the
/// type that the page is promised.
macro_rules! requests {
    ($file:ident; $(
        $ask:ident { $($(#[$meta:meta])* $field:ident: $type:ty),* } -> $reply:ty = $answer:expr;
    )*) => {
        #[derive(Deserialize)]
        #[cfg_attr(feature = "generator", derive(ts_rs::TS))]
        #[serde(tag = "ask", rename_all = "camelCase")]
        pub(crate) enum Request {
            $($ask { $($(#[$meta])* $field: $type),* }),*
        }

        #[cfg(feature = "generator")]
        #[derive(ts_rs::TS)]
        #[ts(rename_all = "camelCase")]
        #[expect(dead_code, non_snake_case, reason = "only TypeScript reads it")]
        pub(crate) struct Replies {
            $($ask: $reply),*
        }

        impl Request {
            pub(crate) fn answer(self, $file: &[u8]) -> Result<Value, Fault> {
                Ok(match self {
                    $(Request::$ask { $($field),* } => serde_json::to_value::<$reply>($answer)?),*
                })
            }
        }
    };
}

requests! {
    file;
    Catalog {} -> Catalog = catalog::catalog();
    Games { named: String } -> Vec<&'static str> = catalog::named(&named);
    Explain { choice: Choice } -> Explained = switches::explain(&choice)?;
    Blank { choice: Choice } -> Blank = blank::blank(&choice)?;
    Deal { choice: Choice, number: String } -> Table =
        Table::of(&GameInProgress::dealt(choice.rules()?, number.parse()?))?;
    Open { #[serde(flatten)] how: Opening } -> Opened = opening::open(file, &how)?;
    Restore { kept: Kept } -> Table = Table::of(&kept.game()?)?;
    Follow { fragment: String } -> Table = Table::of(&keeping::follow(&fragment)?)?;
    Play { kept: Kept, moves: Vec<Spelt<Move>>, named: Vec<Spelt<Card>> } -> Table =
        Table::of(&playing::play(kept.game()?, &moves, &named)?)?;
    Go { kept: Kept, played: usize } -> Table = Table::of(&playing::go(kept.game()?, played)?)?;
    Rename { kept: Kept, wrong: Spelt<Card>, right: Spelt<Card> } -> playing::Renamed =
        playing::rename(&kept.game()?, wrong.0, right.0)?;
    Refusal { kept: Kept, card: Spelt<Card>, to: Option<Spelt<Place>> } -> Refusal =
        playing::refusal(&kept.game()?, card.0, to.map(|to| to.0));
    StockRefusal { kept: Kept } -> Refusal = playing::stock_refusal(&kept.game()?);
    Peek { kept: Kept } -> Board = Board::peeking(kept.game()?.known());
    Export { kept: Kept } -> Exports = keeping::exports(&kept.game()?)?;
    Find { choice: Choice, difficulty: Difficulty, from: u32 } -> Table =
        Table::of(&advice::find(choice.rules()?, difficulty, from)?)?;
    Hint { kept: Kept } -> hint::Reply = hint::hint(&kept.game()?)?;
    Verdict { kept: Kept } -> verdict::Reply = verdict::verdict(&kept.game()?)?;
    Review { kept: Kept } -> review::Reply = review::review(&kept.game()?)?;
    Trial { kept: Kept, strategy: Spelt<Strategy>, repeats: u32 } -> trial::Reply =
        trial::trial(&kept.game()?, strategy.0, repeats)?;
}
