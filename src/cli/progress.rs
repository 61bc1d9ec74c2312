//! Progress on standard error: a live line on a terminal, and a line now and then in a log.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const LOG_SECONDS: u64 = 10;

pub struct Progress {
    bar: ProgressBar,
    lines_logged: AtomicU64,
}

impl Progress {
    /// Start it after the workers, as it draws from a thread.
    pub fn start() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {wide_msg}");
        let bar =
            ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self { bar, lines_logged: AtomicU64::new(0) }
    }

    pub fn say(&self, message: String) {
        let seconds = self.bar.elapsed().as_secs();
        if self.bar.is_hidden()
            && self.lines_logged.fetch_max(seconds / LOG_SECONDS, Relaxed) < seconds / LOG_SECONDS
        {
            let _ = writeln!(std::io::stderr(), "{seconds} s: {message}");
        }
        self.bar.set_message(message);
    }

    pub fn count(&self, total: usize, what: &str) {
        self.bar.inc(1);
        self.say(format!("{} of {total} {what}", self.bar.position()));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
