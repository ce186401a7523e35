//! Building and running other people's programs.

mod build;

pub mod confinement;
mod languages;
pub mod local_checker;
pub mod neighbours;
mod orders;
mod process;
pub mod runner;
mod site;

mod staging;
mod supervisor;
pub mod toolbox;
mod tools;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

/// Does the work of a helper process, if the arguments say that this is one.
pub fn run_if_helper(words: &[OsString]) -> Option<ExitCode> {
    match words {
        [_, name, folder] if name == orders::SUPERVISOR => {
            Some(supervisor::main(Path::new(folder)))
        }
        [_, name, folder] if name == orders::LAUNCHER => {
            Some(confinement::launcher(Path::new(folder)))
        }
        _ => None,
    }
}
