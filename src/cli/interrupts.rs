//! Ctrl-C and its kin, put off until we have cleaned up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

use super::problem::{Problem, Result};

/// While this lasts, a signal to stop is only noted.
pub struct Interrupts {
    has_come: Arc<AtomicBool>,
    is_over: Arc<AtomicBool>,
}

impl Interrupts {
    pub fn catch() -> Result<Self> {
        let interrupts = Self { has_come: Arc::default(), is_over: Arc::default() };
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            flag::register(signal, Arc::clone(&interrupts.has_come))?;
            flag::register_conditional_default(signal, Arc::clone(&interrupts.is_over))?;
        }
        Ok(interrupts)
    }

    pub fn check(&self) -> Result {
        if self.has_come.load(Ordering::Relaxed) { Err(Problem::interrupted()) } else { Ok(()) }
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}

/// SIGHUP, where we can see that `nohup` has not set it to be ignored.
#[cfg(target_os = "linux")]
fn hang_up() -> Option<i32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let signal = signal_hook::consts::SIGHUP;
    (u64::from_str_radix(ignored.trim(), 16).ok()? >> (signal - 1) & 1 == 0).then_some(signal)
}

#[cfg(not(target_os = "linux"))]
fn hang_up() -> Option<i32> {
    None
}
