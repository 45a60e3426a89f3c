//! All that the page shows of a game, and all that may be done in it.

use scorpion_core::{Card, CardSet, Move, Slot, View};
use scorpion_front::game::GameInProgress;
use scorpion_search::prune::home_at_once;
use serde::Serialize;

use crate::board::{self, Board, Place, known_hidden};
use crate::choice::{self, Choice};
use crate::fault::Fault;
use crate::keeping::Kept;
use crate::spelt::{self, Spelt};
use crate::switches;
use crate::wording::Step;

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Table {
    kept: Kept,
    title: &'static str,
    subtitle: String,
    /// Whether a deal's number is enough to start it again.
    is_numbered: bool,
    choice: Choice,
    rules: Vec<String>,
    board: Board,
    offers: Vec<Offer>,
    /// The rest of a game that is as good as won.
    finishing: Option<Vec<Spelt<Move>>>,
    /// The moves made, and then those that were undone.
    history: Vec<Step>,
    played: usize,
    standing: Standing,
    unknown: Vec<Spelt<Card>>,
    /// The cards that the player entered, and so may have got wrong.
    correctable: Vec<Spelt<Card>>,
    can_peek: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Standing {
    Playing,
    Won,
    Stuck,
}

/// A legal move, with a question for each unknown card that it turns up.
#[derive(Serialize)]
#[cfg_attr(feature = "generator", derive(ts_rs::TS))]
struct Offer {
    #[serde(flatten)]
    step: Step,
    questions: Vec<String>,
    /// Whether a tap means this move, whatever else its card could do.
    obvious: bool,
}

impl Table {
    pub(crate) fn of(game: &GameInProgress) -> Result<Table, Fault> {
        let deal = game.deal().map(|number| format!("Deal {number}"));
        let (title, labels) = choice::heading(game.rules());
        let labels = labels.into_iter().map(str::to_owned);
        Ok(Table {
            kept: Kept::of(game)?,
            title,
            subtitle: Vec::from_iter(deal.into_iter().chain(labels)).join(" · "),
            is_numbered: game.deal().is_some() && game.given().position().is_some(),
            choice: Choice::of(game.rules()),
            rules: switches::sentences(game.rules()),
            board: Board::showing(game.known(), CardSet::EMPTY),
            offers: offers(game),
            finishing: game.finishing().map(spelt::all),
            history: Step::line(game.start(), &[game.moves(), game.undone()].concat()),
            played: game.moves().len(),
            standing: match (game.is_won(), game.is_stuck()) {
                (true, _) => Standing::Won,
                (_, true) => Standing::Stuck,
                _ => Standing::Playing,
            },
            unknown: spelt::all(game.unseen().iter()),
            correctable: spelt::all(game.correctable().iter()),
            can_peek: !known_hidden(game.known()).is_empty(),
        })
    }
}

fn offers(game: &GameInProgress) -> Vec<Offer> {
    let legal = game.legal_moves();
    let movers: CardSet = legal.iter().filter_map(|played| played.card()).collect();
    let carried = movers.iter().flat_map(|card| game.destinations(card));
    let others =
        legal.iter().filter(|played| played.card().is_none()).map(|&played| (played, None));
    let offer = |(played, column): (Move, Option<_>)| {
        let mut step = Step::of(game.known(), played);
        step.to = column.map_or(step.to, |column| Spelt(Place::Column(column)));
        Offer {
            step,
            questions: questions(game, played),
            obvious: is_obvious(game.known(), played),
        }
    };
    carried.chain(others).map(offer).collect()
}

/// Whether a move home is what a tap means. It is, unless the card could also be built on another
/// and is still a target itself. A finished run may yet be wanted for the stock to fall on.
fn is_obvious(view: &View, played: Move) -> bool {
    let Move::Home(card) = played else { return false };
    let (rules, setup, home) = (view.rules(), view.setup(), board::home(view));
    if rules.builds_on_aces() {
        let mut exposed = setup.columns.iter().filter_map(|slots| slots.last()?.card());
        return !exposed.any(|target| rules.targets(card).contains(target))
            || home_at_once::is_needless(rules, CardSet::of(card), home);
    }
    let column = setup.columns.iter().find(|slots| slots.contains(&Slot::Up(card)));
    let run = column.into_iter().flatten().skip_while(|&&slot| slot != Slot::Up(card));
    setup.stock.is_empty()
        && home_at_once::is_needless(rules, run.filter_map(|slot| slot.card()).collect(), home)
}

fn questions(game: &GameInProgress, played: Move) -> Vec<String> {
    let cards = game.to_name(played);
    let count = cards.len();
    let unnamed = cards.into_iter().zip(1..).filter(|(card, _)| card.is_none());
    let question = |(_, number): (_, usize)| match played {
        Move::Deal => format!("Which card landed on column {number}?"),
        _ if count > 1 => format!("Which card fell into the empty column, {number} of {count}?"),
        _ => "Which card turned up?".to_owned(),
    };
    unnamed.map(question).collect()
}
