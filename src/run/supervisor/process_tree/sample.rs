//! What a process tree uses at one moment.

use std::time::Duration;

#[derive(Debug, Default)]
pub struct Sample {
    pub time: Duration,
    pub memory_bytes: u64,
    pub threads: u64,
    pub activity: Activity,
}

impl Sample {
    /// Whether the CPU time has grown by at least 5 ms from `time`. A loop of short sleeps uses less.
    pub fn is_busy_since(&self, time: Duration) -> bool {
        self.time >= time + Duration::from_millis(5)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells"))]
pub enum Activity {
    /// The process sleeps, or its state is unknown.
    #[default]
    Asleep,
    /// The process was stopped by a signal or a debugger.
    Stopped,
    /// Some thread is on a core, in the queue for one, or waiting for the disk.
    Working,
}
