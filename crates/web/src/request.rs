//! All that the page can ask.

use scorpion_core::{Card, Move};
use scorpion_solver::Strategy;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::advice::{self, Difficulty};
use crate::board::{Board, Place};
use crate::catalog::{self, Choice};
use crate::fault::Fault;
use crate::keeping::{self, Kept};
use crate::opening::{self, Opening};
use crate::playing;
use crate::spelt::Spelt;
use crate::table::Table;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub(crate) enum Request {
    Catalog,
    Blank { choice: Choice },
    Deal { choice: Choice, number: String },
    Open(Opening),
    Restore { kept: Kept },
    Follow { fragment: String },
    Play { kept: Kept, moves: Vec<Spelt<Move>>, named: Vec<Spelt<Card>> },
    Go { kept: Kept, played: usize },
    Rename { kept: Kept, wrong: Spelt<Card>, right: Spelt<Card> },
    Refusal { kept: Kept, card: Spelt<Card>, to: Option<Spelt<Place>> },
    StockRefusal { kept: Kept },
    Peek { kept: Kept },
    Export { kept: Kept },
    Find { choice: Choice, difficulty: Difficulty, from: u32 },
    Hint { kept: Kept },
    Verdict { kept: Kept },
    Review { kept: Kept },
    Trial { kept: Kept, strategy: Spelt<Strategy>, repeats: u32 },
}

impl Request {
    pub(crate) fn answer(self, file: &[u8]) -> Result<Value, Fault> {
        let table = |game| reply(Table::of(&game)?);
        match self {
            Request::Catalog => reply(catalog::catalog()),
            Request::Blank { choice } => reply(opening::blank(choice.rules()?)),
            Request::Deal { choice, number } => {
                table(opening::deal(choice.rules()?, number.parse()?))
            }
            Request::Open(how) => reply(opening::open(file, &how)?),
            Request::Restore { kept } => table(kept.game()?),
            Request::Follow { fragment } => table(keeping::follow(&fragment)?),
            Request::Play { kept, moves, named } => {
                table(playing::play(kept.game()?, &moves, &named)?)
            }
            Request::Go { kept, played } => table(playing::go(kept.game()?, played)?),
            Request::Rename { kept, wrong, right } => {
                table(playing::rename(kept.game()?, wrong.0, right.0)?)
            }
            Request::Refusal { kept, card, to } => {
                reply(playing::refusal(&kept.game()?, card.0, to.map(|to| to.0)))
            }
            Request::StockRefusal { kept } => reply(playing::stock_refusal(&kept.game()?)),
            Request::Peek { kept } => reply(Board::peeking(kept.game()?.known())),
            Request::Export { kept } => reply(keeping::exports(&kept.game()?)?),
            Request::Find { choice, difficulty, from } => {
                table(advice::find(choice.rules()?, difficulty, from)?)
            }
            Request::Hint { kept } => reply(advice::hint(&kept.game()?)?),
            Request::Verdict { kept } => reply(advice::verdict(&kept.game()?)?),
            Request::Review { kept } => reply(advice::review(&kept.game()?)?),
            Request::Trial { kept, strategy, repeats } => {
                reply(advice::trial(&kept.game()?, strategy.0, repeats)?)
            }
        }
    }
}

fn reply(content: impl Serialize) -> Result<Value, Fault> {
    Ok(serde_json::to_value(content)?)
}
