//! Runs someone's program within limits, and leaves nothing of it behind.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::warden::{self, Orders, Report};
use crate::check::program::{Ending, Limits, Program, Run, Stage};
use crate::language::Lang;
use crate::system::interrupts::Interrupts;
use crate::trouble::{Context, Result, Trouble, quoted};

/// What comes before is dropped, since debugging output is no fault.
const MAX_STDERR: usize = 64 << 10;
/// How long to wait for a pipe that a process out of our reach holds open.
const PIPE_GRACE: Duration = Duration::from_secs(5);
/// What Java and Node say when the heap that we gave them, twice the limit, is full.
const HEAP_IS_FULL: [&str; 2] = ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"];

/// How to start a program.
pub struct Launch {
    /// The command and its arguments; never empty.
    pub words: Vec<OsString>,
    pub place: Place,
    /// Texts of ours in its messages, each with what the user would know it as.
    pub renames: Vec<(String, String)>,
}

pub enum Place {
    /// The user's own folder.
    Here,
    In(PathBuf),
    /// An empty folder for each run.
    Afresh,
}

impl Launch {
    pub fn command(words: &[OsString]) -> Self {
        Self { words: words.to_vec(), place: Place::Here, renames: Vec::new() }
    }
}

/// A temporary folder for one program, and the means to run things in it.
pub struct Workshop<'a> {
    folder: TempDir,
    interrupts: &'a Interrupts,
    pub memory_mib: u64,
}

impl<'a> Workshop<'a> {
    pub fn new(interrupts: &'a Interrupts, memory_mib: u64) -> Result<Self> {
        let folder = std::path::absolute(std::env::temp_dir())
            .and_then(|parent| tempfile::Builder::new().prefix("euclid-").tempdir_in(parent));
        Ok(Self { folder: folder.context(Lang::cannot_use_temporary)?, interrupts, memory_mib })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Judges give a large stack. Ours is large enough that the memory limit comes first.
    pub fn stack_bytes(&self) -> u64 {
        (self.memory_mib + 16).clamp(128, 1024) << 20
    }

    pub fn run(
        &self,
        launch: &Launch,
        input: &str,
        limits: Limits,
        memory_bytes: u64,
    ) -> Result<Run> {
        let prepare = || {
            let folder = tempfile::tempdir_in(self.folder())?;
            fs::write(folder.path().join(warden::INPUT_FILE), input)?;
            fs::create_dir(folder.path().join("work")).map(|()| folder)
        };
        let folder = prepare().context(Lang::cannot_use_temporary)?;
        let orders = Orders { time: limits.time, memory_bytes, stack_bytes: self.stack_bytes() };
        let mut warden = warden_for(launch, orders, folder.path())
            .and_then(|mut it| it.spawn())
            .context(Lang::lost_a_run)?;
        let stdout =
            on_a_thread(warden.stdout.take(), move |pipe| head(pipe, limits.output_bytes + 1));
        let stderr = on_a_thread(warden.stderr.take(), tail);
        let stdout = loop {
            match stdout.recv_timeout(Duration::from_millis(20)) {
                Err(RecvTimeoutError::Timeout) if self.interrupts.check().is_err() => {
                    break (Vec::new(), None);
                }
                Err(RecvTimeoutError::Timeout) if matches!(warden.try_wait(), Ok(None)) => {}
                received => {
                    break received
                        .or_else(|_| stdout.recv_timeout(PIPE_GRACE))
                        .unwrap_or_default();
                }
            }
        };
        // Waiting closes its input, which tells it to stop if it has not.
        warden.wait()?;
        self.interrupts.check()?;
        let report = fs::read(folder.path().join(warden::REPORT_FILE)).ok();
        let (mut ending, time, memory_bytes) =
            match report.and_then(|it| serde_json::from_slice(&it).ok()) {
                Some(Report::Ran { ending, time, memory_bytes }) => (ending, time, memory_bytes),
                Some(Report::NotStarted(code)) => {
                    let error =
                        code.map_or(io::ErrorKind::NotFound.into(), io::Error::from_raw_os_error);
                    return Err(error).context(|lang| lang.cannot_run(quoted(&launch.words[0])));
                }
                None => return self.check_room().and(Err(Trouble::new(Lang::lost_a_run))),
            };
        let stderr = String::from_utf8_lossy(&stderr.recv_timeout(PIPE_GRACE).unwrap_or_default())
            .into_owned();
        if stdout.0.len() > limits.output_bytes {
            ending = Ending::OutputLimit;
        } else if ending != Ending::Success
            && HEAP_IS_FULL.iter().any(|words| stderr.contains(words))
        {
            ending = Ending::MemoryLimit;
        }
        let stdout = String::from_utf8_lossy(&stdout.0).into_owned();
        Ok(Run {
            ending,
            stdout,
            stderr,
            time,
            memory_bytes: Some(memory_bytes).filter(|&bytes| bytes > 0),
        })
    }

    /// Fails if the temporary folder is as good as full.
    pub fn check_room(&self) -> Result {
        let fill = |mut file: fs::File| io::copy(&mut io::repeat(0).take(1 << 20), &mut file);
        tempfile::tempfile_in(self.folder())
            .and_then(fill)
            .map(drop)
            .context(Lang::cannot_use_temporary)
    }
}

impl Launch {
    pub fn renamed(&self, text: String) -> String {
        self.renames.iter().fold(text, |text, (ours, theirs)| text.replace(ours, theirs))
    }
}

fn warden_for(launch: &Launch, orders: Orders, folder: &Path) -> io::Result<Command> {
    let (mut command, work) = (Command::new(std::env::current_exe()?), folder.join("work"));
    command.arg(warden::NAME).arg(serde_json::to_string(&orders)?).arg(folder).args(&launch.words);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // A compiler that is killed does not clear its own temporary files.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &work)));
    match &launch.place {
        Place::Here => &mut command,
        Place::In(folder) => command.current_dir(folder),
        // Judges run in UTF-8, with buffered output and none of a student's own settings.
        Place::Afresh => (command.current_dir(&work).env("PYTHONUTF8", "1"))
            .env_remove("PYTHONUNBUFFERED")
            .env_remove("NODE_OPTIONS"),
    };
    // Ctrl-C is for us alone; we then stop the warden.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200); // CREATE_NEW_PROCESS_GROUP
    Ok(command)
}

fn on_a_thread<P: Send + 'static, T: Send + 'static>(
    pipe: Option<P>,
    read: impl FnOnce(P) -> T + Send + 'static,
) -> mpsc::Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read(pipe?)).ok());
    receiver
}

/// The first bytes, and the pipe, which is kept open so that a flood is not ended by a signal.
fn head<P: Read>(mut pipe: P, most: usize) -> (Vec<u8>, Option<P>) {
    let mut bytes = Vec::new();
    let _ = pipe.by_ref().take(most as u64).read_to_end(&mut bytes);
    (bytes, Some(pipe))
}

fn tail(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = VecDeque::new();
    while io::copy(&mut pipe.by_ref().take(MAX_STDERR as u64), &mut bytes)
        .is_ok_and(|count| count > 0)
    {
        bytes.drain(..bytes.len().saturating_sub(MAX_STDERR));
    }
    bytes.into()
}

/// A real program, as the checker sees it.
pub struct Process<'a> {
    pub workshop: &'a Workshop<'a>,
    pub launch: Launch,
    pub lanes: usize,
    pub on_stage: &'a (dyn Fn(Stage) + Sync),
}

impl Program for Process<'_> {
    type Error = Trouble;

    async fn run(&self, inputs: &[String], limits: Limits) -> Result<Vec<Run>> {
        let run = |input: &String| {
            let run =
                self.workshop.run(&self.launch, input, limits, self.workshop.memory_mib << 20)?;
            Ok(Run { stderr: self.launch.renamed(run.stderr), ..run })
        };
        thread::scope(|scope| {
            let runs: Vec<_> = inputs.iter().map(|input| scope.spawn(move || run(input))).collect();
            runs.into_iter()
                .map(|run| run.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    fn lanes(&self) -> usize {
        self.lanes
    }

    fn tell(&self, stage: Stage) {
        (self.on_stage)(stage);
    }
}
