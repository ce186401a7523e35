//! `bits/stdc++.h`, compiled once for a class. It is most of the time that g++ takes for a solution.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::job::{Compiled, Job};
use crate::error::Result;
use crate::run::tools::words;
use crate::source::code::pattern;

/// Compiling the header costs about as much as it saves in this many builds.
const BUILDS_THAT_PAY: usize = 4;
/// Whatever stood before the header, such as a `#define` or a `#pragma`, could change its meaning.
const COMES_FIRST: &str = r"\A\s*#\s*include\s*<bits/stdc\+\+\.h>";

#[derive(Debug)]
enum State {
    Used(usize),
    /// Other builds do not wait for it. If it fails, it stays so.
    Begun,
    Ready(PathBuf),
}

/// A compiled header for each command, because a header fits only one standard and set of defines.
#[derive(Debug, Default)]
pub struct Precompiled(Mutex<HashMap<Vec<OsString>, State>>);

impl Precompiled {
    fn states(&self) -> MutexGuard<'_, HashMap<Vec<OsString>, State>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The folder in which `command` finds the header compiled, if the job's source can use that.
    /// The header is compiled once the builds so far and the `expected` ones make it worth the time.
    pub fn folder_for(
        &self,
        command: &[OsString],
        expected: usize,
        job: &Job,
    ) -> Result<Option<PathBuf>> {
        if !pattern(COMES_FIRST).is_match(&job.code.bare) {
            return Ok(None);
        }
        match self.states().entry(command.into()).or_insert(State::Used(0)) {
            State::Ready(folder) => return Ok(Some(folder.clone())),
            State::Begun => return Ok(None),
            State::Used(uses) if expected.max(*uses) < BUILDS_THAT_PAY => {
                *uses += 1;
                return Ok(None);
            }
            state => *state = State::Begun,
        }
        let folder = compile(command, job)?;
        if let Some(folder) = &folder {
            self.states().insert(command.into(), State::Ready(folder.clone()));
        }
        Ok(folder)
    }
}

/// No file of a student's has a part in this, and no later build can write to its folder.
fn compile(command: &[OsString], job: &Job) -> Result<Option<PathBuf>> {
    let folder = job.runner.new_folder()?;
    let header = job.write(folder.path().join("all.h"), "#include <bits/stdc++.h>\n")?;
    let output = job.write(folder.path().join("bits/stdc++.h.gch"), "")?;
    let command = [command.into(), words!["-x", "c++-header", header, "-o", output]].concat();
    let compiled = job.compile_with(command, &[], &[folder.path().into()])?;
    Ok((matches!(compiled, Compiled::Built(_)) && fs::remove_file(header).is_ok())
        .then(|| folder.keep()))
}
