//! A process of our own that stands between us and one run of a program.
//!
//! A child's peak memory counts that of its parent, which here is next to nothing. Whatever the
//! program starts is this supervisor's, and no other run's. The supervisor reads the program's output, so
//! the program never waits for euclid, even after Ctrl-Z. If euclid is killed, the supervisor sees its
//! input close, and ends the program.

mod disk;
mod pipes;
mod process_tree;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::orders::{self, Orders, Report, Role};
use crate::check::run::program::Ending;
use pipes::{Event, Output};
use process_tree::{Activity, ProcessTree};

const TICK: Duration = Duration::from_millis(10);
/// A program that has closed its output is about to end, so it is then checked this soon.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
/// A longer gap between two samples means that the supervisor was not running either.
const LONGEST_GAP: Duration = TICK.saturating_mul(3);
/// A program may sleep for this many time limits.
const IDLE_LIMITS: u32 = 3;
/// How long to wait for a program that was stopped while the supervisor was not.
const MAX_STOPPED: Duration = Duration::from_secs(60);
/// A confined program may have this many threads, and this many more for each core, since a runtime
/// or a pool may start some for each.
const THREADS: u64 = 128;
const THREADS_A_CORE: u64 = 4;

pub fn main(folder: &Path) -> ExitCode {
    let watch_and_report = || {
        let report = watch(&Orders::read(folder)?, folder)?;
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, &report)?;
        out.flush()
    };
    if watch_and_report().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn command_for(orders: &Orders, folder: &Path) -> io::Result<Command> {
    let launcher = [std::env::current_exe()?.into(), orders::LAUNCHER.into(), folder.into()];
    let words = if orders.policy.is_some() { &launcher[..] } else { &orders.words };
    let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    // With a file for input, a program that never reads cannot block the supervisor.
    command.args(arguments).stdin(File::open(folder.join(orders::INPUT))?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(command)
}

fn watch(orders: &Orders, folder: &Path) -> io::Result<Report> {
    let mut command = command_for(orders, folder)?;
    let mut process_tree = ProcessTree::found(&mut command, orders.stack_bytes)?;
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => return Ok(Report::NotStarted(error.raw_os_error())),
    };
    let (sender, events) = mpsc::channel();
    let output = Output::read(&mut child, orders.limits.output_bytes, &sender);
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        sender.send(Event::Dismissed)
    });

    let mut meter = Meter::new(orders, folder);
    let has_exited = meter.follow(&mut child, &mut process_tree, &events);
    // Even after a clean exit, since its children may live on and hold the pipes.
    process_tree.stop(&mut child);
    let wait4::ResUse { status, rusage } = child.wait4()?;
    meter.time = meter.time.max(rusage.utime + rusage.stime).max(process_tree.final_time());
    meter.memory_bytes = meter.memory_bytes.max(rusage.maxrss);
    meter.measure_disk(None);
    process_tree.end_strays();

    if let Ok(report) =
        serde_json::from_slice(&fs::read(folder.join(orders::OBSTACLE)).unwrap_or_default())
    {
        return Ok(report);
    }
    let (stdout, stderr) = output.finish();
    let ending = match meter.broken_limit() {
        _ if stdout.len() > orders.limits.output_bytes => Ending::OutputLimit,
        Some(ending) => ending,
        None if has_exited => ending_of(status),
        None => Ending::Idle,
    };
    let [stdout, stderr] =
        [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Report::Ran { ending, time: meter.time, memory_bytes: meter.memory_bytes, stdout, stderr })
}

/// The most that the program has been seen to use.
#[derive(Debug)]
struct Meter<'a> {
    orders: &'a Orders,
    folder: &'a Path,
    time: Duration,
    asleep: Duration,
    stopped: Duration,
    memory_bytes: u64,
    threads: u64,
    has_filled_its_disk: bool,
}

impl<'a> Meter<'a> {
    fn new(orders: &'a Orders, folder: &'a Path) -> Self {
        let [time, asleep, stopped] = [Duration::ZERO; 3];
        Self {
            orders,
            folder,
            time,
            asleep,
            stopped,
            memory_bytes: 0,
            threads: 0,
            has_filled_its_disk: false,
        }
    }

    /// Watches until the program must be stopped or ends by itself, and gives whether it ended.
    fn follow(
        &mut self,
        child: &mut Child,
        process_tree: &mut ProcessTree,
        events: &Receiver<Event>,
    ) -> bool {
        let (mut pause, mut sampled) = (TICK, Instant::now());
        while !process_tree.has_exited(child) {
            if sampled.elapsed() >= TICK {
                self.sample(child, process_tree, sampled.elapsed().min(LONGEST_GAP));
                sampled = Instant::now();
            }
            let is_idle =
                self.asleep > IDLE_LIMITS * self.orders.limits.time || self.stopped > MAX_STOPPED;
            if is_idle || self.broken_limit().is_some() {
                return false;
            }
            pause = match events.recv_timeout(pause) {
                Ok(Event::Dismissed | Event::Flooded) => return false,
                Ok(Event::OutputClosed) => SHORTEST_PAUSE,
                Err(_) => TICK.min(2 * pause),
            };
        }
        true
    }

    fn sample(&mut self, child: &Child, process_tree: &mut ProcessTree, gap: Duration) {
        let sample = process_tree.sample(child);
        match sample.activity {
            Activity::Asleep if !sample.is_busy_since(self.time) => self.asleep += gap,
            Activity::Stopped => self.stopped += gap,
            Activity::Asleep | Activity::Working => {}
        }
        self.time = self.time.max(sample.time);
        self.memory_bytes = self.memory_bytes.max(sample.memory_bytes);
        self.threads = self.threads.max(sample.threads);
        self.measure_disk(Some(child));
    }

    /// A compiler's files are bounded one by one, by the launcher.
    fn is_a_confined_program(&self) -> bool {
        self.orders.policy.as_ref().is_some_and(|policy| policy.role == Role::Program)
    }

    fn measure_disk(&mut self, running: Option<&Child>) {
        if self.is_a_confined_program() {
            let scratch = self.folder.join(orders::SCRATCH);
            self.has_filled_its_disk |=
                disk::holds_more_than(Role::Program.disk_bytes(), &scratch, running);
        }
    }

    fn broken_limit(&self) -> Option<Ending> {
        let has_too_many_threads = || {
            self.threads > THREADS
                && self.threads > THREADS + THREADS_A_CORE * crate::system::cores() as u64
        };
        if self.has_filled_its_disk {
            Some(Ending::DiskLimit)
        } else if self.is_a_confined_program() && has_too_many_threads() {
            Some(Ending::ThreadLimit)
        } else if self.memory_bytes > self.orders.memory_bytes {
            Some(Ending::MemoryLimit)
        } else if self.time > self.orders.limits.time {
            Some(Ending::TimeLimit)
        } else {
            None
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    match std::os::unix::process::ExitStatusExt::signal(&status) {
        Some(signal_hook::consts::SIGXFSZ) => return Ending::DiskLimit,
        Some(signal) => return Ending::Signal(signal),
        None => {}
    }
    status.code().filter(|&code| code != 0).map_or(Ending::Success, Ending::Exit)
}
