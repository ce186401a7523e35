//! Runs one command within limits, confined if that is wanted, and leaves nothing of it behind.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::RwLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::TempDir;

use super::orders::{self, Orders, Policy, Report, Role};
use crate::check::report::Confinement;
use crate::check::run::program::{Ending, Limits, Run, Sharing};
use crate::check::run::trial::OUTPUT_BYTES;
use crate::error::{Context, Error, ErrorKind, Result, quoted, refuse};
use crate::language::{Lang, messages};
use crate::system::interrupts::Interrupts;

/// The limits for a compiler, or anything else that is not being judged.
pub const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), output_bytes: OUTPUT_BYTES };
pub const TOOL_MEMORY_MIB: u64 = 4096;
/// How soon a run that is no longer wanted is ended.
const CANCEL_POLL: Duration = Duration::from_millis(4);
/// A temporary folder with less room than this is as good as full.
const LEAST_ROOM_BYTES: u64 = 1 << 20;

/// Where any toolchain has its libraries and the tools that it calls. The rest of `/usr` is left
/// out, since people keep their own work in `/usr/src`.
const SYSTEM_FOLDERS: [&str; 17] = [
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/etc/ld.so.cache",
    "/etc/localtime",
];
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// What a toolchain needs of the machine.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub readable: Vec<PathBuf>,
    /// Folders for the front of PATH, under confinement.
    pub path: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// The user's variables that start so would make it differ from a judge's, and are never passed on.
    pub upsetting: &'static [&'static str],
}

/// How to start a command.
#[derive(Clone, Debug)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub place: WorkingFolder,
    /// The sandbox for what a student wrote, and for the tools that work on it. The user's own
    /// commands have none.
    pub sandbox: Option<Sandbox>,
}

#[derive(Clone, Debug)]
pub enum WorkingFolder {
    /// The user's own folder.
    Current,
    In(PathBuf),
    /// An empty folder for each run.
    Empty,
}

#[derive(Clone, Debug)]
pub struct Sandbox {
    pub role: Role,
    pub needs: Needs,
    /// Temporary folders.
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

/// Says whether a run is no longer wanted.
pub type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Debug)]
pub struct Runner<'a> {
    folder: TempDir,
    interrupts: &'a Interrupts,
    pub confinement: Confinement,
    /// No folder that holds one of these is granted, whatever a toolchain needs.
    private: Vec<PathBuf>,
    /// Each run holds this lock for reading. A run that must be alone holds it for writing.
    machine: RwLock<()>,
}

impl<'a> Runner<'a> {
    /// A new runner confines nothing until [`Runner::confine`] succeeds.
    pub fn new(interrupts: &'a Interrupts, private: &[PathBuf]) -> Result<Self> {
        let folder = std::path::absolute(env::temp_dir())
            .and_then(|parent| tempfile::Builder::new().prefix("euclid-").tempdir_in(parent))
            .context(Lang::cannot_use_temporary)?;
        let private = private
            .iter()
            .map(PathBuf::as_path)
            .chain([folder.path()])
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let runner = Self {
            folder,
            interrupts,
            confinement: Confinement::Off,
            private,
            machine: RwLock::default(),
        };
        runner.check_room()?;
        Ok(runner)
    }

    /// Proves confinement on a temporary file, and then uses it, unless the system has no Landlock.
    pub fn confine(&mut self) -> Result<Confinement> {
        self.confinement = Confinement::Proven;
        let sandbox = Sandbox {
            role: Role::Program,
            needs: Needs::default(),
            readable: Vec::new(),
            writable: Vec::new(),
        };
        let launch =
            Launch { words: Vec::new(), place: WorkingFolder::Empty, sandbox: Some(sandbox) };
        let error = match self.run_tool(&launch, &|| false) {
            Ok(run) if run.ending == Ending::Success => return Ok(self.confinement),
            Ok(_) => Error::new(Lang::lost_a_run),
            Err(error) => error,
        };
        self.interrupts.check().and_then(|()| self.check_room())?;
        if error.kind != ErrorKind::NoLandlock {
            return refuse(|lang| lang.confinement_is_broken(error.say(lang)));
        }
        self.confinement = Confinement::Unavailable;
        Ok(self.confinement)
    }

    /// A folder that lasts as long as the runner does.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn new_folder(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix("")
            .tempdir_in(self.folder())
            .context(Lang::cannot_use_temporary)
    }

    pub fn run_tool(&self, launch: &Launch, is_cancelled: IsCancelled) -> Result<Run> {
        self.run(launch, "", TOOL_LIMITS, Sharing::Shared, TOOL_MEMORY_MIB, is_cancelled)
    }

    /// A run that is dismissed ends as if it had been idle.
    pub fn run(
        &self,
        launch: &Launch,
        input: &str,
        limits: Limits,
        sharing: Sharing,
        memory_mib: u64,
        is_cancelled: IsCancelled,
    ) -> Result<Run> {
        self.interrupts.check()?;
        let folder = self.new_folder()?;
        let policy = launch
            .sandbox
            .as_ref()
            .filter(|_| self.confinement == Confinement::Proven)
            .map(|sandbox| self.policy(sandbox));
        let orders = Orders {
            words: launch.words.clone(),
            limits,
            memory_bytes: memory_mib << 20,
            stack_bytes: stack_bytes(memory_mib),
            policy,
        };
        prepare(folder.path(), &orders, input).context(Lang::cannot_use_temporary)?;
        let report = {
            let _shared = (sharing == Sharing::Shared).then(|| self.machine.read());
            let _alone = (sharing == Sharing::Alone).then(|| self.machine.write());
            self.watch(self.supervisor(launch, folder.path())?, is_cancelled)?
        };
        drop(folder);
        let program =
            launch.words.first().map_or(OsStr::new(orders::LAUNCHER), OsString::as_os_str);
        match serde_json::from_slice(&report) {
            Ok(Report::Ran { ending, time, memory_bytes, stdout, stderr }) => {
                let memory_bytes = Some(memory_bytes).filter(|&bytes| bytes > 0);
                Ok(Run {
                    ending,
                    stdout,
                    stderr,
                    time,
                    memory_bytes,
                    location: None,
                    undefined: Vec::new(),
                })
            }
            Ok(Report::NotStarted(code)) => {
                let error =
                    code.map_or(io::ErrorKind::NotFound.into(), io::Error::from_raw_os_error);
                if error.kind() == io::ErrorKind::PermissionDenied
                    && Path::new(program).starts_with(self.folder())
                {
                    return refuse(Lang::runs_no_programs).context(Lang::cannot_use_temporary);
                }
                Err(error).context(|lang| lang.cannot_run(quoted(program)))
            }
            Ok(Report::NoLandlock) => {
                Err(Error::new(Lang::no_landlock).of_kind(ErrorKind::NoLandlock))
            }
            Ok(Report::Obstructed(why)) if launch.words.is_empty() => refuse(|_| why.clone()),
            Ok(Report::Obstructed(why)) => {
                refuse(|lang| lang.cannot_run_confined(quoted(program), &why))
            }
            Err(_) => self.check_room().and(Err(Error::new(Lang::lost_a_run))),
        }
    }

    fn policy(&self, sandbox: &Sandbox) -> Policy {
        let is_public = |path: &&Path| {
            path.canonicalize()
                .is_ok_and(|real| !self.private.iter().any(|private| private.starts_with(&real)))
        };
        let tools = SYSTEM_FOLDERS
            .map(Path::new)
            .into_iter()
            .chain(sandbox.needs.readable.iter().map(PathBuf::as_path));
        let readable = tools.filter(is_public).chain(sandbox.readable.iter().map(PathBuf::as_path));
        Policy {
            role: sandbox.role,
            readable: readable.map(OsString::from).collect(),
            writable: sandbox.writable.iter().map(OsString::from).collect(),
        }
    }

    fn supervisor(&self, launch: &Launch, folder: &Path) -> Result<Command> {
        let (mut command, scratch) =
            (Command::new(env::current_exe()?), folder.join(orders::SCRATCH));
        command
            .arg(orders::SUPERVISOR)
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        if let Some(Sandbox { needs, .. }) = &launch.sandbox {
            if self.confinement == Confinement::Proven {
                let path = env::join_paths(
                    needs.path.iter().map(PathBuf::as_path).chain(SYSTEM_PATH.map(Path::new)),
                );
                command
                    .env_clear()
                    .env("PATH", path.unwrap_or_default())
                    .env("HOME", &scratch)
                    .envs(["USER", "LOGNAME"].map(|name| (name, "student")))
                    .env("LANG", "C.UTF-8");
            }
            for (name, _) in env::vars_os() {
                if needs
                    .upsetting
                    .iter()
                    .any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
                {
                    command.env_remove(name);
                }
            }
            command.envs(needs.variables.iter().cloned());
        }
        // A compiler that is killed does not clear its own temporary files.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &scratch)));
        match &launch.place {
            WorkingFolder::Current => &mut command,
            WorkingFolder::In(folder) => command.current_dir(folder),
            WorkingFolder::Empty => command.current_dir(&scratch),
        };
        // Ctrl-C goes only to this process, which then stops the supervisor.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            winsafe::co::CREATE::NEW_PROCESS_GROUP.raw(),
        );
        Ok(command)
    }

    /// What the supervisor reports. Closing its input tells it to stop early.
    fn watch(&self, mut supervisor: Command, is_cancelled: IsCancelled) -> Result<Vec<u8>> {
        let mut supervisor = supervisor.spawn().context(Lang::lost_a_run)?;
        let (pipe, (sender, receiver)) = (supervisor.stdout.take(), mpsc::channel());
        thread::spawn(move || {
            let mut report = Vec::new();
            pipe?.read_to_end(&mut report).ok()?;
            sender.send(report).ok()
        });
        let report = loop {
            match receiver.recv_timeout(CANCEL_POLL) {
                Err(RecvTimeoutError::Timeout)
                    if is_cancelled() || self.interrupts.check().is_err() =>
                {
                    supervisor.stdin = None
                }
                Err(RecvTimeoutError::Timeout) => {}
                report => break report.unwrap_or_default(),
            }
        };
        supervisor.wait()?;
        self.interrupts.check()?;
        Ok(report)
    }

    /// Fails if the temporary folder is as good as full.
    pub fn check_room(&self) -> Result {
        self.check_room_for(LEAST_ROOM_BYTES)
    }

    pub fn check_room_for(&self, bytes: u64) -> Result {
        let fill = |mut file: fs::File| io::copy(&mut io::repeat(0).take(bytes), &mut file);
        tempfile::tempfile_in(self.folder())
            .and_then(fill)
            .map(drop)
            .context(Lang::cannot_use_temporary)
    }
}

fn prepare(folder: &Path, orders: &Orders, input: &str) -> io::Result<()> {
    fs::write(folder.join(orders::ORDERS), serde_json::to_vec(orders)?)?;
    fs::write(folder.join(orders::INPUT), input)?;
    fs::write(folder.join(orders::OBSTACLE), "")?;
    fs::create_dir(folder.join(orders::SCRATCH))
}

/// Judges give a large stack. This one is large enough that the memory limit comes first, where the
/// system allows that: macOS stops just short of 64 MiB.
pub fn stack_bytes(memory_mib: u64) -> u64 {
    let wanted = (memory_mib + 16).clamp(128, 1024) << 20;
    #[cfg(unix)]
    let wanted = wanted.min(
        rustix::process::getrlimit(rustix::process::Resource::Stack).maximum.unwrap_or(u64::MAX),
    );
    wanted
}

messages! {
    cannot_run(what) { en: "cannot run {what}", ko: "실행할 수 없습니다: {what}" }
    cannot_run_confined(what, why) {
        en: "cannot run {what} under confinement ({why}); if you trust the program, pass --unconfined",
        ko: "격리한 상태에서 {what} 프로그램을 실행할 수 없습니다({why}). 믿을 수 있는 코드라면 --unconfined를 쓰세요"
    }
    lost_a_run() { en: "the process that watches the program has failed", ko: "프로그램을 감시하는 프로세스가 실패했습니다" }
    no_landlock() { en: "this system has no Landlock", ko: "이 컴퓨터에는 Landlock이 없습니다" }
    runs_no_programs() { en: "programs cannot be run from that folder", ko: "그 안에서는 프로그램을 실행할 수 없습니다" }
    confinement_is_broken(why) {
        en: "programs cannot be confined here ({why}), so none was run. If you trust every program, --unconfined runs them with all your permissions",
        ko: "여기서는 프로그램을 격리할 수 없어({why}) 아무것도 실행하지 않았습니다. 모든 코드를 믿을 수 있다면 --unconfined로 격리 없이 실행할 수 있습니다"
    }
}
