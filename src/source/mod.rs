//! A student's file as a judge would get it through a form: as text, whatever it was saved as.

pub mod code;
pub mod dialect;
pub mod location;
mod notebook;
pub mod paths;
pub mod project;
pub mod warning;

use std::path::Path;

use crate::error::{Result, quoted, refuse_submission};
use crate::invisible::{describe, is_invisible};
use crate::language::{Lang, Message, messages};
use crate::problem::values::SourceLanguage;
use code::Code;
use dialect::Standalone;
use location::Location;
use warning::{Warning, WarningKind};

pub const MAX_SOURCE_BYTES: u64 = 16 << 20;

/// What a file's name says that it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Source(SourceLanguage),
    Notebook,
    /// A `.txt`, whose language only the problem can give.
    PlainText,
    Other,
}

impl FileKind {
    /// Notepad adds `.txt` to a name that already has its extension.
    pub fn of(name: impl AsRef<Path>) -> Self {
        let name = name.as_ref();
        let extension = name.extension().unwrap_or_default().to_ascii_lowercase();
        match SourceLanguage::of_file(name) {
            Some(language) => Self::Source(language),
            None if extension == "ipynb" => Self::Notebook,
            None if extension == "txt" => SourceLanguage::of_file(name.with_extension(""))
                .map_or(Self::PlainText, Self::Source),
            None => Self::Other,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name, without its folders.
    pub name: String,
    pub language: SourceLanguage,
    pub text: String,
    pub code: Code,
    /// The file as it was saved.
    pub bytes: Vec<u8>,
    /// Whether some of it could not be read as UTF-8, or as the UTF-16 that a byte-order mark names.
    pub is_damaged: bool,
    /// In a notebook, how many cells read input.
    pub cells_that_read: usize,
}

/// `of_plain_text` is the language of a `.txt`, if the problem gives one.
pub fn language_of(name: &str, of_plain_text: Option<SourceLanguage>) -> Result<SourceLanguage> {
    match (FileKind::of(name), of_plain_text) {
        (FileKind::Source(language), _) | (FileKind::PlainText, Some(language)) => Ok(language),
        (FileKind::Notebook, _) => Ok(SourceLanguage::Python),
        (FileKind::PlainText, None) => {
            refuse_submission(|lang| lang.language_unknown(quoted(name)))
        }
        (FileKind::Other, _) => {
            refuse_submission(|lang| lang.unknown_extension(quoted(name), SourceLanguage::list()))
        }
    }
}

pub fn check_size(name: &str, bytes: u64) -> Result {
    if bytes > MAX_SOURCE_BYTES {
        return refuse_submission(|lang| {
            lang.source_too_long(quoted(name), MAX_SOURCE_BYTES >> 20)
        });
    }
    Ok(())
}

impl Source {
    /// A notebook becomes the program of its cells.
    pub fn read(name: &str, language: SourceLanguage, bytes: Vec<u8>) -> Result<Self> {
        if FileKind::of(name) != FileKind::Notebook {
            return Ok(Self::new(name, language, bytes));
        }
        let program = notebook::program(&encoding_rs::UTF_8.decode(&bytes).0)?;
        Ok(Self {
            cells_that_read: program.cells_that_read,
            ..Self::new(name, language, program.text.into())
        })
    }

    pub fn new(name: &str, language: SourceLanguage, bytes: Vec<u8>) -> Self {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let code = Code::new(&text, &dialect::syntax(language));
        let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy().into();
        Self { name, language, text, code, bytes, is_damaged, cells_that_read: 0 }
    }

    /// The same file with a character for each byte, so that words that cannot be decoded at least
    /// stay different from each other.
    pub fn byte_by_byte(&self) -> Self {
        let (text, _, _) = encoding_rs::WINDOWS_1252.decode(&self.bytes);
        Self {
            bytes: self.bytes.clone(),
            is_damaged: true,
            ..Self::new(&self.name, self.language, text.into_owned().into())
        }
    }

    pub fn standalone(&self) -> Standalone {
        dialect::standalone(self.language, &self.code)
    }

    /// Whether the part that could not be read is code, and not a comment or a string.
    pub fn has_damaged_code(&self) -> bool {
        self.is_damaged
            && self.code.find(|character| character == char::REPLACEMENT_CHARACTER).is_some()
    }

    pub fn odd_spaces(&self) -> Option<Warning> {
        let (line, space) = self.code.find(is_invisible)?;
        let location = Location::new(
            line,
            Message::new(|lang| lang.stands_in_the_code(describe(space, lang))),
        );
        Some(Warning {
            location: Some(location),
            ..Warning::new(WarningKind::OddSpaces, Lang::odd_spaces)
        })
    }
}

messages! {
    unknown_extension(path, known) {
        en: "{path} has no known extension ({known}); to run anything else, use `euclid check -- COMMAND`",
        ko: "{path}: 지원하지 않는 파일 형식입니다(지원하는 확장자: {known}). 다른 언어는 `euclid check -- COMMAND`로 실행하세요"
    }
    language_unknown(path) {
        en: "{path} is plain text, so its language is not known; if it is a program, pass its language, such as --language py",
        ko: "{path}: 텍스트 파일의 언어는 짐작하지 않습니다. 프로그램이라면 --language py처럼 언어를 지정하세요"
    }
    source_too_long(path, mib) { en: "{path} is larger than the limit of {mib} MiB for a source file", ko: "소스 파일이 한도인 {mib} MiB를 넘습니다: {path}" }
    stands_in_the_code(space) { en: "the code contains {space}", ko: "코드에 {space} 문자가 있습니다" }
    odd_spaces() {
        en: "The code has characters that only look like ordinary spaces, which is common in text copied from a web page or a document. Replace them all with ordinary spaces, or type the indentation again.",
        ko: "보통 공백처럼 보이지만 다른 문자가 코드에 들어 있습니다. 웹 페이지나 문서에서 복사하면 흔히 생깁니다. 모두 보통 공백으로 바꾸거나 들여쓰기를 다시 입력하세요."
    }
}
