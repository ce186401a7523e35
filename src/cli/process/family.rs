//! A program and all that it starts: what they use, and how they are ended. For the warden only.

use std::time::Duration;

pub use system::Family;

#[derive(Default)]
pub struct Sample {
    pub time: Duration,
    pub memory_bytes: u64,
    pub state: State,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum State {
    /// Or we cannot tell.
    #[default]
    Asleep,
    /// By a signal or a debugger.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells"))]
    Stopped,
    /// On a core, in the queue for one, or waiting for the disk.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells"))]
    Working,
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions};

    #[derive(Default)]
    pub struct Family {
        /// The descendants that were last found.
        #[cfg(target_os = "linux")]
        pub(super) members: Vec<u32>,
        #[cfg(target_os = "linux")]
        pub(super) samples: u32,
    }

    impl Family {
        pub fn found(command: &mut Command, stack_bytes: u64) -> io::Result<Self> {
            let mut stack = process::getrlimit(Resource::Stack);
            stack.current = Some(stack_bytes.min(stack.maximum.unwrap_or(u64::MAX)));
            let _ = process::setrlimit(Resource::Stack, stack);
            let _ = process::setrlimit(
                Resource::Core,
                process::Rlimit { current: Some(0), maximum: Some(0) },
            );
            // Linux hands orphans to a process that asks for them. Elsewhere they are out of reach.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            command.process_group(0);
            Ok(Self::default())
        }

        /// Without collecting it, which would lose its figures.
        pub fn has_exited(&self, child: &mut Child) -> bool {
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            !matches!(process::waitid(WaitId::Pid(Pid::from_child(child)), peek), Ok(None))
        }

        pub fn stop(&self, child: &mut Child) {
            let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
            let _ = process::kill_process(Pid::from_child(child), Signal::KILL);
        }

        #[cfg(not(target_os = "linux"))]
        pub fn sample(&mut self, _: &Child) -> super::Sample {
            super::Sample::default()
        }
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::process::Child;
    use std::time::Duration;

    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    use super::{Family, Sample, State};

    impl Family {
        pub fn sample(&mut self, child: &Child) -> Sample {
            self.samples += 1;
            if self.samples % 16 == 4 {
                self.members = descendants();
            }
            let ids =
                self.members.iter().copied().filter(|&id| id != child.id()).chain([child.id()]);
            let mut sample = Sample::default();
            for id in ids {
                let fields = stat(format!("/proc/{id}"));
                let number = |field: usize| {
                    fields.get(field - 3).and_then(|text| text.parse().ok()).unwrap_or(0)
                };
                // Its own time, and that of the children that it has waited for.
                let ticks: u64 = (14..=17).map(number).sum();
                sample.time +=
                    Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second());
                sample.memory_bytes += number(24) * rustix::param::page_size() as u64;
                for task in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten()
                {
                    let state = match stat(task.path()).first().map(String::as_str) {
                        Some("R" | "D") => State::Working,
                        Some("T" | "t") => State::Stopped,
                        _ => State::Asleep,
                    };
                    if state > sample.state {
                        sample.state = state;
                    }
                }
            }
            sample
        }
    }

    /// Ends those that left the program's process group, as `timeout` and `setsid` do.
    impl Drop for Family {
        fn drop(&mut self) {
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            // Usually there are none, which one call shows without a search of /proc.
            while process::waitid(WaitId::All, peek).is_ok() {
                let strays = descendants().into_iter().filter_map(|id| Pid::from_raw(id as i32));
                if strays.filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok()).count()
                    == 0
                {
                    break;
                }
                let _ = process::wait(WaitOptions::empty());
            }
        }
    }

    /// The fields that proc(5) numbers from 3, after the name, which may hold anything.
    fn stat(folder: impl AsRef<std::path::Path>) -> Vec<String> {
        let bytes = fs::read(folder.as_ref().join("stat")).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        text.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
    }

    fn descendants() -> Vec<u32> {
        let with_parent = |entry: fs::DirEntry| {
            let id: u32 = entry.file_name().to_str()?.parse().ok()?;
            Some((id, stat(entry.path()).get(1)?.parse::<u32>().ok()?))
        };
        let mut others: Vec<_> =
            fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(with_parent).collect();
        let (mut family, mut next) = (vec![std::process::id()], 0);
        while let Some(&member) = family.get(next) {
            family.extend(
                others.extract_if(.., |&mut (_, parent)| parent == member).map(|(id, _)| id),
            );
            next += 1;
        }
        family.split_off(1)
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    use super::Sample;

    /// A job that holds the warden too. The system closes it when the warden ends, and so ends the rest.
    pub struct Family(std::mem::ManuallyDrop<Job>);

    impl Family {
        pub fn found(_: &mut Command, _stack_bytes: u64) -> io::Result<Self> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            job.assign_current_process()?;
            Ok(Self(std::mem::ManuallyDrop::new(job)))
        }

        pub fn has_exited(&self, child: &mut Child) -> bool {
            !matches!(child.try_wait(), Ok(None))
        }

        pub fn stop(&self, child: &mut Child) {
            let _ = child.kill();
        }

        pub fn sample(&mut self, child: &Child) -> Sample {
            let times = self.0.query_basic_and_io_accounting_info();
            let memory = win32job::utils::get_process_memory_info(child.as_raw_handle() as isize);
            Sample {
                time: times
                    .map(|times| times.total_user_time + times.total_kernel_time)
                    .unwrap_or_default(),
                memory_bytes: memory.map_or(0, |memory| memory.working_set_size as u64),
                ..Sample::default()
            }
        }
    }
}
