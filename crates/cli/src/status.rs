//! Exit statuses. Scripts rely on them.

use std::process::ExitCode;

use scorpion_solver::Verdict;

/// How the program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// There is an answer, win or loss alike.
    Answered,
    /// An answer is wrong, or strategies disagree.
    Wrong,
    /// Bad input or usage, or output that could not be written.
    BadInput,
    /// Something stayed unknown.
    Unknown,
    /// A signal has come. Where the system allows, the program ends by that instead.
    Interrupted,
    /// What a contest system's convention asks for.
    Convention(u8),
}

impl Status {
    pub(crate) fn of(verdict: &Verdict) -> Status {
        if matches!(verdict, Verdict::Unknown(_)) { Status::Unknown } else { Status::Answered }
    }

    pub(crate) fn code(self) -> u8 {
        match self {
            Status::Answered => 0,
            Status::Wrong => 1,
            Status::BadInput => 2,
            Status::Unknown => 3,
            Status::Interrupted => 130,
            Status::Convention(code) => code,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        status.code().into()
    }
}
