//! Why a command stops, in both languages.

use std::fmt::Display;
use std::io;

use crate::show::text::{Bilingual, Lang};

pub type Result<T = (), E = Problem> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Problem {
    pub kind: Kind,
    en: String,
    ko: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Refusal,
    /// A file or a program is not there.
    NotFound,
    /// The reader of our output has left.
    ClosedPipe,
    /// It travels up as an error, so that everything is cleaned up on the way.
    Interrupted,
}

impl Problem {
    pub fn new(say: impl Fn(Lang) -> String) -> Self {
        Self { kind: Kind::Refusal, en: say(Lang::En), ko: say(Lang::Ko) }
    }

    pub fn interrupted() -> Self {
        Self { kind: Kind::Interrupted, ..Self::new(Lang::interrupted) }
    }

    pub fn say(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }

    /// Puts what we were doing in front.
    pub fn within(self, say: impl Fn(Lang) -> String) -> Self {
        Self { kind: self.kind, ..Self::new(|lang| format!("{}: {}", say(lang), self.say(lang))) }
    }

    /// Puts a name in front, such as that of an option.
    pub fn about(self, name: impl Display) -> Self {
        self.within(|_| name.to_string())
    }
}

pub fn refuse<T>(say: impl Fn(Lang) -> String) -> Result<T> {
    Err(Problem::new(say))
}

impl<E: Bilingual> From<E> for Problem {
    fn from(error: E) -> Self {
        Self::new(|lang| error.say(lang))
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        /// ERROR_PIPE_NOT_CONNECTED, which the standard library does not count as a broken pipe.
        const WINDOWS_PIPE_CLOSED: i32 = 233;
        let (kind, ko) = match error.kind() {
            io::ErrorKind::BrokenPipe => (Kind::ClosedPipe, None),
            _ if cfg!(windows) && error.raw_os_error() == Some(WINDOWS_PIPE_CLOSED) => {
                (Kind::ClosedPipe, None)
            }
            io::ErrorKind::NotFound => (Kind::NotFound, Some(Lang::Ko.no_such_file())),
            io::ErrorKind::PermissionDenied => (Kind::Refusal, Some(Lang::Ko.not_permitted())),
            io::ErrorKind::StorageFull => (Kind::Refusal, Some(Lang::Ko.disk_is_full())),
            io::ErrorKind::IsADirectory => (Kind::Refusal, Some(Lang::Ko.is_a_folder())),
            _ => (Kind::Refusal, None),
        };
        Self { kind, en: error.to_string(), ko: ko.unwrap_or_else(|| error.to_string()) }
    }
}

pub trait Context<T> {
    /// Says what we were doing.
    fn context(self, say: impl Fn(Lang) -> String) -> Result<T>;
}

impl<T, E: Into<Problem>> Context<T> for Result<T, E> {
    fn context(self, say: impl Fn(Lang) -> String) -> Result<T> {
        self.map_err(|error| error.into().within(say))
    }
}

/// A path in quotes, with whatever a terminal would act on escaped.
pub fn quoted(path: impl AsRef<std::ffi::OsStr>) -> String {
    let escaped = format!("{:?}", path.as_ref());
    if cfg!(windows) { escaped.replace(r"\\", r"\") } else { escaped }
}
