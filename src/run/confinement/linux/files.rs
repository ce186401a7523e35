//! Which files a confined process can open, by Landlock.

use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};

use crate::run::orders::{self, Policy, Report};

/// The newest version that is used. An older kernel enforces what it can, down to Linux 5.13, and
/// the filter on system calls covers what it cannot.
const VERSION: ABI = ABI::V6;

/// What runtimes read of the machine. `/proc/self` is this process, which stays the same after `exec`.
const ABOUT_THE_MACHINE: [&str; 9] = [
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
];

pub fn restrict(policy: &Policy, folder: &Path) -> Result<(), Report> {
    let (input, scratch) = (folder.join(orders::INPUT), folder.join(orders::SCRATCH));
    let readable = policy
        .readable
        .iter()
        .map(Path::new)
        .chain(ABOUT_THE_MACHINE.map(Path::new))
        .chain([&*input]);
    let writable = policy.writable.iter().map(Path::new).chain([&*scratch, Path::new("/dev/null")]);
    let special_files = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock;
    let unscoped = || Ruleset::default().handle_access(AccessFs::from_all(VERSION));
    // RHEL 9.7 reports version 6 without its scope for signals. The filter guards a program's anyway.
    let ruleset =
        unscoped()?.scope(Scope::from_all(VERSION))?.create().or_else(|_| unscoped()?.create())?;
    // A path that does not exist is passed over.
    let status = ruleset
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(VERSION) & !special_files))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err(Report::NoLandlock);
    }
    Ok(())
}
