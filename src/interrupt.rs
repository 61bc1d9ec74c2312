//! When to stop: on Ctrl-C or SIGTERM, or when a run's time is up.

use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Instant;

static SIGNALLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static DEADLINE: Mutex<Option<Instant>> = Mutex::new(None);

/// The first signal asks for an orderly end, and a second one ends the process.
pub fn on_signals() -> std::io::Result<()> {
    [SIGINT, SIGTERM].into_iter().try_for_each(|signal| {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&SIGNALLED))?;
        signal_hook::flag::register(signal, Arc::clone(&SIGNALLED)).map(drop)
    })
}

pub fn set_deadline(deadline: Option<Instant>) {
    *DEADLINE.lock().unwrap_or_else(PoisonError::into_inner) = deadline;
}

pub fn was_signalled() -> bool {
    SIGNALLED.load(Ordering::Relaxed)
}

pub fn is_due() -> bool {
    was_signalled()
        || DEADLINE
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .is_some_and(|deadline| Instant::now() >= deadline)
}
