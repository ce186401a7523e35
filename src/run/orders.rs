//! What `euclid` tells its two helper processes about one run, and what it hears back.
//!
//! Each run has a folder. `euclid` starts a supervisor, which starts the program and watches it. A
//! confined program is started through a launcher, which confines itself and then becomes the program.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::check::run::program::{Ending, Limits};

/// The first argument of each helper. The run's folder follows.
pub const SUPERVISOR: &str = "--internal-supervisor";
pub const LAUNCHER: &str = "--internal-launcher";

/// The entries of a run's folder. The program can reach only the input and the scratch folder.
pub const ORDERS: &str = "orders";
pub const INPUT: &str = "input";
pub const SCRATCH: &str = "scratch";
/// The launcher's own [`Report`], if it could not start the program.
pub const OBSTACLE: &str = "obstacle";

#[derive(Debug, Serialize, Deserialize)]
pub struct Orders {
    /// The command and its arguments. With none, the launcher tests its own confinement.
    pub words: Vec<OsString>,
    pub limits: Limits,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
    pub policy: Option<Policy>,
}

/// All that a confined process may do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Policy {
    pub role: Role,
    /// Files and whole folders, beside the run's own.
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// A compiler, which runs none of the student's code, and must start other processes.
    Build,
    Program,
}

impl Role {
    /// The most bytes that a process of this role may hold in files.
    pub fn disk_bytes(self) -> u64 {
        match self {
            Self::Build => 512 << 20,
            Self::Program => 64 << 20,
        }
    }
}

impl Orders {
    pub fn read(folder: &Path) -> io::Result<Self> {
        Ok(serde_json::from_slice(&fs::read(folder.join(ORDERS))?)?)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    Ran {
        ending: Ending,
        time: Duration,
        memory_bytes: u64,
        stdout: String,
        stderr: String,
    },
    /// The program could not be started. The variant holds the system's error code, unless there is
    /// no such program.
    NotStarted(Option<i32>),
    NoLandlock,
    /// Why the launcher could not confine the program.
    Obstructed(String),
}

impl<E: std::error::Error> From<E> for Report {
    fn from(error: E) -> Self {
        Self::Obstructed(error.to_string())
    }
}
