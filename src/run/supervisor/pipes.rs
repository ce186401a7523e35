//! Reads what a program prints.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// What comes before is dropped, since debugging output is no fault.
const MAX_STDERR: usize = 64 << 10;
/// How long to wait for a pipe that a process outside the supervisor's reach holds open.
const PIPE_GRACE: Duration = Duration::from_secs(5);
/// Less than this leaves room in any pipe, of which the smallest holds a page.
const SHORT_READ: usize = 2048;
/// A run of a few lines is not kept waiting.
const SHORT_READS_IN_A_TRICKLE: u32 = 16;
const TIME_TO_FILL: Duration = Duration::from_micros(500);

/// What wakes the supervisor between two samples.
#[derive(Debug)]
pub enum Event {
    OutputClosed,
    /// The program has printed more than it may.
    Flooded,
    /// `euclid` no longer wants the run, or has itself ended.
    Dismissed,
}

#[derive(Debug)]
pub struct Output {
    stdout: Receiver<Vec<u8>>,
    stderr: Receiver<Vec<u8>>,
}

impl Output {
    /// One byte more of stdout than `most` is kept, to show that there was more.
    pub fn read(child: &mut Child, most: usize, events: &Sender<Event>) -> Self {
        let events = events.clone();
        let stdout = on_a_thread(child.stdout.take().map(ThrottledPipe::new), move |mut pipe| {
            let mut bytes = Vec::new();
            let _ = pipe.by_ref().take(most as u64 + 1).read_to_end(&mut bytes);
            let _ =
                events.send(if bytes.len() > most { Event::Flooded } else { Event::OutputClosed });
            bytes
        });
        Self { stdout, stderr: on_a_thread(child.stderr.take().map(ThrottledPipe::new), tail) }
    }

    pub fn finish(self) -> (Vec<u8>, Vec<u8>) {
        let [stdout, stderr] = [self.stdout, self.stderr]
            .map(|pipe| pipe.recv_timeout(PIPE_GRACE).unwrap_or_default());
        (stdout, stderr)
    }
}

/// A pipe that is left to fill for a moment once it is seen to trickle. A program that flushes each
/// line would otherwise wake the reader for each, which costs it more time than its own work does.
#[derive(Debug)]
struct ThrottledPipe<P> {
    pipe: P,
    short_reads: u32,
}

impl<P> ThrottledPipe<P> {
    fn new(pipe: P) -> Self {
        Self { pipe, short_reads: 0 }
    }
}

impl<P: Read> Read for ThrottledPipe<P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.pipe.read(buffer)?;
        if 0 < count && count < SHORT_READ.min(buffer.len()) {
            self.short_reads += 1;
            if self.short_reads > SHORT_READS_IN_A_TRICKLE {
                thread::sleep(TIME_TO_FILL);
            }
        }
        Ok(count)
    }
}

fn on_a_thread<P: Send + 'static>(
    pipe: Option<P>,
    read: impl FnOnce(P) -> Vec<u8> + Send + 'static,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read(pipe?)).ok());
    receiver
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
