//! `scorpion survey`: the win rate over numbered deals.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use indicatif::HumanCount;
use scorpion_front::words;
use scorpion_solver::{DealSet, Limit, Options, Player, Survey};

use super::hint::player_parser;
use crate::deals::Deals;
use crate::input::{self, GameArgs};
use crate::interrupt::Reprieve;
use crate::progress::Progress;
use crate::report;
use crate::search_args::{SearchArgs, check_strategy};
use crate::status::Status;
use crate::survey::checkpoint::Checkpoint;
use crate::survey::plan::Plan;
use crate::survey::{self, Format, retry, text};
use crate::unknown::Adviser;

const EXAMPLES: &str = "\
Examples:
  scorpion survey --deals 1-32000 --game wasp --in-place
  scorpion survey --deals ms1-ms10000000 --checkpoint progress.json --format json > shard.json
  scorpion survey --retry-unknown shard.json --memory-limit 4GB --format json > better.json
  scorpion survey --deals 1-32000 --certify
  scorpion survey --deals 1-2000 --blind";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The deals, as in 1-32000, ms1-ms1000000 or 5,24,300-400; may be repeated
    #[arg(long, value_name = "LIST", required_unless_present = "retry_unknown")]
    deals: Vec<Deals>,

    #[command(flatten)]
    rules: GameArgs,

    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,

    /// Save progress in this file, and carry on from it if it exists, also to wider --deals
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Solve again what stayed unknown in this finished survey, its JSON or its checkpoint, and
    /// give the whole survey anew
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    retry_unknown: Option<PathBuf>,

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

impl Args {
    /// A survey of no deals yet, and the deals that it is to count.
    fn new_survey(&self) -> anyhow::Result<(Survey, DealSet)> {
        let (rules, player) = (self.rules.rules()?, self.player.unwrap_or_default());
        let survey = if self.blind { Survey::blind_by(rules, player) } else { Survey::new(rules) };
        let survey = if self.certify { survey.certified() } else { survey };
        Ok((survey, Deals::joined(&self.deals).to_set()?))
    }

    /// The same for a survey to retry. The options may repeat what its file says, and add deals.
    fn reopened_survey(&self, path: &Path) -> anyhow::Result<(Survey, DealSet)> {
        let survey = retry::reopen(path, self.checkpoint.as_deref())?;
        let (name, rules) = (input::name_of(Some(path)), survey.rules());
        let named = self.rules.laid_over(rules)?;
        ensure!(
            named == rules,
            "{name} is a survey of {}, not of {}; name no rules, and its own hold",
            words::in_full(rules),
            words::in_full(named)
        );
        let other_player =
            self.player.filter(|&asked| Survey::blind_by(rules, asked).player() != survey.player());
        for (option, is_new) in [
            ("--certify", self.certify && !survey.is_certified()),
            ("--blind", self.blind && !survey.is_blind()),
            ("that --player", other_player.is_some()),
        ] {
            ensure!(
                !is_new,
                "{name} was made without {option}, which a retry cannot add; leave it out"
            );
        }
        let deals =
            if self.deals.is_empty() { Deals(survey.deals()) } else { Deals::joined(&self.deals) };
        let deals = deals.to_set()?;
        let left_out = deals.missing(&survey.deals());
        ensure!(
            left_out.is_empty(),
            "{name} also counts {}; leave out --deals, or name all of its deals there",
            text::ranges(&left_out)
        );
        Ok((survey, deals))
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let (mut survey, ref deals) = match &args.retry_unknown {
        None => args.new_survey()?,
        Some(path) => args.reopened_survey(path)?,
    };
    let (rules, mut options) = (survey.rules(), args.search.options());
    let usual_limit = Survey::usual_node_limit(rules).filter(|_| !args.search.sets_a_limit());
    options.node_limit = options.node_limit.or(usual_limit);
    check_strategy(&options, rules)?;
    survey.check_rules()?;
    let _reprieve = Reprieve::new();
    let player = if args.retry_unknown.is_some() { survey.player() } else { args.player };
    let open = |path| Checkpoint::open(path, Plan::new(deals, &options), &mut survey, player);
    let mut checkpoint = args.checkpoint.as_deref().map(open).transpose()?;
    if let Some(checkpoint) = checkpoint.as_ref().filter(|checkpoint| checkpoint.was_resumed()) {
        let done = share_done(&survey, deals);
        report::note(format_args!("carrying on from {}, which holds {done}", checkpoint.name()));
    }

    let counted = count(&mut survey, deals, &options, checkpoint.as_mut());
    let saved = checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save(&survey));
    if survey.total() == deals.count() && survey.reopened().len() == 0 {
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

/// Retries the reopened deals, and then counts the new ones. It gives the limits that they met.
fn count(
    survey: &mut Survey,
    deals: &DealSet,
    options: &Options,
    mut checkpoint: Option<&mut Checkpoint>,
) -> anyhow::Result<HashSet<Limit>> {
    let mut limits = HashSet::new();
    let (waiting, unknown) = (survey.reopened().len() as u64, survey.counts().unknown);
    if waiting > 0 {
        let retried = |survey: &Survey| waiting - survey.reopened().len() as u64;
        let progress = Progress::counting(Some(waiting), "unknown deals");
        let mut watcher = Watcher::new(progress, 0, checkpoint.as_deref_mut());
        limits = survey.retry(options, |survey| watcher.see(survey, retried(survey)))?;
        watcher.finish()?;
        let decided = HumanCount(unknown - survey.counts().unknown);
        let retried = words::count(retried(survey) as usize, "unknown deal");
        report::note(format_args!("retried {retried}, and decided {decided}"));
    }
    let progress = Progress::counting(Some(deals.count()), "deals");
    let mut watcher = Watcher::new(progress, survey.total(), checkpoint);
    limits.extend(survey.run_set(deals, options, |survey| watcher.see(survey, survey.total()))?);
    watcher.finish().map(|()| limits)
}

/// Shows and saves a survey as it grows.
struct Watcher<'a> {
    progress: Progress,
    shown: u64,
    checkpoint: Option<&'a mut Checkpoint>,
    saved: anyhow::Result<()>,
}

impl Watcher<'_> {
    fn new(progress: Progress, done: u64, checkpoint: Option<&mut Checkpoint>) -> Watcher<'_> {
        progress.resume_at(done);
        Watcher { progress, shown: done, checkpoint, saved: Ok(()) }
    }

    /// Breaks if a save has failed.
    fn see(&mut self, survey: &Survey, done: u64) -> ControlFlow<()> {
        self.progress.advance(done - self.shown);
        self.shown = done;
        self.progress.set_message(format!("({} won)", text::interval(survey.win_rate())));
        self.saved = self.checkpoint.as_mut().map_or(Ok(()), |file| file.save_if_due(survey));
        if self.saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn finish(self) -> anyhow::Result<()> {
        self.saved
    }
}

/// A checkpoint does not tell which limits its deals met, so these are only those of this run.
fn note_unknowns(survey: &Survey, options: &Options, limits: &HashSet<Limit>) {
    let (unknown, all) = (HumanCount(survey.counts().unknown), HumanCount(survey.total()));
    let finding = format!("{unknown} of {all} deals stayed unknown, which widens the interval");
    Adviser { options, rules: Some(survey.rules()) }.note(&finding, limits);
    if survey.unknown_deals().len() as u64 == survey.counts().unknown {
        report::note(
            "--retry-unknown takes this survey's JSON or checkpoint, and solves only those",
        );
    }
}

fn share_done(survey: &Survey, deals: &DealSet) -> String {
    let counted = format!("{} of {} deals", HumanCount(survey.total()), HumanCount(deals.count()));
    match survey.reopened().len() {
        0 => counted,
        waiting => format!("{counted}, with {} yet to retry", HumanCount(waiting as u64)),
    }
}
