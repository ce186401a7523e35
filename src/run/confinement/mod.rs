//! Keeps a program from all but its own files and its toolchain.
//!
//! Both layers are needed. Landlock guards the contents of files, and a filter on system calls
//! guards sockets, signals, new processes and the modes of files.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;

use std::path::Path;
use std::process::ExitCode;

use super::orders::OBSTACLE;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
use linux::enter;

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
fn enter(_: &Path) -> Result<(), super::orders::Report> {
    Err(super::orders::Report::NoLandlock)
}

/// Confines this process, and becomes the program that the folder's orders name.
pub fn launcher(folder: &Path) -> ExitCode {
    // This file is opened now, because confinement will forbid it. The program does not inherit it.
    let Ok(obstacle) = std::fs::File::options().append(true).open(folder.join(OBSTACLE)) else {
        return ExitCode::FAILURE;
    };
    match enter(folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => {
            let _: Result<(), _> = serde_json::to_writer(obstacle, &report);
            ExitCode::FAILURE
        }
    }
}
