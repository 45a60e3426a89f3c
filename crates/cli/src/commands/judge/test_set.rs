//! `scorpion judge tests`

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use scorpion_contest::{Test, test_set};
use scorpion_core::notation::write_contest;

use crate::commands::solve;
use crate::input::name_of;
use crate::interrupt::Reprieve;
use crate::output;
use crate::status::Status;

const AFTER_HELP: &str = "\
Examples:
  scorpion judge tests tests/
  scorpion judge tests tests/ --seed 8157302946

Exit status:
  0  the tests are written
  2  DIR is not empty or cannot be written, or the command line is at fault";

/// Write a set of tests that catches wrong solutions, each as NAME.in and NAME.ans
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// A new or empty directory
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,

    /// Draw another set. Anyone who knows the seed can draw the same one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let name = name_of(Some(&args.dir));
    match fs::read_dir(&args.dir).map(|mut entries| entries.next().is_none()) {
        Ok(true) => {}
        Ok(false) => bail!("{name} is not empty; name a new or empty directory"),
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            fs::create_dir_all(&args.dir).with_context(|| format!("cannot create {name}"))?;
        }
        Err(cause) => return Err(cause).context(format!("cannot write tests into {name}")),
    }
    let tests = test_set(args.seed)?;
    // Half a set would pass for a whole one.
    let _reprieve = Reprieve::new();
    for Test { name, position, verdict } in &tests {
        let path = args.dir.join(name);
        write_new(&path.with_extension("in"), &write_contest(&position.clone().into())?)?;
        write_new(&path.with_extension("ans"), &solve::plain(verdict))?;
    }
    output::print(&format!("{} tests from seed {}\n", tests.len(), args.seed))?;
    Ok(Status::Answered)
}

fn write_new(path: &Path, text: &str) -> anyhow::Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}, so the set is not whole", name_of(Some(path))))
}
