//! Which system calls a confined process can make. Any that is not listed here fails.

use std::collections::BTreeMap;
use std::ffi::OsStr;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use crate::run::orders::{Report, Role};

/// These calls act only on the process itself, on what it has open, or on paths that Landlock
/// guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Open files.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_fsync, SYS_fdatasync,
    SYS_ftruncate, SYS_getdents64, SYS_flock, SYS_sendto, SYS_recvfrom, SYS_getsockname, SYS_getsockopt, SYS_shutdown,
    SYS_sendfile, SYS_copy_file_range,
    // Paths.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_symlinkat, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_mlock,
    SYS_munlock, SYS_membarrier, SYS_get_mempolicy,
    // Waiting.
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_eventfd2, SYS_sched_yield, SYS_wait4, SYS_waitid, SYS_restart_syscall,
    // The process's own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime,
    SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime,
    // Facts.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_sysinfo, SYS_uname,
    SYS_getrandom, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpriority, SYS_getcpu, SYS_capget,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min,
    // The process's own start and end.
    SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_prctl,
];

/// Older forms of the same, which AArch64 never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_AND_OLD: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
    SYS_symlink, SYS_dup2, SYS_pipe, SYS_getdents, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait,
    SYS_eventfd, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const HARMLESS_AND_OLD: &[c_long] = &[];

/// A compiler starts and signals its own passes, and marks what it makes as a program.
#[rustfmt::skip]
const FOR_BUILDS: &[c_long] = &[
    SYS_execve, SYS_clone, SYS_kill, SYS_tgkill, SYS_setpgid, SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_linkat,
    SYS_fallocate,
    #[cfg(target_arch = "x86_64")] SYS_fork,
    #[cfg(target_arch = "x86_64")] SYS_vfork,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

/// These calls do nothing, and succeed. Mono stops if the first one fails, but a real one could
/// slow another process.
const PRETENDED: &[c_long] = &[SYS_sched_setscheduler];
/// For a program, these calls also do nothing and succeed. Copying a file ends with them, but
/// Landlock does not guard them.
#[rustfmt::skip]
const PRETENDED_FOR_PROGRAMS: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

/// Each call that opens a file, and the place of its flags among its arguments.
const OPENS: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// F_SETOWN is missing, since it has the system signal another process, and so is F_SETLEASE.
const FCNTLS: [c_int; 9] =
    [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW];
/// Enough to learn that a stream is no terminal, and to set how it is read.
const IOCTLS: [Ioctl; 7] = [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
/// The bits of a socket's type that are not flags.
const SOCKET_TYPE: u64 = 0xf;

/// A refused call seems not to exist, since libraries then fall back on an older one. In
/// particular `clone3`, whose flags no filter can see, gives way to `clone`.
///
/// A program may `exec` only the very string `program`, which lies in the launcher's memory and is gone
/// once the launcher has become it.
pub fn restrict(role: Role, program: Option<&OsStr>) -> Result<(), Report> {
    let (refusal, pretence) = (SeccompAction::Errno(ENOSYS as u32), SeccompAction::Errno(0));
    let architecture = std::env::consts::ARCH.try_into()?;
    let filters = [
        SeccompFilter::new(
            pretended(role).into_iter().map(|call| (call, Vec::new())).collect(),
            SeccompAction::Allow,
            pretence,
            architecture,
        )?,
        SeccompFilter::new(allowed(role, program)?, refusal, SeccompAction::Allow, architecture)?,
    ];
    for filter in filters {
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}

fn pretended(role: Role) -> Vec<c_long> {
    [PRETENDED, if role == Role::Program { PRETENDED_FOR_PROGRAMS } else { &[] }].concat()
}

/// A call is allowed if it meets one of its rules, or has none.
fn allowed(
    role: Role,
    program: Option<&OsStr>,
) -> Result<BTreeMap<c_long, Vec<SeccompRule>>, BackendError> {
    let itself = u64::from(std::process::id());
    let mut calls = BTreeMap::new();
    for &(call, flags) in OPENS {
        // Before Linux 6.2, Landlock lets O_TRUNC empty a file that is opened only for reading.
        let (truncates, mode) = (O_TRUNC as u64, O_ACCMODE as u64);
        let writing = rules(flags, MaskedEq(mode), [O_WRONLY as u64, O_RDWR as u64])?;
        calls.insert(call, [rules(flags, MaskedEq(truncates), [0])?, writing].concat());
    }
    calls.insert(SYS_fcntl, rules(1, Eq, FCNTLS.map(|command| command as u64))?);
    calls.insert(SYS_ioctl, rules(1, Eq, IOCTLS.map(|request| u64::from(request as u32)))?);
    // The two ends of a stream lead only to each other. The JVM and Python's asyncio want a pair.
    calls.insert(
        SYS_socketpair,
        rules(1, MaskedEq(SOCKET_TYPE), [SOCK_STREAM as u64, SOCK_SEQPACKET as u64])?,
    );
    calls.insert(SYS_prlimit64, rules(0, Eq, [0, itself])?);
    calls.insert(SYS_sched_setaffinity, rules(0, Eq, [0, itself])?);
    calls.insert(SYS_clone, rules(0, MaskedEq(CLONE_THREAD as u64), [CLONE_THREAD as u64])?);
    for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
        calls.insert(call, rules(0, Eq, [itself])?);
    }
    if let Some(program) = program {
        let address = program.as_encoded_bytes().as_ptr().addr() as u64;
        let is_our_own = SeccompCondition::new(0, SeccompCmpArgLen::Qword, Eq, address)?;
        calls.insert(SYS_execve, vec![SeccompRule::new(vec![is_our_own])?]);
    }
    let more = if role == Role::Build { FOR_BUILDS } else { &[] };
    for &call in [HARMLESS, HARMLESS_AND_OLD, &pretended(role), more].concat().iter() {
        calls.insert(call, Vec::new());
    }
    Ok(calls)
}

/// A rule for each value that the argument may have.
fn rules<const N: usize>(
    argument: u8,
    comparison: SeccompCmpOp,
    values: [u64; N],
) -> Result<Vec<SeccompRule>, BackendError> {
    let rule = |value| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            comparison.clone(),
            value,
        )?])
    };
    values.into_iter().map(rule).collect()
}
