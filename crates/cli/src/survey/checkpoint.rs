//! A survey's progress on disk.
//!
//! Each save is written whole to a new file, which then takes the checkpoint's name. So whatever
//! stops the program, and however many runs share the name, the file is one run's complete record.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use scorpion_core::DealNumber;
use scorpion_front::words;
use scorpion_solver::{Player, Survey};

use super::file::{Loaded, Stored, Surveys};
use super::plan::Plan;
use crate::disk;
use crate::output::write_json_line;

const SAVE_EVERY: Duration = Duration::from_secs(1);
/// On a slow disk, saves are spaced so that they take one part in so many of the time.
const TIME_PER_SAVE: u32 = 50;

pub(crate) struct Checkpoint {
    /// As the user gave it.
    name: String,
    path: PathBuf,
    plan: Plan,
    next_save: Instant,
    saved: Option<Stage>,
    was_resumed: bool,
}

/// How far a survey has come.
#[derive(Clone, Copy, PartialEq)]
struct Stage {
    counted: u64,
    to_retry: usize,
}

impl Stage {
    fn of(survey: &Survey) -> Stage {
        Stage { counted: survey.total(), to_retry: survey.reopened().len() }
    }
}

impl Checkpoint {
    /// Brings a survey, new or reopened, as far as the file has come, if that exists. The survey
    /// takes the file's player, unless one is `asked` for.
    pub(crate) fn open(
        path: &Path,
        plan: Plan,
        survey: &mut Survey,
        asked: Option<Player>,
    ) -> anyhow::Result<Checkpoint> {
        let name = path.display().to_string();
        let (plan, saved) = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => (plan, None),
            _ if disk::is_empty(path) => (plan, None),
            metadata => {
                let is_file = metadata.with_context(|| format!("cannot read {name}"))?.is_file();
                let (counted, stored) =
                    resume(path, is_file, &plan, survey, asked).with_context(|| {
                        format!("{name} is not this survey's checkpoint, and is left as it is")
                    })?;
                *survey = counted;
                // The file keeps its own options, so that all that resumed it still do.
                (stored, Some(Stage::of(survey)))
            }
        };
        let path = path.to_owned();
        let next_save = Instant::now() + SAVE_EVERY;
        let was_resumed = saved.is_some_and(|saved| saved.counted > 0);
        let mut checkpoint = Checkpoint { name, path, plan, next_save, saved, was_resumed };
        // A place that cannot be written is best found out before any work.
        checkpoint.save(survey)?;
        Ok(checkpoint)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether the file held any deals before this run.
    pub(crate) fn was_resumed(&self) -> bool {
        self.was_resumed
    }

    pub(crate) fn save_if_due(&mut self, survey: &Survey) -> anyhow::Result<()> {
        if Instant::now() < self.next_save { Ok(()) } else { self.save(survey) }
    }

    pub(crate) fn save(&mut self, survey: &Survey) -> anyhow::Result<()> {
        if self.saved == Some(Stage::of(survey)) {
            return Ok(());
        }
        let started = Instant::now();
        if let Err(error) = self.replace(survey) {
            let name = &self.name;
            match self.saved {
                None => bail!("cannot write the checkpoint {name}: {error}"),
                Some(Stage { counted: deals, .. }) => bail!(
                    "cannot write the checkpoint {name}: {error}; it still holds {deals} deals, \
                     and the same command carries on from there"
                ),
            }
        }
        self.saved = Some(Stage::of(survey));
        self.next_save = Instant::now() + SAVE_EVERY.max(started.elapsed() * TIME_PER_SAVE);
        Ok(())
    }

    fn replace(&self, survey: &Survey) -> io::Result<()> {
        let mut json = Vec::new();
        write_json_line(&mut json, &Stored::new(survey, Some(self.plan.clone())))?;
        disk::replace(&self.path, |mut file| file.write_all(&json))
    }
}

fn resume(
    path: &Path,
    is_file: bool,
    plan: &Plan,
    wanted: &Survey,
    asked: Option<Player>,
) -> anyhow::Result<(Survey, Plan)> {
    const WAY_OUT: &str = "name another file";
    ensure!(is_file, "it is not an ordinary file; {WAY_OUT}");
    let mut surveys = Surveys::new(File::open(path)?);
    let Some((_, Loaded { survey, plan: stored })) = surveys.next()? else {
        bail!("it is empty; delete it, or {WAY_OUT}");
    };
    let Some(mut stored) = stored else {
        bail!("it is a survey's result; {WAY_OUT}. `scorpion merge` adds other deals to a result");
    };
    stored.extend_to(plan);
    ensure!(surveys.next()?.is_none(), "it holds several surveys; {WAY_OUT}");

    let (then, now) = (survey.rules(), wanted.rules());
    ensure!(
        then == now || then.game().and(now.game()).is_some(),
        "it was made for {}, and this run is of {}; use the same rules, or {WAY_OUT}",
        words::in_full(then),
        words::in_full(now)
    );
    let differing = settings(&survey, &stored.migrated(plan)).zip(settings(wanted, plan));
    let players = survey.player().zip(wanted.player()).filter(|_| asked.is_some());
    let differing = differing
        .chain(players.map(|(then, now)| (format!("--player {then}"), format!("--player {now}"))));
    let (then, now): (Vec<_>, Vec<_>) = differing.filter(|(then, now)| then != now).unzip();
    ensure!(
        then.is_empty(),
        "it was made with {}, and this run has {}; use the same options, or {WAY_OUT}",
        then.join(", "),
        now.join(", ")
    );
    let planned = plan.deals().and_then(|deals| deals.to_set().ok());
    let is_within = planned.is_some_and(|planned| planned.missing(&survey.deals()).is_empty());
    ensure!(is_within, "it counts deals outside its --deals; {WAY_OUT}");
    ensure!(follows(&survey, wanted), "it is no retry of the survey given; {WAY_OUT}");
    Ok((survey, stored))
}

/// Whether a survey has every deal of an earlier one, and has decided all that that had.
fn follows(later: &Survey, earlier: &Survey) -> bool {
    let was_unknown = HashSet::<DealNumber>::from_iter(earlier.unknown_deals());
    let was_decided = |deal| earlier.has(deal) && !was_unknown.contains(&deal);
    later.missing(&earlier.deals()).is_empty() && !later.unknown_deals().any(was_decided)
}

fn settings(survey: &Survey, plan: &Plan) -> impl Iterator<Item = String> + use<> {
    let switch = |flag: &str, is_on: bool| format!("{}{flag}", if is_on { "" } else { "no " });
    let kind = [
        format!("--game {}", survey.rules().name()),
        switch("--in-place", survey.rules().in_place()),
        switch("--deal-when-stuck", survey.rules().deal_when_stuck()),
        switch("--blind", survey.is_blind()),
        switch("--certify", survey.is_certified()),
    ];
    kind.into_iter().chain(plan.settings())
}
