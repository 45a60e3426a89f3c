//! `scorpion review`

use scorpion_core::Move;
use scorpion_solver::Limit;
use serde::Serialize;

use crate::input::PositionArgs;
use crate::output::Format;
use crate::progress::Progress;
use crate::render::record::{Text, Texts};
use crate::render::review::Reviewed;
use crate::search_args::SearchArgs;
use crate::status::Status;
use crate::{interrupt, output, render, report};

const AFTER_HELP: &str = "\
Examples:
  scorpion review game.pso                      A game saved by PySolFC brings its own moves
  scorpion review --deal 33 --moves played.txt  A deal, and the moves made in it
  scorpion review table.txt --moves played.txt  With real cards: ?? for each that never came up";

/// Find the move that lost a game
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("moves", |arg| arg.help("The moves to review; 5H=9C names the card that turned up")))]
pub(crate) struct Args {
    /// How to print the review
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,

    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let loaded = args.position.load()?;
    let (start, moves) = loaded.game()?;
    if moves.is_empty() {
        let why = match &args.position.moves {
            _ if loaded.is_save() => ": the game was saved before its first move",
            Some(_) => ": --moves lists none",
            None => "; give a PySolFC save, or --moves FILE",
        };
        report::note(format_args!("there are no moves to review{why}"));
    }
    let options = args.search.options();

    let progress = Progress::searching(&options.monitor);
    let review = scorpion_solver::review_view(&start, &moves, &options)?;
    drop(progress);
    interrupt::exit_if_interrupted();

    let undo = review.last_win.map(|win| loaded.undos_to(win));
    let game = Reviewed { start: &start, deal: loaded.deal, moves: &moves, review: &review, undo };
    match args.format {
        Format::Text => output::print(&render::review::review(&game)?)?,
        Format::Json => output::print_json(&Record::of(&game))?,
    }
    Ok(if review.limit.is_some() { Status::Unknown } else { Status::Answered })
}

/// The JSON result. Scripts rely on its fields.
#[derive(Serialize)]
struct Record<'a> {
    start: &'static str,
    end: &'static str,
    lost_at: Option<usize>,
    r#move: Option<Text<Move>>,
    instead: Texts<'a, Move>,
    undo: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Text<Limit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided: Option<Texts<'a, Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown_cards: Option<usize>,
}

impl<'a> Record<'a> {
    fn of(&Reviewed { start, moves, review, undo, .. }: &Reviewed<'a>) -> Record<'a> {
        Record {
            start: review.start.name(),
            end: review.end.name(),
            lost_at: review.lost_at(),
            r#move: review.lost_at().map(|number| Text(moves[number - 1])),
            instead: Texts(&review.instead),
            undo,
            limit: review.limit.map(Text),
            undecided: (!review.undecided.is_empty()).then_some(Texts(&review.undecided)),
            unknown_cards: Some(start.unknown().len()).filter(|&count| count > 0),
        }
    }
}
