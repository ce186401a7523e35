//! The launcher on Linux. It needs no root, and gives up what root it has.

mod calls;
mod files;

use std::fs::{self, File};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use crate::run::orders::{self, Orders, Report};

type Result = std::result::Result<(), Report>;

/// The first descriptor after those of stdin, stdout and stderr.
const FIRST_OTHER_DESCRIPTOR: i32 = 3;

/// Returns only from a test of the confinement, or with the reason why the program cannot start.
pub fn enter(folder: &Path) -> Result {
    let Orders { words, policy, .. } = Orders::read(folder)?;
    let policy = policy.ok_or(obstructed("the orders hold no policy"))?;
    // The user's shell may have left files open to this process.
    close_fds::set_fds_cloexec(FIRST_OTHER_DESCRIPTOR, &[]);
    // The limit is one byte more, so that a program that ignores the error is still seen to be past
    // its share.
    let most =
        (policy.role.disk_bytes() + 1).min(getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX));
    setrlimit(Resource::Fsize, Rlimit { current: Some(most), maximum: Some(most) })?;
    files::restrict(&policy, folder)?;
    // With no new privileges, not even root gets its capabilities back from `exec`.
    set_no_new_privs(true)?;
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    let Some((program, arguments)) = words.split_first() else {
        calls::restrict(policy.role, None)?;
        return prove(folder);
    };
    let mut command = Command::new(program);
    calls::restrict(policy.role, Some(command.get_program()))?;
    Err(Report::NotStarted(command.args(arguments).exec().raw_os_error()))
}

fn obstructed(why: &str) -> Report {
    Report::Obstructed(why.into())
}

/// Tries both layers on a temporary file, which the policy does not grant.
fn prove(folder: &Path) -> Result {
    let own = folder.join(orders::ORDERS);
    if File::open(&own).is_ok() || File::options().append(true).open(&own).is_ok() {
        return Err(obstructed("this kernel does not enforce Landlock"));
    }
    if UnixDatagram::unbound().is_ok() {
        return Err(obstructed("this kernel does not filter system calls"));
    }
    Ok(fs::write(folder.join(orders::SCRATCH).join("proof"), "")?)
}
