//! Ctrl-C, and the other signals that ask the program to end: SIGTERM and SIGHUP.
//!
//! They are left to the system until there is work to save or a line to erase. From then on a
//! thread of its own ends the process, whatever the command is doing, a blocked read included.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{LazyLock, Mutex, Once, OnceLock};
use std::time::{Duration, Instant};

use scorpion_solver::Monitor;

use crate::screen;
use crate::status::Status;

/// How long a [`Reprieve`] can keep the process alive.
const GRACE: Duration = Duration::from_secs(2);
const CTRL_C: i32 = 2;

static MONITOR: LazyLock<Monitor> = LazyLock::new(Monitor::default);
static REPRIEVES: AtomicUsize = AtomicUsize::new(0);
static CATCHER: OnceLock<Box<dyn Fn(bool) -> bool + Send + Sync>> = OnceLock::new();
static FATAL_SIGNAL: OnceLock<i32> = OnceLock::new();

/// Takes the signals over, if that has not been done.
pub(crate) fn watch() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| drop(listen()));
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // The thread comes first: if the system denies it, the signals must still kill the process.
    let mut signals = signal_hook::iterator::Signals::new([0; 0])?;
    let handle = signals.handle();
    std::thread::Builder::new().spawn(move || signals.forever().for_each(react))?;
    let mut heeded = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    heeded.try_for_each(|signal| handle.add_signal(signal))
}

#[cfg(windows)]
fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| react(CTRL_C))
}

/// As `nohup` leaves SIGHUP, and a script leaves SIGINT for a job in the background.
#[cfg(unix)]
#[allow(unsafe_code, reason = "there is no safe binding for this question")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only fills that in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

fn react(signal: i32) {
    screen::erase();
    if signal == CTRL_C {
        screen::erase_echo();
    }
    if CATCHER.get().is_some_and(|catches| catches(signal == CTRL_C)) {
        return;
    }
    FATAL_SIGNAL.get_or_init(|| signal);
    MONITOR.cancel();
    let received = Instant::now();
    while REPRIEVES.load(SeqCst) > 0 && received.elapsed() < GRACE {
        std::thread::sleep(Duration::from_millis(5));
    }
    exit_if_interrupted();
}

/// From now on a signal first calls `catches`, with whether it is Ctrl-C. The process goes on if
/// that returns true.
pub(crate) fn catch_with(catches: impl Fn(bool) -> bool + Send + Sync + 'static) {
    CATCHER.get_or_init(|| Box::new(catches));
    watch();
}

/// The monitor that a signal cancels.
pub(crate) fn monitor() -> Monitor {
    MONITOR.clone()
}

/// Ends the process if a signal has come, so that a cancelled search prints no result.
pub(crate) fn exit_if_interrupted() {
    static EXITING: Mutex<()> = Mutex::new(());
    if let Some(&_signal) = FATAL_SIGNAL.get() {
        let _only_one_thread = EXITING.lock();
        screen::erase();
        // A shell goes on with its loop unless the signal itself has ended the program.
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(_signal);
        std::process::exit(Status::Interrupted.code().into());
    }
}

/// While one is held, a signal cancels the searches and leaves the command a moment to save its
/// work. The signal then ends the process, whatever the command returns.
#[must_use]
pub(crate) struct Reprieve(());

impl Reprieve {
    pub(crate) fn new() -> Reprieve {
        REPRIEVES.fetch_add(1, SeqCst);
        watch();
        Reprieve(())
    }
}

impl Drop for Reprieve {
    fn drop(&mut self) {
        REPRIEVES.fetch_sub(1, SeqCst);
    }
}
