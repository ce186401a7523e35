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
}

impl Descendants {
    /// Linux hands orphans to a process that asks for them.
    pub fn adopt() -> Self {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { known: Vec::new(), samples: 0 }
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
        for member in self.known.iter().filter_map(|&id| Process::new(id).ok()) {
            let Ok(stat) = member.stat() else { continue };
            // The sum of the process's own time and that of the children that it has waited for.
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
            sample.time += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
            sample.memory_bytes += stat.rss * procfs::page_size();
            sample.threads += stat.num_threads as u64;
            if sample.activity != Activity::Working {
                sample.activity = activity_of(&member).unwrap_or(sample.activity);
            }
        }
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

/// Nothing, if all its threads sleep.
fn activity_of(member: &Process) -> Option<Activity> {
    let mut activity = None;
    for thread in member.tasks().ok()?.flatten() {
        match thread.stat().and_then(|stat| stat.state()) {
            Ok(ProcState::Running | ProcState::Waiting) => return Some(Activity::Working),
            Ok(ProcState::Stopped | ProcState::Tracing) => activity = Some(Activity::Stopped),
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
