//! A line of progress on standard error: only on a terminal, and only once a job has been long.

use std::fmt;
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use scorpion_solver::Monitor;

use crate::interrupt;
use crate::screen::{self, Screen};

const QUIET_AT_FIRST: Duration = Duration::from_millis(500);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// A job's progress. Dropping it erases the line, so drop it before printing the result.
pub(crate) struct Progress {
    /// `None` without a terminal.
    bar: Option<ProgressBar>,
    /// Dropping the sender ends the thread.
    painter: Option<(mpsc::Sender<()>, thread::JoinHandle<()>)>,
}

impl Progress {
    /// For a search: the time, and the states visited.
    pub(crate) fn searching(monitor: &Monitor) -> Progress {
        let (monitor, before) = (monitor.clone(), monitor.states());
        Progress::start(
            None,
            "{spinner} searching for {elapsed}: {human_pos} states {wide_msg}",
            move |bar| {
                bar.set_position(monitor.states() - before);
            },
        )
    }

    /// For a number of `things`, such as "deals". With a total, it tells the time left.
    pub(crate) fn counting(total: Option<u64>, things: &str) -> Progress {
        let template = match total {
            Some(_) => {
                "{bar:10} {human_pos}/{human_len} {prefix} in {elapsed}{time_left} {wide_msg}"
            }
            None => "{spinner} {human_pos} {prefix} in {elapsed} {wide_msg}",
        };
        let progress = Progress::start(total, template, |_| ());
        progress.bar.iter().for_each(|bar| bar.set_prefix(things.to_owned()));
        progress
    }

    /// Counts things done.
    pub(crate) fn advance(&self, things: u64) {
        self.bar.iter().for_each(|bar| bar.inc(things));
    }

    /// Counts things that an earlier run did, which say nothing about the time left.
    pub(crate) fn resume_at(&self, things: u64) {
        if let Some(bar) = &self.bar {
            bar.set_position(things);
            bar.reset_eta();
        }
    }

    /// Sets the text at the end of the line.
    pub(crate) fn set_message(&self, message: String) {
        if let Some(bar) = &self.bar {
            bar.set_message(message);
        }
    }

    fn start(
        total: Option<u64>,
        template: &str,
        refresh: impl Fn(&ProgressBar) + Send + 'static,
    ) -> Progress {
        let Some(screen) = Screen::open() else { return Progress { bar: None, painter: None } };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style.with_key("time_left", write_time_left));
        }
        screen::hold(bar.clone());
        let (sender, dropped) = mpsc::channel();
        let painted = bar.clone();
        let painter = thread::Builder::new().spawn(move || {
            if dropped.recv_timeout(QUIET_AT_FIRST) == Err(Timeout) {
                interrupt::watch();
                painted.set_draw_target(screen.into_target());
                while dropped.recv_timeout(REDRAW_EVERY) == Err(Timeout) {
                    refresh(&painted);
                    painted.tick();
                }
            }
        });
        Progress { bar: Some(bar), painter: painter.ok().map(|thread| (sender, thread)) }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.painter.take() {
            drop(sender);
            let _ = thread.join();
        }
        screen::erase();
    }
}

/// The estimate is zero until something has been done, so one of under a second is left unsaid.
fn write_time_left(state: &ProgressState, line: &mut dyn fmt::Write) {
    let left = state.eta();
    if left >= Duration::from_secs(1) {
        let _ = write!(line, ", {:#} left", HumanDuration(left));
    }
}
