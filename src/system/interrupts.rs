//! Delays Ctrl-C and similar signals until cleanup is done.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

use crate::error::{Error, Result};

/// The handlers are set once, since one that is set cannot be taken back.
static HANDLERS: Mutex<Option<Handlers>> = Mutex::new(None);

#[derive(Debug, Default)]
struct Handlers {
    has_come: Arc<AtomicBool>,
    /// While this is set, a signal ends the process as it would without these handlers.
    is_unguarded: Arc<AtomicBool>,
    guards: usize,
}

fn handlers() -> MutexGuard<'static, Option<Handlers>> {
    HANDLERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While any of these lasts, a signal to stop is only noted.
#[derive(Debug)]
pub struct Interrupts {
    has_come: Arc<AtomicBool>,
}

impl Interrupts {
    pub fn catch() -> Result<Self> {
        let mut handlers = handlers();
        let is_first = handlers.is_none();
        let handlers = handlers.get_or_insert_default();
        if is_first {
            for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
                flag::register(signal, Arc::clone(&handlers.has_come))?;
                flag::register_conditional_default(signal, Arc::clone(&handlers.is_unguarded))?;
            }
        }
        handlers.guards += 1;
        handlers.is_unguarded.store(false, Ordering::Relaxed);
        Ok(Self { has_come: Arc::clone(&handlers.has_come) })
    }

    pub fn check(&self) -> Result {
        if self.has_come.load(Ordering::Relaxed) { Err(Error::interrupted()) } else { Ok(()) }
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        if let Some(handlers) = &mut *handlers() {
            handlers.guards -= 1;
            handlers.is_unguarded.store(handlers.guards == 0, Ordering::Relaxed);
        }
    }
}

/// SIGHUP, if it can be seen that `nohup` has not set it to be ignored.
#[cfg(target_os = "linux")]
fn hang_up() -> Option<i32> {
    let ignored = procfs::process::Process::myself().ok()?.status().ok()?.sigign;
    let signal = signal_hook::consts::SIGHUP;
    let is_ignored = ignored & (1 << (signal - 1)) != 0;
    if is_ignored { None } else { Some(signal) }
}

#[cfg(not(target_os = "linux"))]
fn hang_up() -> Option<i32> {
    None
}
