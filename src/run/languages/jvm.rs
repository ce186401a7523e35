//! What Java and Kotlin share.

use std::ffi::OsString;
use std::path::PathBuf;

use super::job::Job;
use super::language::{Frame, frames_after};
use crate::error::Result;
use crate::run::runner::{Needs, Runner, WorkingFolder};
use crate::run::tools::{ask, executable, installation, settings_of, split, version, words};
use crate::source::code::groups;

/// A compiler's JVM starts sooner with only its quick compiler and without verifying the compiler's
/// own classes. It runs no code of the student's, and leaves no file in `/tmp`.
pub const FOR_A_COMPILER: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
    -J-XX:+UnlockDiagnosticVMOptions -J-XX:-BytecodeVerificationRemote -J-Duser.language=en";
/// This halves the CPU time of a run of 10,000 games.
pub const QUICK_COMPILER_ONLY: &str = "-XX:TieredStopAtLevel=1";
/// A small nursery keeps it from filling memory with garbage before it collects any. It would start
/// more threads on a machine of many cores.
const FOR_A_PROGRAM: &str = "-Xss512m -Xms32m -Xmn16m -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=2 -Dfile.encoding=UTF-8";

#[derive(Debug)]
pub struct Jvm {
    /// The folder whose `bin` holds its tools.
    pub home: PathBuf,
    pub version: Vec<u32>,
    pub needs: Needs,
}

impl Jvm {
    /// Finds the JVM behind a command that prints its properties.
    pub fn behind(words: Vec<OsString>, runner: &Runner) -> Result<Option<Self>> {
        let Some(run) = ask(runner, words, WorkingFolder::Empty)? else { return Ok(None) };
        let property =
            |name: &str| groups(&format!(r"(?m)^\s*{name} = ([^\r\n]*)"), &run.stderr).pop();
        let (Some(home), Some(number)) =
            (property(r"java\.home"), property(r"java\.specification\.version"))
        else {
            return Ok(None);
        };
        // Java 8 names a folder within its kit, and calls itself 1.8.
        let mut home = PathBuf::from(home);
        if home.ends_with("jre") && home.with_file_name("bin").is_dir() {
            home.pop();
        }
        let upsetting =
            &["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA", "JAVA_OPTS", "CLASSPATH"];
        let mut needs = Needs {
            upsetting,
            variables: vec![("JAVA_HOME", home.clone().into())],
            ..installation(&executable(&home.join("bin"), "java"))
        };
        needs.readable.extend(["conf", "jre", "release"].map(|part| home.join(part)));
        needs.readable.extend([settings_of("java"), settings_of("crypto-policies")].concat());
        Ok(Some(Self { home, version: version(number.trim_start_matches("1.")), needs }))
    }

    pub fn tool(&self, name: &str) -> PathBuf {
        executable(&self.home.join("bin"), name)
    }

    /// The command that runs a program, without the program.
    pub fn command(&self, job: &Job) -> Vec<OsString> {
        let mut words =
            [words![self.tool("java"), format!("-Xmx{}m", job.heap_mib())], split(FOR_A_PROGRAM)]
                .concat();
        words.extend(job.site.defines.iter().map(|name| format!("-D{name}=1").into()));
        words
    }
}

pub fn frames(stderr: &str) -> Vec<Frame> {
    let heading = r#"(?m)^(?:Exception in thread "[^"]*"|Caused by:) (.*)"#;
    frames_after(heading, r"(?m)^\s+at [^(\n]*\((?<file>[^():\n]+):(?<line>\d+)\)", stderr)
}

pub fn is_out_of_memory(stderr: &str) -> bool {
    stderr.contains("java.lang.OutOfMemoryError")
}
