//! Descendants that left the program's process group, as `timeout` and `setsid` do.
//!
//! Linux hands orphans to a process that asks for them. Elsewhere they are out of reach.

#[cfg(target_os = "linux")]
pub use linux::Strays;

#[cfg(not(target_os = "linux"))]
pub struct Strays;

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Self {
        Self
    }

    pub fn kill(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    pub struct Strays {
        /// Children that the shell started before it became us, as for `> >(tee log)`.
        inherited: Vec<Pid>,
    }

    impl Strays {
        pub fn adopt() -> Self {
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self { inherited: children() }
        }

        /// Killing one may orphan more, so this goes on until it finds none.
        pub fn kill(&self) {
            let kill = |pid: Pid| {
                !self.inherited.contains(&pid)
                    && process::kill_process(pid, Signal::KILL).is_ok()
                    && process::waitpid(Some(pid), WaitOptions::empty()).is_ok()
            };
            while children().into_iter().filter(|&pid| kill(pid)).count() > 0 {}
        }
    }

    fn children() -> Vec<Pid> {
        // Usually there are none, which one call shows without a search of /proc.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if process::waitid(WaitId::All, peek).is_err() {
            return Vec::new();
        }
        let ours = format!("\nPPid:\t{}\n", std::process::id());
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            memchr::memmem::find(&fs::read(entry.path().join("status")).ok()?, ours.as_bytes())
                .map(|_| pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
