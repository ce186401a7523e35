//! Which files a confined process can open, by Landlock.

use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};

use crate::run::orders::{self, Policy};

/// The newest version that we use. An older kernel enforces what it can, down to Linux 5.13, and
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

pub fn restrict(policy: &Policy, folder: &Path) -> super::Result {
    let (input, scratch) = (folder.join(orders::INPUT), folder.join(orders::SCRATCH));
    let readable = policy
        .readable
        .iter()
        .map(Path::new)
        .chain(ABOUT_THE_MACHINE.map(Path::new))
        .chain([&*input]);
    let writable = policy.writable.iter().map(Path::new).chain([&*scratch, Path::new("/dev/null")]);
    let special_files = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock;
    // A path that does not exist is passed over.
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(VERSION) & !special_files))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock".into());
    }
    Ok(())
}
