//! Files and standard input, and the options that name one position.

mod advice;
mod diagnostic;
mod game;
mod source;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use scorpion_core::notation::{self, Answer, ReadError, ReadOptions};
use scorpion_core::{DealNumber, Position};
use scorpion_front::input::{self, AnswerError, Loaded, NoStart, OpenError, Opened};

pub(crate) use advice::{all_known, with_option};
pub(crate) use diagnostic::error_in_line;
use game::deal_rules;
pub(crate) use game::{GameArgs, GameParser, house_rules};
pub(crate) use source::{Source, is_standard_input, name_of, open};

use crate::report;

// The options that name one position.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct PositionArgs {
    /// A position as contest input, text or JSON, or a PySolFC save [default: standard input]
    #[arg(value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,

    /// A deal's number as PySolFC shows it, in place of FILE
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["file", "rows"])]
    #[arg(allow_negative_numbers = true, help_heading = "Position")]
    pub(crate) deal: Option<DealNumber>,

    #[command(flatten)]
    pub(crate) rules: GameArgs,

    /// Read each line of FILE as a row across the columns, with - for a gap
    #[arg(long, help_heading = "Position")]
    pub(crate) rows: bool,

    /// Play the moves in this file first, - for standard input; 5H=9C names the card that turned up
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(help_heading = "Position")]
    pub(crate) moves: Option<PathBuf>,
}

impl PositionArgs {
    /// Reads the position, plays `--moves`, and prints the readers' notes.
    pub(crate) fn load(&self) -> anyhow::Result<Loaded> {
        if let Some(path) = &self.moves {
            check_is_file("--moves", path)?;
        }
        if self.position_is_on_standard_input() && self.moves_are_on_standard_input() {
            bail!(
                "the position and the moves cannot both come from standard input; put one in a file"
            );
        }
        let read = |path| {
            let source = Source::read(Some(path), "moves")?;
            anyhow::Ok((source.answer(notation::read_moves)?, source))
        };
        let moves = self.moves.as_deref().map(read).transpose()?;
        let options = self.rules.read_options()?;
        let mut options = moves.as_ref().map_or(options, |(moves, _)| moves.completing(options));
        options.rows = self.rows;
        let mut loaded = match self.deal {
            Some(number) => {
                Loaded::new(Position::deal(deal_rules(&options), number).into(), self.deal)
            }
            None => Source::read(self.file.as_deref(), "a position")?.open(&options)?,
        };
        if let Some((moves, source)) = moves {
            source.report(loaded.play_list(moves).map_err(|error| source.laid_out(&error))?);
        }
        Ok(loaded)
    }

    /// The files that are read.
    pub(crate) fn files(&self) -> Vec<&Path> {
        [&self.file, &self.moves, &self.rules.house].into_iter().flatten().map(|it| &**it).collect()
    }

    /// Says which save has lost its start, and what to give in its place.
    pub(crate) fn without_start(&self, error: NoStart) -> anyhow::Error {
        match error {
            NoStart::Lost(why) => anyhow!(
                "{}: {why}; give the starting position, and the moves with --moves",
                name_of(self.file.as_deref())
            ),
            other => other.into(),
        }
    }

    /// Reads an answer to this position, and prints the reader's notes.
    pub(crate) fn load_answer(&self, path: &Path, loaded: &Loaded) -> anyhow::Result<Answer> {
        check_is_file("--answer", path)?;
        self.check_is_free(path, "the answer")?;
        let source = Source::read(Some(path), "an answer")?;
        let mut answer = source.answer(notation::read_answer)?;
        answer.check_subject(&loaded.view, loaded.deal).map_err(|error| source.laid_out(&error))?;
        source.report(&answer.notes);
        Ok(answer)
    }

    /// Refuses a further input from standard input, if the position needs that.
    pub(crate) fn check_is_free(&self, path: &Path, what: &str) -> anyhow::Result<()> {
        let is_taken = self.position_is_on_standard_input() || self.moves_are_on_standard_input();
        if is_taken && is_standard_input(Some(path)) {
            bail!("only one input can come from standard input; put {what} in a file");
        }
        Ok(())
    }

    fn position_is_on_standard_input(&self) -> bool {
        self.deal.is_none() && is_standard_input(self.file.as_deref())
    }

    fn moves_are_on_standard_input(&self) -> bool {
        self.moves.is_some() && is_standard_input(self.moves.as_deref())
    }
}

/// Catches moves that are given in the place of their file's name.
fn check_is_file(option: &str, path: &Path) -> anyhow::Result<()> {
    let text = path.to_string_lossy();
    if !path.exists() && notation::read_answer(text.as_bytes()).is_ok() {
        let text = notation::printable(&text);
        bail!(
            "there is no file {text}: {option} takes a file, or - for standard input, as in \
             `echo '{text}' | scorpion … {option} -`"
        );
    }
    Ok(())
}

impl Source {
    /// Reads a position or a save, and prints the notes on it.
    pub(crate) fn open(&self, options: &ReadOptions) -> anyhow::Result<Loaded> {
        let Opened { loaded, notes } =
            input::open(&self.bytes, options).map_err(|error| match error {
                OpenError::Text(error) => self.laid_out(&error),
                other => anyhow!("{}: {other}", self.name),
            })?;
        self.report(notes.iter().map(|(note, advice)| with_option(note, *advice)));
        Ok(loaded)
    }

    fn answer(&self, reader: fn(&[u8]) -> Result<Answer, ReadError>) -> anyhow::Result<Answer> {
        input::answer(&self.bytes, reader).map_err(|error| match error {
            AnswerError::Text(error) => self.laid_out(&error),
            AnswerError::IsSave => anyhow!(
                "{} is a save; give it as the position, or list its moves with \
                 `scorpion show --format moves`",
                self.name
            ),
        })
    }

    fn report(&self, notes: impl IntoIterator<Item = impl Display>) {
        for note in notes {
            report::note(format_args!("{}: {note}", self.name));
        }
    }
}
