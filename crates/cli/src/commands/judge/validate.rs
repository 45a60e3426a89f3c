//! `scorpion judge validate`

use std::path::PathBuf;

use scorpion_core::notation::strict;

use super::ruling::read_bounded;
use super::{FAILED, kattis};
use crate::report;
use crate::status::Status;

const AFTER_HELP: &str = "\
Other arguments, such as testlib's --testset and --group, are ignored.

Examples:
  scorpion judge validate < 01.in
  scorpion judge validate --kattis < 01.in

Exit status:
  0  valid; with --kattis, 42
  3  invalid; with --kattis, 43";

/// Accept only the exact seven-line contest input
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The test's input; - for standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    input: PathBuf,

    /// Exit as a Kattis or DOMjudge input validator does, not as a testlib one
    #[arg(long)]
    kattis: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (valid, invalid) = if args.kattis {
        (kattis::ACCEPTED, kattis::REJECTED)
    } else {
        (Status::Convention(0), FAILED)
    };
    match strict::read_input(&read_bounded(&args.input, "a test's input")?) {
        Ok(_) => Ok(valid),
        Err(cause) => {
            report::say(format_args!("FAIL {cause}"));
            Ok(invalid)
        }
    }
}
