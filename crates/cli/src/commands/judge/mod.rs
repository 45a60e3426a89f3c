//! `scorpion judge`: a contest's checker, its input validator and its tests.

mod kattis;
mod package_flags;
mod ruling;
mod test_set;
mod testlib;
mod validate;

use crate::status::Status;

pub(crate) use package_flags::without_package_flags;

/// The judge itself failed. In testlib's convention 2 would blame the contestant, and in Kattis's
/// any status but 42 and 43 will do.
const FAILED: Status = Status::Convention(3);

const EXAMPLES: &str = "\
Examples:
  scorpion judge testlib 01.in contestant.out 01.ans
  scorpion judge kattis 01.in 01.ans feedback/ < contestant.out
  scorpion judge validate < 01.in
  scorpion judge tests tests/";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    role: Role,
}

#[derive(Debug, clap::Subcommand)]
enum Role {
    Testlib(testlib::Args),
    Kattis(kattis::Args),
    Validate(validate::Args),
    Tests(test_set::Args),
}

pub(crate) fn run(args: &Args) -> Status {
    let status = match &args.role {
        Role::Testlib(args) => testlib::run(args),
        Role::Kattis(args) => kattis::run(args),
        Role::Validate(args) => validate::run(args),
        // No contest system runs this one, so it fails as the other commands do.
        Role::Tests(args) => {
            return test_set::run(args).unwrap_or_else(|cause| crate::report::failure(&cause));
        }
    };
    status.unwrap_or_else(|cause| {
        crate::report::failure(&cause);
        FAILED
    })
}

/// The status for a faulty command line, if it is one that a contest system would give.
pub(crate) fn usage_status() -> Option<Status> {
    let mut words = std::env::args_os().skip(1);
    let (command, role) = (words.next()?, words.next()?);
    let is_role = <Role as clap::Subcommand>::has_subcommand(role.to_str()?);
    (command == "judge" && is_role && role != "tests").then_some(FAILED)
}
