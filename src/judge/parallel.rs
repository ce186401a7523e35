//! Shares a file among threads.
//!
//! Each thread reads a piece and answers the whole lines in it, on the guess that they are games.
//! The pieces then pass in order through the one [`Reader`], which joins the lines that the cuts
//! divided and keeps or discards the guess, so the result is that of reading straight through.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::games::{Games, Progress};
use super::kernel::Batch;
use super::read_buffer::ReadBuffer;
use super::reader::{Adoption, Reader};
use super::report::SolveError;

/// Reads at an offset, like `pread`.
pub(super) type ReadAt<'a> = dyn Fn(&mut [u8], u64) -> io::Result<usize> + Sync + 'a;

#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub threads: usize,
    pub piece_bytes: usize,
}

#[derive(Debug)]
struct Piece {
    buffer: ReadBuffer,
    length: usize,
    /// The offset of the first whole line, where the guessed run of games starts.
    run_start: usize,
    run: Progress,
    answers: Vec<u8>,
}

struct Queue<'a, W> {
    reader: Reader<'a, W>,
    next_to_read: u64,
    next_to_pass: u64,
    ready: BTreeMap<u64, io::Result<Piece>>,
    /// Pieces go round, which bounds the memory.
    spare: Vec<Piece>,
    waiting: usize,
    result: Option<Result<(), SolveError>>,
}

struct Shared<'a, W> {
    queue: Mutex<Queue<'a, W>>,
    changed: Condvar,
}

pub(super) fn solve<W: Write + Send>(
    read_at: &ReadAt,
    split: Split,
    games: &Games,
    reader: Reader<W>,
) -> Result<(), SolveError> {
    let spare = (0..3 * split.threads).map(|_| Piece::new(split.piece_bytes)).collect();
    let queue = Queue {
        reader,
        next_to_read: 0,
        next_to_pass: 0,
        ready: BTreeMap::new(),
        spare,
        waiting: 0,
        result: None,
    };
    let shared = Shared { queue: Mutex::new(queue), changed: Condvar::new() };
    let work = || shared.work(read_at, games);
    thread::scope(|scope| {
        for _ in 1..split.threads {
            // If the system has no thread to give, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    shared.lock().result.take().unwrap_or(Ok(()))
}

impl<'a, W> Shared<'a, W> {
    fn lock(&self) -> MutexGuard<'_, Queue<'a, W>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<W: Write> Shared<'_, W> {
    fn work(&self, read_at: &ReadAt, games: &Games) {
        let _leaving = StopOnDrop(self);
        let mut batch = Batch::new();
        let mut queue = self.lock();
        while queue.result.is_none() {
            let Some(mut piece) = queue.spare.pop() else {
                queue.waiting += 1;
                queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
                queue.waiting -= 1;
                continue;
            };
            let index = queue.next_to_read;
            queue.next_to_read += 1;
            drop(queue);

            let filled = piece.fill(read_at, index);
            piece.guess(games, &mut batch);

            queue = self.lock();
            queue.ready.insert(index, filled.map(|()| piece));
            queue.pass_ready_pieces();
            if queue.waiting > 0 {
                self.changed.notify_all();
            }
        }
    }
}

/// Stops the other threads when one leaves, even by a panic in the caller's code.
struct StopOnDrop<'s, 'a, W>(&'s Shared<'a, W>);

impl<W> Drop for StopOnDrop<'_, '_, W> {
    fn drop(&mut self) {
        self.0.lock().result.get_or_insert(Ok(()));
        self.0.changed.notify_all();
    }
}

impl<W: Write> Queue<'_, W> {
    fn pass_ready_pieces(&mut self) {
        while self.result.is_none()
            && let Some(piece) = self.ready.remove(&self.next_to_pass)
        {
            self.next_to_pass += 1;
            match piece.map_err(SolveError::Read).and_then(|piece| self.pass(piece)) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => self.result = Some(self.reader.finish()),
                Err(error) => self.result = Some(Err(error)),
            }
        }
    }

    fn pass(&mut self, piece: Piece) -> Result<ControlFlow<()>, SolveError> {
        let (head, mut rest) = piece.buffer[..piece.length].split_at(piece.run_start);
        if self.reader.feed(head)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
        if self.reader.adopt(piece.run, &piece.answers)? == Adoption::Taken {
            rest = &rest[piece.run.bytes..];
        }
        if self.reader.feed(rest)?.is_break() || piece.length < piece.buffer.len() {
            return Ok(ControlFlow::Break(()));
        }
        self.spare.push(piece);
        Ok(ControlFlow::Continue(()))
    }
}

impl Piece {
    fn new(bytes: usize) -> Self {
        let buffer = ReadBuffer::new(bytes);
        Self { buffer, length: 0, run_start: 0, run: Progress::default(), answers: Vec::new() }
    }

    /// Only the last piece of a file is left short.
    fn fill(&mut self, read_at: &ReadAt, index: u64) -> io::Result<()> {
        let piece_bytes = self.buffer.len();
        self.length = 0;
        while self.length < piece_bytes {
            let offset = index * piece_bytes as u64 + self.length as u64;
            match read_at(&mut self.buffer[self.length..], offset) {
                Ok(0) => break,
                Ok(count) => self.length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn guess(&mut self, games: &Games, batch: &mut Batch) {
        let text = &self.buffer[..self.length];
        self.run_start = memchr::memchr(b'\n', text).map_or(text.len(), |end| end + 1);
        self.answers.clear();
        self.run = games.answer_run(&text[self.run_start..], u64::MAX, batch, &mut self.answers);
    }
}
