//! A process tree as a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::sample::Sample;

#[derive(Debug)]
pub struct ProcessTree {
    #[cfg(target_os = "linux")]
    descendants: super::linux::Descendants,
}

impl ProcessTree {
    pub fn found(command: &mut Command, stack_bytes: u64) -> io::Result<Self> {
        let stack = Rlimit { current: Some(stack_bytes), ..process::getrlimit(Resource::Stack) };
        let _ = process::setrlimit(Resource::Stack, stack);
        let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        command.process_group(0);
        Ok(Self {
            #[cfg(target_os = "linux")]
            descendants: super::linux::Descendants::adopt(),
        })
    }

    /// The child is not reaped here, because that would lose its figures.
    pub fn has_exited(&self, child: &mut Child) -> bool {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(Pid::from_child(child)), peek), Ok(None))
    }

    pub fn stop(&self, child: &mut Child) {
        let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = process::kill_process(Pid::from_child(child), Signal::KILL);
    }

    #[cfg(target_os = "linux")]
    pub fn sample(&mut self, child: &Child) -> Sample {
        self.descendants.sample(child)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn sample(&mut self, _: &Child) -> Sample {
        Sample::default()
    }

    /// Collecting the program has already told the time of those that it waited for.
    pub fn final_time(&self) -> Duration {
        Duration::ZERO
    }

    /// Ends those that left the process group, as `timeout` and `setsid` do. Only Linux can.
    pub fn end_strays(&self) {
        #[cfg(target_os = "linux")]
        self.descendants.end();
    }
}
