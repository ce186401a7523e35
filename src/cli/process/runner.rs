//! Runs someone's program within limits of time and output, and leaves nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::strays::Strays;

/// Several times the longest right output.
const MAX_STDOUT: u64 = 8 << 20;
/// More is read and dropped, since debugging output is no fault.
const MAX_STDERR: u64 = 64 << 10;
/// How long to wait for a pipe that a process out of our reach holds open.
const PIPE_GRACE: Duration = Duration::from_secs(2);

pub struct Program {
    /// The command and its arguments; never empty.
    pub words: Vec<OsString>,
    /// Where to run it, if not here.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Success,
    Crash(ExitStatus),
    TimeLimit,
    OutputLimit,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// Ctrl-C or SIGTERM. It travels up as an error, so that everything is cleaned up on the way.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub struct Runner {
    folder: TempDir,
    interrupted: Arc<AtomicBool>,
    strays: Strays,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&interrupted);
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))?;
        let folder = tempfile::Builder::new()
            .prefix("euclid-")
            .tempdir()
            .context("cannot make a temporary folder")?;
        Ok(Self { folder, interrupted, strays: Strays::adopt() })
    }

    /// A temporary folder that lasts as long as the runner.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A command that runs in [`Self::folder`].
    pub fn in_folder(&self, words: Vec<OsString>) -> Program {
        Program { words, folder: Some(self.folder().into()) }
    }

    pub fn run(&self, program: &Program, input: &str, time_limit: Duration) -> Result<Run> {
        let mut child = self.start(program, input)?;
        let started = Instant::now();
        let overflowed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&overflowed);
        let stdout =
            collect(child.stdout().take(), MAX_STDOUT, move || flag.store(true, Ordering::Relaxed));
        let stderr = collect(child.stderr().take(), MAX_STDERR, || {});
        let status = loop {
            let should_stop =
                self.interrupted.load(Ordering::Relaxed) || overflowed.load(Ordering::Relaxed);
            // Only the program itself: the wrapper would wait for its whole group.
            match child.inner_mut().try_wait() {
                Ok(None) if !should_stop && started.elapsed() < time_limit => {}
                other => break other,
            }
            thread::sleep(
                (started.elapsed() / 8)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        let time = started.elapsed();
        // Even after a clean exit, since its children may live on and hold the pipes.
        let _ = child.start_kill();
        let _ = child.inner_mut().kill();
        self.strays.kill();
        anyhow::ensure!(!self.interrupted.load(Ordering::Relaxed), Interrupted);
        let [stdout, stderr] =
            [stdout, stderr].map(|pipe| pipe.recv_timeout(PIPE_GRACE).unwrap_or_default());
        let ending = match status? {
            _ if overflowed.load(Ordering::Relaxed) => Ending::OutputLimit,
            None => Ending::TimeLimit,
            Some(status) if status.success() => Ending::Success,
            Some(status) => Ending::Crash(status),
        };
        Ok(Run { ending, stdout, stderr, time })
    }

    fn start(&self, program: &Program, input: &str) -> Result<Box<dyn ChildWrapper>> {
        // With a file for input, a program that never reads cannot block us.
        let write_input = || {
            let mut file = tempfile::tempfile_in(self.folder())?;
            file.write_all(input.as_bytes()).and_then(|()| file.rewind()).map(|()| file)
        };
        let stdin =
            write_input().map_err(io::Error::other).context("cannot write a temporary file")?;
        let mut command = Command::new(&program.words[0]);
        command
            .args(&program.words[1..])
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // A compiler that is killed does not clear its own temporary files.
        command.env("TMPDIR", self.folder());
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().with_context(|| format!("cannot run {:?}", program.words[0]))
    }
}

/// Reads a pipe to its end on another thread, keeping the first `most` bytes.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    most: u64,
    on_overflow: impl FnOnce() + Send + 'static,
) -> mpsc::Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        if pipe
            .by_ref()
            .take(most + 1)
            .read_to_end(&mut bytes)
            .is_ok_and(|length| length as u64 > most)
        {
            on_overflow();
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
        sender.send(bytes).ok()
    });
    receiver
}
