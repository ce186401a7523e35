//! Why a command stops, or why a program gets no verdict.

use std::fmt::{self, Display};
use std::io;

use crate::language::{Lang, Message, Say, messages};
use crate::quoting::inert;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Error {
    pub kind: ErrorKind,
    message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum ErrorKind {
    Refusal,
    /// The work cannot be judged as submitted, and its author can fix that.
    Submission,
    /// A file or a program is not there.
    NotFound,
    /// The page cannot grade the program, though the command might.
    BeyondTheBrowser,
    /// The change is probably a mistake, and is made only if the user confirms it.
    NeedsConfirmation,
    /// This system cannot confine any program.
    NoLandlock,
    /// The reader of the output has closed the pipe.
    ClosedPipe,
    /// An interrupt travels up as an error, so that everything is cleaned up on the way.
    Interrupted,
}

impl Error {
    pub fn new(say: impl Fn(Lang) -> String) -> Self {
        Self { kind: ErrorKind::Refusal, message: Message::new(say) }
    }

    pub fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub fn interrupted() -> Self {
        Self::new(Lang::interrupted).of_kind(ErrorKind::Interrupted)
    }

    pub fn say(&self, lang: Lang) -> &str {
        self.message.say(lang)
    }

    /// Prefixes the message with the action that failed.
    pub fn within(self, say: impl Fn(Lang) -> String) -> Self {
        Self::new(|lang| format!("{}: {}", say(lang), self.say(lang))).of_kind(self.kind)
    }

    /// Puts a name in front, such as that of an option.
    pub fn about(self, name: impl Display) -> Self {
        self.within(|_| name.to_string())
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.say(Lang::En))
    }
}

impl std::error::Error for Error {}

pub fn refuse<T>(say: impl Fn(Lang) -> String) -> Result<T> {
    Err(Error::new(say))
}

/// Refuses a program for what its author did.
pub fn refuse_submission<T>(say: impl Fn(Lang) -> String) -> Result<T> {
    Err(Error::new(say).of_kind(ErrorKind::Submission))
}

impl<E: Say> From<E> for Error {
    fn from(error: E) -> Self {
        Self::new(|lang| error.say(lang))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        /// ERROR_PIPE_NOT_CONNECTED, which the standard library does not count as a broken pipe.
        const WINDOWS_PIPE_CLOSED: i32 = 233;
        let in_the_systems_words = || Self::new(|_| error.to_string());
        if cfg!(windows) && error.raw_os_error() == Some(WINDOWS_PIPE_CLOSED) {
            return in_the_systems_words().of_kind(ErrorKind::ClosedPipe);
        }
        match error.kind() {
            io::ErrorKind::BrokenPipe => in_the_systems_words().of_kind(ErrorKind::ClosedPipe),
            io::ErrorKind::NotFound => Self::new(Lang::no_such_file).of_kind(ErrorKind::NotFound),
            io::ErrorKind::PermissionDenied => Self::new(Lang::not_permitted),
            io::ErrorKind::StorageFull => Self::new(Lang::disk_is_full),
            io::ErrorKind::IsADirectory => Self::new(Lang::is_a_folder),
            _ => in_the_systems_words(),
        }
    }
}

pub trait Context<T> {
    /// Says which action failed.
    fn context(self, say: impl Fn(Lang) -> String) -> Result<T>;
}

impl<T, E: Into<Error>> Context<T> for Result<T, E> {
    fn context(self, say: impl Fn(Lang) -> String) -> Result<T> {
        self.map_err(|error| error.into().within(say))
    }
}

/// A path in quotes, with whatever a terminal would act on escaped.
pub fn quoted(path: impl AsRef<std::ffi::OsStr>) -> String {
    match path.as_ref().to_str() {
        Some(text) if cfg!(windows) => format!("\"{}\"", inert(text)),
        Some(text) => format!("\"{}\"", inert(&text.replace('\\', r"\\").replace('"', "\\\""))),
        None => format!("{:?}", path.as_ref()),
    }
}

messages! {
    interrupted() { en: "interrupted", ko: "중단되었습니다" }
    no_such_file() { en: "No such file or directory", ko: "그런 파일이나 폴더가 없습니다" }
    not_permitted() { en: "Permission denied", ko: "권한이 없습니다" }
    disk_is_full() { en: "No space left on device", ko: "저장 공간이 부족합니다" }
    is_a_folder() { en: "it is a folder", ko: "파일이 아니라 폴더입니다" }
    cannot_read(what) { en: "cannot read {what}", ko: "읽을 수 없습니다: {what}" }
    cannot_write(what) { en: "cannot write {what}", ko: "쓸 수 없습니다: {what}" }
    cannot_use_temporary() { en: "cannot use the temporary folder (set TMPDIR to choose another)", ko: "임시 폴더를 쓸 수 없습니다(TMPDIR로 다른 폴더를 지정하세요)" }
    not_a_file(path) { en: "{path} is not a file", ko: "파일이 아닙니다: {path}" }
}
