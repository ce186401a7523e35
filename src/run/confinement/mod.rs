//! Keeps a program from all but its own files and its toolchain.
//!
//! Both layers are needed. Landlock guards the contents of files, and a filter on system calls
//! guards sockets, signals, new processes and the modes of files.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;

use std::path::Path;
use std::process::ExitCode;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
use linux::enter;

#[derive(Clone, Copy, PartialEq)]
pub enum Confinement {
    /// It has been seen to hold on this machine.
    Proven,
    Off,
}

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
fn enter(_: &Path) -> Result<(), Box<dyn std::error::Error>> {
    Err("only Linux on x86-64 or AArch64 can confine a program".into())
}

/// Confines this process, and becomes the program that the folder's orders name.
pub fn gate(folder: &Path) -> ExitCode {
    use std::io::Write;
    // It is opened now, since later nothing here can be. The program does not inherit it.
    let Ok(mut obstacle) =
        std::fs::File::options().append(true).open(folder.join(super::orders::OBSTACLE))
    else {
        return ExitCode::FAILURE;
    };
    match enter(folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = write!(obstacle, "{error}");
            ExitCode::FAILURE
        }
    }
}
