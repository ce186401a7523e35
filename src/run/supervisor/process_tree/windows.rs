//! A process tree as a job.

use std::io;
use std::mem::ManuallyDrop;
use std::process::{Child, Command};
use std::time::Duration;

use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{HPROCESS, co};

use super::sample::Sample;

/// The unit of a `FILETIME`.
const NANOS_A_TICK: u64 = 100;

/// The job holds the supervisor too. The system closes it when the supervisor ends, and so ends the rest.
#[derive(Debug)]
pub struct ProcessTree(ManuallyDrop<Job>);

impl ProcessTree {
    pub fn found(_: &mut Command, _stack_bytes: u64) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        Ok(Self(ManuallyDrop::new(job)))
    }

    pub fn has_exited(&self, child: &mut Child) -> bool {
        !matches!(child.try_wait(), Ok(None))
    }

    pub fn stop(&self, child: &mut Child) {
        let _ = child.kill();
    }

    /// Every member of the job is sampled, since a launcher such as a venv's `python.exe` leaves the
    /// work to a child.
    pub fn sample(&mut self, _: &Child) -> Sample {
        let mut memory_bytes = 0;
        for member in self.members(co::PROCESS::QUERY_INFORMATION | co::PROCESS::VM_READ) {
            if let Ok(memory) = get_process_memory_info(member.ptr() as isize) {
                memory_bytes += memory.peak_working_set_size as u64;
            }
        }
        Sample { time: self.final_time(), memory_bytes, ..Sample::default() }
    }

    /// The job's time, less the supervisor's own.
    pub fn final_time(&self) -> Duration {
        let Ok(job) = self.0.query_basic_and_io_accounting_info() else { return Duration::ZERO };
        let (_, _, kernel, user) =
            HPROCESS::GetCurrentProcess().GetProcessTimes().unwrap_or_default();
        let own = Duration::from_nanos(NANOS_A_TICK * (u64::from(kernel) + u64::from(user)));
        (job.total_user_time + job.total_kernel_time).saturating_sub(own)
    }

    pub fn end_strays(&self) {
        for member in self.members(co::PROCESS::TERMINATE) {
            let _ = member.TerminateProcess(1);
        }
    }

    /// All but the supervisor.
    fn members(&self, access: co::PROCESS) -> Vec<CloseHandleGuard<HPROCESS>> {
        let ids =
            self.0.query_process_id_list().unwrap_or_default().into_iter().map(|id| id as u32);
        ids.filter(|&id| id != std::process::id())
            .filter_map(|id| HPROCESS::OpenProcess(access, false, id).ok())
            .collect()
    }
}
