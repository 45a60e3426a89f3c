//! `scorpion survey`: the win rate over numbered deals.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;

use indicatif::HumanCount;
use scorpion_solver::{DealSet, Limit, Options, Player, Survey};

use super::hint::player_parser;
use crate::deals::Deals;
use crate::input::GameArgs;
use crate::interrupt::Reprieve;
use crate::progress::Progress;
use crate::report;
use crate::search_args::{SearchArgs, check_strategy};
use crate::status::Status;
use crate::survey::checkpoint::Checkpoint;
use crate::survey::plan::Plan;
use crate::survey::{self, Format, text};
use crate::unknown::Adviser;

const EXAMPLES: &str = "\
Examples:
  scorpion survey --deals 1-32000 --game wasp --in-place
  scorpion survey --deals ms1-ms10000000 --checkpoint progress.json --format json > shard.json
  scorpion survey --deals 1-32000 --certify
  scorpion survey --deals 1-2000 --blind";

/// Count the wins over numbered deals, and give the win rate with its 95% interval
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The deals, as in 1-32000, ms1-ms1000000 or 5,24,300-400; may be repeated
    #[arg(long, value_name = "LIST", required = true)]
    deals: Vec<Deals>,

    #[command(flatten)]
    rules: GameArgs,

    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,

    /// Save progress in this file, and carry on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Also play each deal without seeing the hidden cards: by hints, and as a simple player
    #[arg(long)]
    blind: bool,

    /// Whose hints to follow [default: the checkpoint's, or else planner]
    #[arg(long, value_name = "NAME", value_parser = player_parser(), ignore_case = true, requires = "blind")]
    player: Option<Player>,

    /// Also prove each loss and check the proof, and count the losses so certified
    #[arg(long)]
    certify: bool,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let (rules, mut options) = (args.rules.rules()?, args.search.options());
    let usual_limit = Survey::usual_node_limit(rules).filter(|_| !args.search.sets_a_limit());
    options.node_limit = options.node_limit.or(usual_limit);
    check_strategy(&options, rules)?;
    let deals = &Deals::joined(&args.deals).to_set()?;
    let player = args.player.unwrap_or_default();
    let mut survey = if args.blind { Survey::blind_by(rules, player) } else { Survey::new(rules) };
    if args.certify {
        survey = survey.certified();
    }
    survey.check_rules()?;
    let _reprieve = Reprieve::new();
    let open = |path| Checkpoint::open(path, Plan::new(deals, &options), &mut survey, args.player);
    let mut checkpoint = args.checkpoint.as_deref().map(open).transpose()?;
    if let Some(checkpoint) = checkpoint.as_ref().filter(|_| survey.total() > 0) {
        let done = share_done(&survey, deals);
        report::note(format_args!("carrying on from {}, which holds {done}", checkpoint.name()));
    }

    let counted = count(&mut survey, deals, &options, checkpoint.as_mut());
    let saved = checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save(&survey));
    if survey.total() == deals.count() {
        // The work is done, so a full disk must not keep the result from the user.
        let status = survey::print(&survey, args.format)?;
        if status == Status::Unknown {
            note_unknowns(&survey, &options, &counted.unwrap_or_default());
        }
        return saved.map(|()| status);
    }
    counted.and(saved)?;
    // Standard output stays empty, so that no script takes a part for the whole.
    let advice = match &checkpoint {
        Some(checkpoint) => format!("the same command carries on from {}", checkpoint.name()),
        None => "--checkpoint lets a survey carry on".to_owned(),
    };
    report::note(format_args!("stopped after {}; {advice}", share_done(&survey, deals)));
    report::say(text::render(&survey).trim_end());
    Ok(Status::Interrupted)
}

fn count(
    survey: &mut Survey,
    deals: &DealSet,
    options: &Options,
    mut checkpoint: Option<&mut Checkpoint>,
) -> anyhow::Result<HashSet<Limit>> {
    let progress = Progress::counting(Some(deals.count()), "deals");
    let mut shown = survey.total();
    progress.resume_at(shown);
    let mut saved = Ok(());
    let limits = survey.run_set(deals, options, |survey| {
        progress.advance(survey.total() - shown);
        shown = survey.total();
        progress.set_message(format!("({} won)", text::interval(survey.win_rate())));
        saved = checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save_if_due(survey));
        if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    saved.map(|()| limits)
}

/// A checkpoint does not tell which limits its deals met, so these are only those of this run.
fn note_unknowns(survey: &Survey, options: &Options, limits: &HashSet<Limit>) {
    let (unknown, all) = (HumanCount(survey.counts().unknown), HumanCount(survey.total()));
    let finding = format!("{unknown} of {all} deals stayed unknown, which widens the interval");
    Adviser { options, rules: Some(survey.rules()) }.note(&finding, limits);
    report::note("`scorpion batch --deals LIST` tries the unknown deals alone, with other limits");
}

fn share_done(survey: &Survey, deals: &DealSet) -> String {
    format!("{} of {} deals", HumanCount(survey.total()), HumanCount(deals.count()))
}
