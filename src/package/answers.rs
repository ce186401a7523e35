//! The answer file beside an input, read line by line as `check` reads a program's output.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::check::run::reading::lines;
use crate::error::{Context, Result, quoted};
use crate::language::{Lang, Say, messages};
use crate::system::files;

/// The extensions of an answer file, the most trusted first. A program's own output is often saved
/// as `.out` beside the right `.ans`.
pub const EXTENSIONS: [&str; 4] = ["ans", "ANS", "out", "OUT"];
/// Only this much of a longer line is kept, which is enough to show that it is wrong.
const LONGEST_LINE: u64 = 1 << 20;

pub struct AnswerFile {
    pub path: PathBuf,
    text: Box<dyn BufRead>,
    line: Vec<u8>,
    /// The number of the line that was last read.
    pub number: u64,
    has_ended: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    ShouldBe(String),
    /// This answer and all after it.
    Missing,
    Surplus,
}

impl AnswerFile {
    pub fn path_beside(input: &Path) -> Option<PathBuf> {
        EXTENSIONS
            .iter()
            .map(|extension| input.with_extension(extension))
            .find(|path| path.is_file())
    }

    pub fn beside(input: &Path) -> Result<Option<Self>> {
        let Some(path) = Self::path_beside(input) else { return Ok(None) };
        let text = Box::new(BufReader::new(
            DecodeReaderBytesBuilder::new().strip_bom(true).build(files::open(&path)?),
        ));
        Ok(Some(Self { path, text, line: Vec::new(), number: 0, has_ended: false }))
    }

    /// The next line as it counts, if there is one.
    fn next_line(&mut self) -> Result<Option<String>> {
        self.line.clear();
        self.number += 1;
        let mut read = || {
            self.text.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)?;
            if self.line.ends_with(b"\n") { Ok(0) } else { self.text.skip_until(b'\n') }
        };
        read().context(|lang| lang.cannot_read(quoted(&self.path)))?;
        self.has_ended = self.line.is_empty();
        Ok((!self.has_ended).then(|| lines(&String::from_utf8_lossy(&self.line)).collect()))
    }

    /// Takes the line for the next case. A case that cannot be answered expects nothing.
    pub fn compare(&mut self, expected: Option<&str>) -> Result<Option<Mismatch>> {
        if self.has_ended {
            return Ok(None);
        }
        Ok(match (self.next_line()?, expected) {
            (None, _) => Some(Mismatch::Missing),
            (Some(line), Some(expected)) if line != expected => {
                Some(Mismatch::ShouldBe(expected.into()))
            }
            _ => None,
        })
    }

    /// The next line that should not be there, once the last case has been answered.
    pub fn next_surplus(&mut self) -> Result<Option<Mismatch>> {
        while let Some(line) = self.next_line()? {
            if !line.is_empty() {
                return Ok(Some(Mismatch::Surplus));
            }
        }
        Ok(None)
    }
}

impl Say for Mismatch {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::ShouldBe(line) => lang.should_be(quoted(line)),
            Self::Missing => lang.answers_missing(),
            Self::Surplus => lang.answer_too_many(),
        }
    }
}

messages! {
    should_be(line) { en: "should be {line}", ko: "정답은 {line}" }
    answers_missing() { en: "the answers from here on are missing", ko: "여기부터 답이 없습니다" }
    answer_too_many() { en: "there is no case for this answer", ko: "이 답에 해당하는 케이스가 없습니다" }
}
