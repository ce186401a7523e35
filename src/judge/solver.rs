//! The settings for judge input, and the choice between reading straight through and threads.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::{fmt, thread};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::answer::{Answer, Render, RenderWords};
use super::games::Games;
use super::kernel::{Kernel, Simd};
use super::parallel::Split;
use super::phrases::Phrases;
use super::read_buffer::ReadBuffer;
use super::reader::Reader;
use super::report::{Note, SolveError};
use super::table::{Judge, Shape};
use crate::{Count, Method, Player};

/// Small enough that a piece and its answers stay in a core's cache.
const PIECE_BYTES: usize = 128 << 10;
/// Many threads take smaller pieces, so that memory does not grow with the cores.
const BYTES_OF_ALL_THREADS: usize = 512 << 10;
/// A caller's own answers may be thirty times as long as the lines they answer.
const RENDERED_PIECE_DIVISOR: usize = 8;
const MAX_THREADS: usize = 32;
/// Less input than this does not pay for starting a thread.
const BYTES_FOR_A_THREAD: u64 = 1 << 20;

/// Answers a judge's input. The default one reads Baekjoon 4342.
///
/// The setters take constant time; [`Solver::solve`] reports settings that do not fit together.
///
/// ```
/// use euclid_game::Method;
/// use euclid_game::judge::{Judge, Simd, Solver};
///
/// let solver = Solver::new(Judge::named("luogu-p1290").unwrap())
///     .method(Method::Control)
///     .simd(Simd::Portable)
///     .on_note(|note| eprintln!("note: {note}"));
/// let mut output = Vec::new();
/// solver.solve("2\n25 7\n24 15\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"Stan wins\nOllie wins\n");
/// # Ok::<(), euclid_game::judge::SolveError>(())
/// ```
#[must_use]
pub struct Solver<'a> {
    judge: Judge,
    method: Option<Method>,
    threads: Option<NonZeroUsize>,
    simd: Option<Simd>,
    on_note: Box<dyn Fn(&Note) + Send + Sync + 'a>,
    render: Option<Box<Render<'a>>>,
    render_words: Option<RenderWords>,
}

impl<'a> Solver<'a> {
    /// A solver with the judge's layout, rules and words. For other rules, set [`Judge::rules`] first.
    ///
    /// ```
    /// # use euclid_game::{Rules, judge::{Judge, Solver}};
    /// let mut judge = Judge::default();
    /// judge.rules = Rules::GROSSMAN;
    /// let mut output = Vec::new();
    /// Solver::new(judge).solve("7 7".as_bytes(), &mut output).unwrap();
    /// assert_eq!(output, b"B wins\n");
    /// ```
    pub fn new(judge: Judge) -> Self {
        Self {
            judge,
            method: None,
            threads: None,
            simd: None,
            on_note: Box::new(|_| {}),
            render: None,
            render_words: None,
        }
    }

    /// Decides each game by this method. It needs single games under [`Rules::CLASSIC`](crate::Rules::CLASSIC).
    /// [`Solver`] has an example.
    pub fn method(self, method: Method) -> Self {
        Self { method: Some(method), ..self }
    }

    /// The most threads for [`Solver::solve_file`], which has an example and never uses more than 32.
    ///
    /// The default is one for each core, but no more than one for each MiB of input.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Forces a code path instead of the fastest that the CPU has. [`Solver`] has an example.
    pub fn simd(self, simd: Simd) -> Self {
        Self { simd: Some(simd), ..self }
    }

    /// Calls `on_note` for text that is passed over. [`Solver`] has an example.
    pub fn on_note(self, on_note: impl Fn(&Note) + Send + Sync + 'a) -> Self {
        Self { on_note: Box::new(on_note), ..self }
    }

    /// Lets `render` append each answer to the output, in place of the judge's words.
    ///
    /// Numbers are then always converted whole, and a sum's boards are held until its end. With
    /// threads, `render` is called out of order and even for lines past the end of the input, so
    /// it should do nothing but append; the output is in order all the same.
    ///
    /// ```
    /// # use euclid_game::judge::{Answer, Solver};
    /// let solver = Solver::default().render(|answer, out| {
    ///     if let Answer::Game { position, winner, .. } = answer {
    ///         out.extend(format!("{} {winner:?};", position.larger()).bytes());
    ///     }
    /// });
    /// let mut output = Vec::new();
    /// solver.solve("34 12\n15 24\n".as_bytes(), &mut output).unwrap();
    /// assert_eq!(output, b"34 First;24 Second;");
    /// ```
    pub fn render(self, render: impl Fn(&Answer, &mut Vec<u8>) + Send + Sync + 'a) -> Self {
        Self { render: Some(Box::new(render)), ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn render_words(self, render: RenderWords) -> Self {
        Self { render_words: Some(render), ..self }
    }

    /// Answers `input` on this thread, flushing `output` before each read. Neither needs a buffer.
    ///
    /// Numbers may have [`Rules::max_digits`](crate::Rules::max_digits) or [`Method::max_digits`] digits, and a line 32 MiB.
    /// Memory follows the longest line, and for numbers of a fixed size time follows the length
    /// of the input. [`Solver`] has an example.
    ///
    /// # Errors
    /// Any [`SolveError`]. All answers before a refused line have been written.
    pub fn solve(&self, input: impl Read, output: impl Write) -> Result<(), SolveError> {
        let games = self.games()?;
        self.read_through(input, Waiting::Possible, self.reader(&games, output))
    }

    /// Like [`Solver::solve`], from where `file` stands, but faster for a large one.
    ///
    /// On Unix, threads share a regular file of pairs in UTF-8. Anything else is read by one.
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    ///
    /// ```no_run
    /// # use euclid_game::judge::Solver;
    /// let file = std::fs::File::open("games.in")?;
    /// Solver::default().threads(4.try_into()?).solve_file(&file, std::io::stdout())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_file(&self, file: &File, output: impl Write + Send) -> Result<(), SolveError> {
        let games = self.games()?;
        let reader = self.reader(&games, output);
        let metadata = file.metadata().map_err(SolveError::Read)?;
        if !metadata.is_file() {
            return self.read_through(file, Waiting::Possible, reader);
        }
        #[cfg(unix)]
        if let Some(split) = self.split(metadata.len())
            && let Some(start) = start_of_utf8(file).map_err(SolveError::Read)?
        {
            let read_at = |buffer: &mut [u8], offset| {
                std::os::unix::fs::FileExt::read_at(file, buffer, start + offset)
            };
            return super::parallel::solve(&read_at, split, &games, reader);
        }
        self.read_through(file, Waiting::Never, reader)
    }

    pub(super) fn games(&self) -> Result<Games<'_>, SolveError> {
        let Judge { rules, layout, .. } = self.judge;
        let shape = layout.shape();
        if self.method.is_some() && !(Method::applies_to(rules) && shape == Shape::Game) {
            return Err(SolveError::MethodDoesNotApply);
        }
        let needs_words = shape != Shape::Rectangle && self.render.is_none();
        if needs_words && self.judge.word(Player::First).is_none() {
            return Err(SolveError::MissingWords);
        }
        let method = self.method.unwrap_or_default();
        let max_digits = if shape == Shape::Rectangle {
            rules.diagonal_winner().map_err(|_| SolveError::Uncountable)?;
            Count::MAX_DIGITS
        } else {
            rules.max_digits().min(method.max_digits())
        };
        Ok(Games {
            rules,
            method,
            max_digits,
            kernel: Some(Kernel::pick(self.simd).ok_or(SolveError::SimdUnavailable)?),
            phrases: Phrases::new(&self.judge),
            render: self.render.as_deref(),
            render_words: self.render_words,
        })
    }

    pub(super) fn reader<'g, W: Write>(&'g self, games: &'g Games<'g>, output: W) -> Reader<'g, W> {
        Reader::new(games, self.judge.layout, &*self.on_note, output)
    }

    fn piece_bytes(&self, threads: usize) -> usize {
        let divisor = if self.render.is_some() { RENDERED_PIECE_DIVISOR } else { 1 };
        PIECE_BYTES.min(BYTES_OF_ALL_THREADS / threads) / divisor
    }

    /// How to share a file of this length, if more than one thread is worth it.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix reads a file at an offset"))]
    pub(super) fn split(&self, length: u64) -> Option<Split> {
        let most = |bytes_each: u64| (length / bytes_each).min(MAX_THREADS as u64) as usize;
        let threads = match self.threads {
            Some(threads) => most(PIECE_BYTES as u64).min(threads.get()),
            // Asking for the cores reads several files, which a small job would notice.
            None if most(BYTES_FOR_A_THREAD) < 2 => 1,
            None => most(BYTES_FOR_A_THREAD)
                .min(thread::available_parallelism().map_or(1, NonZeroUsize::get)),
        };
        (threads > 1 && self.judge.layout.shape() == Shape::Game)
            .then(|| Split { threads, piece_bytes: self.piece_bytes(threads) })
    }

    pub(super) fn read_through(
        &self,
        input: impl Read,
        waiting: Waiting,
        reader: Reader<impl Write>,
    ) -> Result<(), SolveError> {
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        self.read_decoded(input, waiting, reader)
    }

    /// Solves text that is already decoded. The page uses its own decoder, because this crate's would add a
    /// quarter to its size.
    #[cfg(feature = "web")]
    pub(crate) fn solve_text(&self, text: &str, output: impl Write) -> Result<(), SolveError> {
        let games = self.games()?;
        self.read_decoded(text.as_bytes(), Waiting::Never, self.reader(&games, output))
    }

    fn read_decoded(
        &self,
        mut input: impl Read,
        waiting: Waiting,
        mut reader: Reader<impl Write>,
    ) -> Result<(), SolveError> {
        let mut buffer = ReadBuffer::new(self.piece_bytes(1));
        while !(reader.has_ended() && waiting == Waiting::Possible) {
            match input.read(&mut buffer) {
                Ok(0) => break,
                Ok(count) if reader.feed(&buffer[..count])?.is_break() => break,
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    return Err(SolveError::Read(error));
                }
                Ok(_) | Err(_) => {}
            }
        }
        reader.finish()
    }
}

/// Whether a read can wait for someone. If not, all that follows `0 0` is already at hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Waiting {
    Possible,
    Never,
}

/// The offset at which the text starts. There is none if the file needs the decoder, which reads
/// only in order.
#[cfg(unix)]
fn start_of_utf8(mut file: &File) -> io::Result<Option<u64>> {
    let start = io::Seek::stream_position(&mut file)?;
    let mut head = [0; 3];
    std::os::unix::fs::FileExt::read_at(file, &mut head, start)?;
    let (encoding, mark_length) =
        encoding_rs::Encoding::for_bom(&head).unwrap_or((encoding_rs::UTF_8, 0));
    Ok((encoding == encoding_rs::UTF_8).then_some(start + mark_length as u64))
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new(Judge::default())
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").field("judge", &self.judge.name).finish_non_exhaustive()
    }
}
