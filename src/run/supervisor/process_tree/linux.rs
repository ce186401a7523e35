//! The supervisor's descendants, as /proc shows them.

use std::process::Child;
use std::time::Duration;

use procfs::process::{ProcState, Process, all_processes};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::sample::{Activity, Sample};

/// A search of all /proc is slow, so it is made at this sample, and then once in this many.
const FIRST_SEARCH: u32 = 8;
const SAMPLES_A_SEARCH: u32 = 16;

#[derive(Debug)]
pub struct Descendants {
    /// The descendants that were last found.
    known: Vec<i32>,
    samples: u32,
    /// The time of the last sample.
    time: Duration,
}

impl Descendants {
    /// Linux hands orphans to a process that asks for them.
    pub fn adopt() -> Self {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { known: Vec::new(), samples: 0, time: Duration::ZERO }
    }

    pub fn sample(&mut self, child: &Child) -> Sample {
        self.samples += 1;
        if self.samples % SAMPLES_A_SEARCH == FIRST_SEARCH {
            self.known = search();
        }
        if self.known.is_empty() {
            self.known.push(child.id() as i32);
        }
        let mut sample = Sample::default();
        let members = Vec::from_iter(self.known.iter().filter_map(|&id| Process::new(id).ok()));
        for member in &members {
            let Ok(stat) = member.stat() else { continue };
            // The sum of the process's own time and that of the children that it has waited for.
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
            let time = Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
            // Ticks are rounded down. The scheduler's count is exact, but only of the main thread.
            let nanoseconds = member.schedstat().map_or(0, |it| it.sum_exec_runtime);
            sample.time += time.max(Duration::from_nanos(nanoseconds));
            sample.memory_bytes += stat.rss * procfs::page_size();
            sample.threads += stat.num_threads as u64;
        }
        // Reading the state of each thread is slow, and a busy program does not need it.
        sample.activity =
            if sample.is_busy_since(self.time) { Activity::Working } else { activity_of(&members) };
        self.time = sample.time;
        sample
    }

    pub fn end(&self) {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        // Usually there are none, which one call shows without a search of /proc.
        while process::waitid(WaitId::All, peek).is_ok() {
            let mut has_ended_any = false;
            for stray in search().into_iter().filter_map(Pid::from_raw) {
                has_ended_any |= process::kill_process(stray, Signal::KILL).is_ok();
            }
            if !has_ended_any {
                break;
            }
            let _ = process::wait(WaitOptions::empty());
        }
    }
}

fn activity_of(members: &[Process]) -> Activity {
    let mut activity = Activity::Asleep;
    for thread in members.iter().flat_map(Process::tasks).flatten().flatten() {
        match thread.stat().and_then(|stat| stat.state()) {
            Ok(ProcState::Running | ProcState::Waiting) => return Activity::Working,
            Ok(ProcState::Stopped | ProcState::Tracing) => activity = Activity::Stopped,
            _ => {}
        }
    }
    activity
}

fn search() -> Vec<i32> {
    let processes = all_processes().into_iter().flatten().flatten();
    let mut others: Vec<_> = processes.filter_map(|process| process.stat().ok()).collect();
    let (mut process_tree, mut next) = (vec![std::process::id() as i32], 0);
    while let Some(&member) = process_tree.get(next) {
        process_tree
            .extend(others.extract_if(.., |other| other.ppid == member).map(|child| child.pid));
        next += 1;
    }
    process_tree.split_off(1)
}
