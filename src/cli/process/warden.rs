//! A process of our own that stands between us and one run of a program.
//!
//! A child's peak memory counts that of its parent, which here is next to nothing. Whatever the
//! program starts is this warden's, and no other run's. And if we are killed, the warden sees its
//! input close, and ends the program.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use wait4::Wait4;

use super::family::{Family, State};
use crate::check::program::Ending;

/// The first argument that makes `euclid` a warden. The orders, a folder and the command follow.
pub const NAME: &str = "--internal-warden";
pub const INPUT_FILE: &str = "input";
pub const REPORT_FILE: &str = "report";

const TICK: Duration = Duration::from_millis(10);
/// A program may sleep for this many time limits.
const IDLE_LIMITS: u32 = 3;
/// For a program that was stopped while we were not.
const MAX_STOPPED: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Orders {
    pub time: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Ran {
        ending: Ending,
        time: Duration,
        memory_bytes: u64,
    },
    /// With the system's error code, unless there is no such program.
    NotStarted(Option<i32>),
}

pub fn main(words: &[OsString]) -> ExitCode {
    let watch_and_report = || {
        let [orders, folder, program, arguments @ ..] = words else {
            return Err(io::ErrorKind::InvalidInput.into());
        };
        let (orders, folder) =
            (serde_json::from_slice(orders.as_encoded_bytes())?, Path::new(folder));
        // With a file for input, a program that never reads cannot block us.
        let mut command = Command::new(program);
        command.args(arguments).stdin(File::open(folder.join(INPUT_FILE))?);
        fs::write(folder.join(REPORT_FILE), serde_json::to_vec(&watch(command, orders)?)?)
    };
    ExitCode::from(watch_and_report().map_or(2, |()| 0))
}

fn watch(mut command: Command, orders: Orders) -> io::Result<Report> {
    let mut family = Family::found(&mut command, orders.stack_bytes)?;
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => return Ok(Report::NotStarted(error.raw_os_error())),
    };
    let (lifeline, cut) = mpsc::channel::<()>();
    thread::spawn(move || (io::copy(&mut io::stdin(), &mut io::sink()).is_ok(), drop(lifeline)));

    let (started, mut sampled) = (Instant::now(), Instant::now());
    let [mut time, mut asleep, mut stopped] = [Duration::ZERO; 3];
    let mut memory_bytes = 0;
    let mut has_exited = family.has_exited(&mut child);
    while !has_exited && time <= orders.time && memory_bytes <= orders.memory_bytes {
        let pause = (started.elapsed() / 8).clamp(Duration::from_micros(100), TICK);
        let is_idle = asleep > IDLE_LIMITS * orders.time || stopped > MAX_STOPPED;
        if is_idle || cut.recv_timeout(pause) != Err(RecvTimeoutError::Timeout) {
            break;
        }
        if sampled.elapsed() >= TICK {
            // A longer gap means that we were not running either.
            let (sample, gap) = (family.sample(&child), sampled.elapsed().min(3 * TICK));
            match sample.state {
                State::Asleep if sample.time <= time => asleep += gap,
                State::Stopped => stopped += gap,
                State::Asleep | State::Working => {}
            }
            (time, memory_bytes) = (time.max(sample.time), memory_bytes.max(sample.memory_bytes));
            sampled = Instant::now();
        }
        has_exited = family.has_exited(&mut child);
    }
    // Even after a clean exit, since its children may live on and hold the pipes.
    family.stop(&mut child);
    let wait4::ResUse { status, rusage } = child.wait4()?;
    let (time, memory_bytes) =
        (time.max(rusage.utime + rusage.stime), memory_bytes.max(rusage.maxrss));
    let ending = if memory_bytes > orders.memory_bytes {
        Ending::MemoryLimit
    } else if time > orders.time {
        Ending::TimeLimit
    } else if has_exited {
        ending_of(status)
    } else {
        Ending::Idle
    };
    Ok(Report::Ran { ending, time, memory_bytes })
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    status.code().filter(|&code| code != 0).map_or(Ending::Success, Ending::Exit)
}
