//! Every kernel, thread count and cut of the input against the line reader alone.

use std::io::{self, Read, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::kernel::{Batch, Kernel, Need};
use super::parallel::{self, Split};
use super::reader::Adoption;
use super::solver::Waiting;
use super::{Judge, Simd, SolveError, Solver};
use crate::{Method, Play, RuleSet, Rules};

fn kernels() -> impl Iterator<Item = Kernel> {
    Simd::ALL.iter().filter_map(|&simd| Kernel::pick(Some(simd)))
}

/// The other tests run on the kernels that this CPU has, and this one says which they left out.
#[test]
fn a_kernel_that_the_cpu_lacks_is_said_to_be_skipped() {
    for &simd in Simd::ALL.iter().filter(|&&simd| Kernel::pick(Some(simd)).is_none()) {
        // The harness would swallow `eprintln!`.
        let note = format!("skipped the tests of the {simd} kernel: this CPU lacks it\n");
        io::stderr().write_all(note.as_bytes()).unwrap();
    }
    assert!(kernels().any(|kernel| matches!(kernel, Kernel::Portable)));
}

/// Gives at most this many bytes a read.
#[derive(Debug)]
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// The answers, the notes and the error. No threads means reading straight through.
fn run(
    solver: Solver,
    text: &[u8],
    kernel: Option<Kernel>,
    split: Split,
) -> (String, Vec<String>, Option<String>) {
    let (mut output, notes) = (Vec::new(), Mutex::new(Vec::new()));
    let solver = solver.on_note(|note| notes.lock().unwrap().push(note.to_string()));
    let mut games = solver.games().unwrap();
    games.kernel = kernel;
    let reader = solver.reader(&games, &mut output);
    let read_at = |buffer: &mut [u8], offset: u64| {
        Trickle(text.get(offset as usize..).unwrap_or_default(), 1000).read(buffer)
    };
    let result = match split.threads {
        0 => solver.read_through(Trickle(text, split.piece_bytes), Waiting::Never, reader),
        _ => parallel::solve(&read_at, split, &games, reader),
    };
    let notes = notes.lock().unwrap().clone();
    (String::from_utf8(output).unwrap(), notes, result.err().map(|error| error.to_string()))
}

fn assert_all_agree(solver: impl Fn() -> Solver<'static>, text: &[u8], piece_bytes: usize) {
    let whole = usize::MAX;
    let expected = run(solver(), text, None, Split { threads: 0, piece_bytes: whole });
    for kernel in kernels() {
        for (threads, piece_bytes) in
            [(0, whole), (0, piece_bytes), (1, piece_bytes), (2, piece_bytes), (5, piece_bytes)]
        {
            let found = run(solver(), text, Some(kernel), Split { threads, piece_bytes });
            assert_eq!(
                found,
                expected,
                "{threads} threads, pieces of {piece_bytes}: {}",
                text.escape_ascii()
            );
        }
    }
}

#[derive(Debug)]
struct Writer(ChaCha8Rng);

impl Writer {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// Two numbers of up to `bits` bits: unrelated, equal, or as near the golden ratio as can be.
    fn pair(&mut self, bits: u32) -> [u128; 2] {
        let mut number = || {
            (u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64()))
                >> (128 - bits)
                >> (self.below(2) * self.below(bits as usize))
        };
        let (a, b) = (number().max(1), number().max(1));
        let golden = std::iter::successors(Some([1, 1]), |&[x, y]| Some([y, x + y]))
            .take_while(|&[_, y]| y <= a)
            .last()
            .unwrap();
        self.pick(&[[a, b], [a, b], [a, a], golden, [golden[1], golden[0]]])
    }

    /// Lines in one style, of which about one in `odd` is written another way.
    fn games(&mut self, count: usize, odd: usize) -> Vec<u8> {
        let bits = self.pick(&[3, 20, 31, 32, 33, 53, 63, 64, 65, 100]);
        let (gap, end) =
            (self.pick(&[" ", " ", ",", "\t", ";", ", "]), self.pick(&["\n", "\n", "\r\n", " \n"]));
        let mut text = String::new();
        for _ in 0..count {
            let [a, b] = self.pair(bits);
            text += &if self.below(odd) > 0 {
                format!("{a}{gap}{b}{end}")
            } else {
                let padding =
                    self.pick(&[" ", "\t", "0", "\u{a0}"]).repeat(self.below(2) * self.below(40));
                let gap = self.pick(&[" ", " , ", "  \t", ";", " 000"]);
                format!(
                    "{padding}{a}{gap}{b}{}",
                    self.pick(&["\n", "\r\n", "\r", "\n\n", " \r\n \n", ",\n", ";\r\n", "\r\r\n"])
                )
            };
        }
        text.into_bytes()
    }
}

const INTERRUPTIONS: &[&str] = &[
    "0 0\n",
    "00 0\r\n",
    "0 7\n",
    "7 0\n",
    "7\n",
    "7 \n",
    " 7\n",
    " \n",
    "7  8\n",
    " 7 8\n",
    "7 8 9\n",
    "7\n8\n",
    "7 8 9 1\n\n",
    "7,,8\n",
    ",7 8\n",
    "7 8,\n",
    "7\r8\n",
    "7 8\r9 1\n",
    "7 8\rx\n",
    "-7 8\n",
    "7 8/\n",
    "7: 8\n",
    "7 8\0\n",
    "é 8\n",
    "\r\n",
    "7 ;8\n",
    "7,8,9\n",
    "\"7\",\"8\"\n",
    "7,\n",
    // Wrapped round 2⁶⁴, this would be `2 3`, which has the other winner.
    "18446744073709551618 3\n",
    "18440000000000000000 18439999999999999999\n",
    "3 1000000000000000000000000000000002\n",
];

#[test]
fn seeded_good_and_bad_text() {
    for seed in 0..300 {
        let mut writer = Writer(ChaCha8Rng::seed_from_u64(seed));
        let (count, odd) = (writer.pick(&[5, 60, 1000]), writer.pick(&[2, 40, 100_000]));
        let mut text =
            [writer.pick(&["", "", "a,b\n\n", "\n"]).as_bytes(), &writer.games(count, odd)]
                .concat();
        let at = writer.below(text.len());
        match seed % 4 {
            0 => text[at] = writer.pick(b"\n\r\t ,;0/:x\xff\xb0"),
            1 => drop(text.splice(at..at, writer.pick(INTERRUPTIONS).bytes())),
            2 => text.truncate(at),
            _ => {}
        }
        let piece_bytes = 1 + writer.below(text.len() + 1);
        assert_all_agree(Solver::default, &text, piece_bytes);
    }
}

#[test]
fn each_interruption_on_every_side_of_a_boundary() {
    // Pieces of 192 bytes end where a block of the first does, and the shift passes over a whole block.
    for interruption in INTERRUPTIONS {
        for shift in 0..66 {
            let end = ["\n", "\r\n"][shift % 3 % 2];
            let lines = format!("34 12{end}15 24{end}").repeat(11);
            let text = format!("5 2\n{}5 3\n{lines}{interruption}{lines}", "0".repeat(shift % 6));
            let text = text.replacen("34 12", &format!("34 12{}", "\n13 8".repeat(shift / 6)), 1);
            assert_all_agree(Solver::default, text.as_bytes(), 192);
        }
    }
}

#[test]
fn counts_that_are_right_short_and_long() {
    for seed in 0..60 {
        let mut writer = Writer(ChaCha8Rng::seed_from_u64(seed));
        let count = writer.pick(&[0, 1, 150, 299, 300, 300, 301]);
        let text = [format!("{count}\n").into_bytes(), writer.games(300, 100)].concat();
        let judge = Judge::named(writer.pick(&["luogu-p1290", "codechef-matchs"])).unwrap();
        assert_all_agree(|| Solver::new(judge), &text, 1 + writer.below(2000));
    }
}

#[test]
fn other_rules_and_methods() {
    let mut writer = Writer(ChaCha8Rng::seed_from_u64(0));
    for _ in 0..8 {
        let text = writer.games(100, 50);
        for set in [RuleSet::Classic, RuleSet::Grossman, RuleSet::MEuclid] {
            for play in [Play::Normal, Play::Misere] {
                let mut judge = Judge::default();
                judge.rules = Rules::new(set, play);
                assert_all_agree(|| Solver::new(judge), &text, 700);
            }
        }
        assert_all_agree(|| Solver::default().method(Method::Backward), &text, 700);
    }
}

#[test]
fn the_densest_text_fills_a_batch() {
    let (text, mut batch) = ("1 1\n3 2\n2 5\n".repeat(1500), Batch::new());
    assert_all_agree(Solver::default, text.as_bytes(), 9000);
    for kernel in kernels() {
        assert_eq!(kernel.read(text.as_bytes(), Need::Numbers, &mut batch), 8192);
    }
}

/// Agreement alone would be satisfied by a kernel that takes nothing.
#[test]
fn kernels_take_the_lines_they_are_for() {
    let mut batch = Batch::new();
    for kernel in kernels() {
        let is_vector = !matches!(kernel, Kernel::Portable);
        let longest =
            if is_vector { 18_439_999_999_999_999_999 } else { 9_999_999_999_999_999_999 };
        let mut styles = vec![(" ", "\n"), (" ", "\r\n"), (",", "\r\n"), (";", "\n"), ("\t", "\n")];
        styles.extend([(",  ", " \t\r\n "), ("             ", "\n")].iter().filter(|_| is_vector));
        for (gap, end) in styles {
            let number = |index: u32| longest / 10u64.pow(index % 19);
            let pairs: Vec<[u64; 2]> =
                (0..90).map(|index| [number(index), number(index * 7)]).collect();
            let lines: Vec<String> =
                pairs.iter().map(|[a, b]| format!("{a}{gap}{b}{end}")).collect();
            let text = lines.concat();
            let bytes = kernel.read(text.as_bytes(), Need::Numbers, &mut batch);
            let taken = batch.pairs().len();
            assert!(taken >= 85, "{taken} lines like {:?}", lines[0]);
            assert_eq!(batch.pairs(), &pairs[..taken]);
            assert_eq!(&text[..bytes], lines[..taken].concat().trim_end_matches(' '));
        }
    }
}

/// So would a reader that never calls on its kernel or its threads.
#[test]
fn every_layout_of_pairs_goes_back_to_the_kernel_after_odd_lines() {
    let text = format!("\n1 2\r\n\r\n{}{}", "3 4\n".repeat(50), "5 6\n".repeat(50));
    for (name, head) in [("baekjoon-4342", "5 2\n"), ("codechef-matchs", "101\n")] {
        let solver = Solver::new(Judge::named(name).unwrap()).simd(Simd::Portable);
        let (games, mut batch) = (solver.games().unwrap(), Batch::new());
        assert!(matches!(games.kernel, Some(Kernel::Portable)));
        // Too little room for the whole batch leaves it there to be seen.
        games.answer_run(text.as_bytes(), 60, &mut batch, &mut Vec::new());
        assert!(batch.pairs().contains(&[5, 6]));

        let run = games.answer_run(text.as_bytes(), u64::MAX, &mut batch, &mut Vec::new());
        assert_eq!((run.bytes, run.lines, run.games), (text.len(), 103, 101));
        let mut reader = solver.reader(&games, io::sink());
        assert!(reader.feed(head.as_bytes()).unwrap().is_continue());
        assert!(reader.adopt(run, &[]).unwrap() == Adoption::Taken);
    }
}

#[test]
fn threads_follow_the_size_of_the_input() {
    let split = |solver: Solver, length| {
        solver.split(length).map(|split| (split.threads, split.piece_bytes))
    };
    let with = |threads: usize| Solver::default().threads(threads.try_into().unwrap());
    assert_eq!(split(Solver::default(), 1_500_000), None);
    let has_cores = std::thread::available_parallelism().unwrap().get() > 1;
    assert_eq!(split(Solver::default(), 2 << 20), has_cores.then_some((2, 128 << 10)));
    assert_eq!(split(with(1), 1 << 30), None);
    assert_eq!(split(with(8), 400_000), Some((3, 128 << 10)));
    assert_eq!(split(with(1000), 1 << 30), Some((32, 16 << 10)));
    assert_eq!(split(with(2).render(|_, _| {}), 1 << 30), Some((2, 16 << 10)));
}

fn with_three_threads(read_at: &parallel::ReadAt, output: &mut Vec<u8>) -> Result<(), SolveError> {
    let solver = Solver::default();
    let games = solver.games().unwrap();
    let split = Split { threads: 3, piece_bytes: 8 };
    parallel::solve(read_at, split, &games, solver.reader(&games, output))
}

#[test]
fn an_interrupted_read_is_retried_and_a_failed_one_comes_after_the_earlier_answers() {
    let (interrupted, mut output) = (AtomicBool::new(false), Vec::new());
    let read_at = |buffer: &mut [u8], offset: u64| match offset {
        8 if !interrupted.swap(true, Ordering::Relaxed) => Err(io::ErrorKind::Interrupted.into()),
        0..40 => "5 2\n".as_bytes().read(buffer),
        _ => Err(io::Error::other("bad sector")),
    };
    assert!(matches!(with_three_threads(&read_at, &mut output), Err(SolveError::Read(_))));
    assert_eq!(output, "A wins\n".repeat(10).as_bytes());
}

#[test]
#[should_panic(expected = "panicked")]
fn a_panic_on_one_thread_leaves_no_other_waiting() {
    let read_at = |buffer: &mut [u8], offset: u64| match offset {
        40 => panic!("the caller's code panicked"),
        _ => "5 2\n".as_bytes().read(buffer),
    };
    let _ = with_three_threads(&read_at, &mut Vec::new());
}
