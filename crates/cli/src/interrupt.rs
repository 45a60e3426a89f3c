//! Ctrl-C.
//!
//! The handler has a thread of its own and ends the process from there, so it works whatever the
//! command is doing, a blocked read of standard input included.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::{Duration, Instant};

use scorpion_solver::Monitor;

use crate::progress;
use crate::status::Status;

/// How long a [`Reprieve`] can keep the process alive.
const GRACE: Duration = Duration::from_secs(2);

static MONITOR: LazyLock<Monitor> = LazyLock::new(Monitor::default);
static REPRIEVES: AtomicUsize = AtomicUsize::new(0);
static CATCHER: OnceLock<fn() -> bool> = OnceLock::new();

pub(crate) fn install() {
    // `ctrlc` takes the signal over before it starts its thread, and would swallow Ctrl-C if the
    // system denied that. With no handler, Ctrl-C still kills the process.
    if std::thread::Builder::new().spawn(|| ()).map(std::thread::JoinHandle::join).is_err() {
        return;
    }
    let _ = ctrlc::set_handler(|| {
        progress::erase();
        progress::erase_echo();
        if CATCHER.get().is_some_and(|catches| catches()) {
            return;
        }
        MONITOR.cancel();
        let pressed = Instant::now();
        while REPRIEVES.load(SeqCst) > 0 && pressed.elapsed() < GRACE {
            std::thread::sleep(Duration::from_millis(5));
        }
        exit_if_interrupted();
    });
}

/// From now on Ctrl-C calls `catches` first, and the process goes on if that returns true.
pub(crate) fn catch_with(catches: fn() -> bool) {
    CATCHER.get_or_init(|| catches);
}

/// The monitor that Ctrl-C cancels.
pub(crate) fn monitor() -> Monitor {
    MONITOR.clone()
}

/// Ends the process if Ctrl-C has been pressed, so that a cancelled search prints no result.
pub(crate) fn exit_if_interrupted() {
    static EXITING: Mutex<()> = Mutex::new(());
    if MONITOR.is_cancelled() {
        let _only_one_thread = EXITING.lock();
        progress::erase();
        std::process::exit(Status::Interrupted.code().into());
    }
}

/// While one is held, Ctrl-C cancels the searches and leaves the command a moment to save its work.
/// The exit status is 130 whatever the command then returns.
#[must_use]
pub(crate) struct Reprieve(());

impl Reprieve {
    pub(crate) fn new() -> Reprieve {
        REPRIEVES.fetch_add(1, SeqCst);
        Reprieve(())
    }
}

impl Drop for Reprieve {
    fn drop(&mut self) {
        REPRIEVES.fetch_sub(1, SeqCst);
    }
}
