//! Runs the program, from the repository's root, and looks at what it did.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use scorpion_testkit::fixtures;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_scorpion");

pub(crate) const SAMPLE: &str = "fixtures/sample-1.txt";
/// The published line for [`SAMPLE`].
pub(crate) const SAMPLE_LINE: &str = "QH 6C AS KH AH QC 5H 6S TH 8H";

/// A loss that no search proves within a small limit.
pub(crate) const LONG_SEARCH: [&str; 3] = ["--game=wasp", "--deal=29", "--no-prune"];

/// A lost position of `open`, as contest input.
pub(crate) fn lost_position() -> String {
    let records = fixtures::records("open.jsonl");
    let lost = records.iter().find(|record| !record.is_win()).unwrap();
    scorpion_core::notation::write_contest(&lost.position().into()).unwrap()
}

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The program with all three streams piped, for a test that drives the process itself.
pub(crate) fn command(args: &[&str]) -> Command {
    #[cfg(unix)]
    pass_on_no_ignored_signal();
    let mut command = Command::new(PROGRAM);
    command.args(args).current_dir(root()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    // `play` must not touch the last game of whoever runs the tests.
    command.env("XDG_STATE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The tests may run under `nohup`. A child inherits an ignored signal, but not a handled one.
#[cfg(unix)]
fn pass_on_no_ignored_signal() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [libc::SIGINT, libc::SIGHUP] {
            let always = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(true));
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

/// Runs the program with nothing on standard input.
pub(crate) fn run(args: &[&str]) -> Run {
    run_with_input(args, "")
}

/// The same for arguments with a space between them.
pub(crate) fn run_line(line: &str) -> Run {
    run(&Vec::from_iter(line.split(' ')))
}

pub(crate) fn run_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap().into()
    })
}

/// Presses Ctrl-C, and waits for that to end the program.
#[cfg(unix)]
pub(crate) fn interrupt(child: std::process::Child) -> Run {
    end_by(libc::SIGINT, child)
}

/// Asserts that the signal itself ends the program. The status is as a shell gives it.
#[cfg(unix)]
#[track_caller]
pub(crate) fn end_by(signal: i32, child: std::process::Child) -> Run {
    use std::os::unix::process::ExitStatusExt;

    send(signal, &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(signal), "{output:?}");
    Output { status: ExitStatusExt::from_raw((128 + signal) << 8), ..output }.into()
}

#[cfg(unix)]
pub(crate) fn send(signal: i32, child: &std::process::Child) {
    let kill = Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status();
    assert!(kill.unwrap().success());
}

/// What a finished run left.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            status: output.status.code().expect("no signal killed the program"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Run {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, text: &str) -> Run {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}", self.stdout);
        self
    }

    /// Asserts that standard error holds the text.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Run {
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
        self
    }

    /// Asserts status 2, nothing on standard output, and an error that holds the text.
    #[track_caller]
    pub(crate) fn refuses(self, text: &str) -> Run {
        assert_eq!(self.stdout, "");
        self.exits(2).says(text)
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).expect("standard output is JSON")
    }
}

/// A directory that goes when the test ends.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Scratch {
        Scratch(TempDir::new().unwrap())
    }

    /// The path of a name in the directory.
    pub(crate) fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file and gives its path.
    pub(crate) fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}
