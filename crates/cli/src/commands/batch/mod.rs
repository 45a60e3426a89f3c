//! `scorpion batch`: one result for each of many positions.

mod rows;

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, bail};
use scorpion_core::{DealNumber, Position, Rules};
use scorpion_solver::{Answers, Limit, NoProofs, Options, Player, Proving, Verdict, Worker};

use super::hint::player_parser;
use crate::deals::Deals;
use crate::input::{self, GameArgs};
use crate::interrupt::{self, Reprieve};
use crate::many::{Entries, Entry, Notes};
use crate::output::{self, Stream};
use crate::progress::Progress;
use crate::search_args::{SearchArgs, ShortestArgs, check_strategy};
use crate::status::Status;
use crate::unknown::Adviser;
use crate::{report, screen};
use rows::{Format, Row, Table};

const EXAMPLES: &str = "\
Examples:
  scorpion batch tests.txt
  scorpion batch --deals 1-32000 --game wasp --only win --grade --format csv > winnable.csv
  scorpion batch --deals 1-100 --blind --certify --format csv
  generate-positions | scorpion batch";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Positions, one a line or seven lines each; a JSON array; or deal numbers, one a line, with
    /// --game or --rules [default: standard input]
    #[arg(conflicts_with = "deals", value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Numbered deals in place of a file, as in 1-32000 or 5,24,300-400; may be repeated
    #[arg(long, value_name = "LIST")]
    deals: Vec<Deals>,

    #[command(flatten)]
    rules: GameArgs,

    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Json, ignore_case = true)]
    format: Format,

    /// Print only the results with this verdict, and bad lines
    #[arg(long, value_name = "VERDICT", value_parser = ["win", "loss", "unknown"])]
    only: Option<String>,

    /// Add how easy each position is: the share of 100 games that a simple player wins from it
    #[arg(long)]
    grade: bool,

    /// Also play each position without seeing the hidden cards: by hints, and as a simple player
    #[arg(long)]
    blind: bool,

    /// Whose hints to follow
    #[arg(long, value_name = "NAME", value_parser = player_parser(), ignore_case = true, requires = "blind")]
    #[arg(default_value_t)]
    player: Player,

    /// Also prove each loss and check the proof, and tell whether it is so certified
    #[arg(long)]
    certify: bool,

    #[command(flatten)]
    shortest: ShortestArgs,

    #[command(flatten)]
    search: SearchArgs,
}

/// What a run of consecutive inputs came to.
#[derive(Default)]
struct Page {
    rows: Vec<u8>,
    /// Each with its line.
    notes: Vec<(u64, String)>,
    totals: Totals,
}

impl Answers for Page {
    fn heap_size(&self) -> usize {
        self.rows.capacity() + self.notes.iter().map(|(_, note)| note.capacity()).sum::<usize>()
    }
}

#[derive(Default)]
struct Totals {
    inputs: u64,
    unknown: u64,
    /// The limits that were met, and in which games.
    limits: HashSet<(Limit, Rules)>,
    bad: u64,
    first_bad: Option<String>,
}

impl Totals {
    fn add(&mut self, later: Totals) {
        self.inputs += later.inputs;
        self.unknown += later.unknown;
        self.limits.extend(later.limits);
        self.bad += later.bad;
        self.first_bad = self.first_bad.take().or(later.first_bad);
    }
}

struct Job<'a> {
    args: &'a Args,
    options: Options,
    table: Table,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut options = args.search.options();
    options.shorten = args.only.as_deref().is_none_or(|verdict| verdict == "win");
    let table = Table {
        format: args.format,
        has_lines: args.deals.is_empty(),
        graded: args.grade,
        blind: args.blind,
        certified: args.certify,
        shortest: args.shortest.is_on,
    };
    if options.shorten {
        options = args.shortest.applied_to(options);
    }
    let job = Job { args, options, table };
    let totals = if args.deals.is_empty() { job.run_file()? } else { job.run_deals()? };
    interrupt::exit_if_interrupted();
    let Totals { inputs, unknown, limits, bad, first_bad } = totals;
    if unknown > 0 {
        let (limits, games): (HashSet<_>, HashSet<_>) = limits.into_iter().unzip();
        let rules = games.iter().next().copied().filter(|_| games.len() == 1);
        let finding = format!("{unknown} of {inputs} stayed unknown");
        Adviser { options: &job.options, rules }.note(&finding, &limits);
    }
    if let Some(first) = first_bad {
        bail!("{bad} of {inputs} could not be answered; the first is at {first}");
    }
    Ok(if unknown > 0 { Status::Unknown } else { Status::Answered })
}

impl Job<'_> {
    fn run_deals(&self) -> anyhow::Result<Totals> {
        let rules = self.args.rules.rules()?;
        check_strategy(&self.options, rules)?;
        self.check_proofs(rules)?;
        let list = Deals::joined(&self.args.deals);
        let mut deals = list.iter();
        self.stream(
            Some(list.count()),
            |most| deals.by_ref().take(most).collect(),
            |worker, deal, page| {
                self.answer(worker, None, Some(deal), &Position::deal(rules, deal), page);
            },
        )
    }

    fn run_file(&self) -> anyhow::Result<Totals> {
        let path = self.args.file.as_deref();
        let (name, reader) = (input::name_of(path), input::open(path, "positions")?);
        let read_options = self.args.rules.read_options()?;
        if read_options.game.is_some() || read_options.house.is_some() {
            self.check_proofs(read_options.rules())?;
        }
        let mut entries = Entries::new(reader);
        let mut failure = None;
        let totals = self.stream(
            None,
            |most| {
                entries.next_few(most).map_err(|error| failure = Some(error)).unwrap_or_default()
            },
            |worker, entry: Entry, page| match entry.read(&read_options) {
                Ok(listed) => {
                    let line = entry.line();
                    page.notes.extend(listed.notes.into_iter().map(|note| (line, note)));
                    self.answer(worker, Some(line), listed.deal, &listed.position, page);
                }
                Err(error) => self.refuse(Some(entry.line()), None, &error, page),
            },
        )?;
        failure.map_or(Ok(()), Err).with_context(|| format!("cannot read {name}"))?;
        if totals.inputs == 0 {
            report::note(format_args!("{name} holds no positions"));
            output::print(&self.table.header())?;
        }
        Ok(totals)
    }

    fn stream<Input>(
        &self,
        count: Option<u64>,
        supply: impl FnMut(usize) -> Vec<Input> + Send,
        answer: impl Fn(&mut Worker<'_>, Input, &mut Page) + Sync,
    ) -> anyhow::Result<Totals> {
        // A bar would get in the way of someone who is typing the positions.
        let reads_stdin = count.is_none() && input::is_standard_input(self.args.file.as_deref());
        let is_typed = reads_stdin && io::stdin().is_terminal();
        let progress = (!is_typed).then(|| Progress::counting(count, "positions"));
        let shares_screen = output::is_terminal();
        let mut stdout = Stream::new();
        let mut header = self.table.header();
        let (mut totals, mut notes) = (Totals::default(), Notes::default());
        scorpion_solver::batch(&self.options, supply, answer, |page| {
            // Ctrl-C waits for the page, so that the output ends with a whole line.
            let _reprieve = Reprieve::new();
            if page.totals.inputs > 0 && !self.options.monitor.is_cancelled() {
                page.notes.into_iter().for_each(|(line, note)| notes.add(line, note));
                let mut write = || {
                    stdout.write_all(std::mem::take(&mut header).as_bytes())?;
                    stdout.write_all(&page.rows)?;
                    stdout.flush()
                };
                if shares_screen { screen::suspend(write) } else { write() }?;
                progress.iter().for_each(|progress| progress.advance(page.totals.inputs));
                totals.add(page.totals);
            }
            anyhow::Ok(())
        })?;
        notes.finish();
        Ok(totals)
    }

    fn check_proofs(&self, rules: Rules) -> Result<(), NoProofs> {
        if self.args.certify { NoProofs::check(rules) } else { Ok(()) }
    }

    fn answer(
        &self,
        worker: &mut Worker<'_>,
        line: Option<u64>,
        deal: Option<DealNumber>,
        position: &Position,
        page: &mut Page,
    ) {
        if let Err(error) = self.try_answer(worker, line, deal, position, page) {
            self.refuse(line, deal, &report::explained(&error), page);
        }
    }

    fn try_answer(
        &self,
        worker: &mut Worker<'_>,
        line: Option<u64>,
        deal: Option<DealNumber>,
        position: &Position,
        page: &mut Page,
    ) -> anyhow::Result<()> {
        self.check_proofs(position.rules())?;
        let started = Instant::now();
        let solution = worker.solve(position)?;
        let time = started.elapsed();
        let is_lost = solution.verdict == Verdict::Loss;
        let is_wanted = self.args.only.as_deref().is_none_or(|it| it == solution.verdict.name());
        // What is cancelled leaves a row that is never delivered.
        let blind = match self.args.blind && is_wanted {
            true => worker.play_blind(position, &solution.verdict, self.args.player)?,
            false => None,
        };
        let proving = (self.args.certify && is_lost && is_wanted).then(|| worker.prove(position));
        let certified = proving.transpose()?.map(|proving| matches!(proving, Proving::Proved(_)));
        page.totals.inputs += 1;
        if let Verdict::Unknown(limit) = solution.verdict {
            page.totals.unknown += 1;
            page.totals.limits.insert((limit, position.rules()));
        }
        if !is_wanted {
            return Ok(());
        }
        let row = Row {
            line,
            deal,
            rules: position.rules(),
            solution: &solution,
            reason: is_lost.then(|| scorpion_solver::explain(position)),
            time,
            grade: match self.args.grade {
                true if is_lost => Some(0.0),
                true => Some(scorpion_solver::grade(position)),
                false => None,
            },
            blind,
            certified,
        };
        self.table.write_row(&mut page.rows, &row);
        Ok(())
    }

    fn refuse(&self, line: Option<u64>, deal: Option<DealNumber>, error: &str, page: &mut Page) {
        self.table.write_error(&mut page.rows, line, deal, error);
        let place =
            line.map(|line| format!("line {line}")).or(deal.map(|deal| format!("deal {deal}")));
        let first_bad = place.map(|place| format!("{place} ({error})"));
        page.totals.add(Totals { inputs: 1, bad: 1, first_bad, ..Totals::default() });
    }
}
