//! The two languages, English and model-written Korean, and the one way to write a message in both.

mod particles;

use std::fmt::{self, Display};

/// Makes each message a method of [`Lang`]. One that lacks a language does not compile.
///
/// In Korean, a particle in square brackets takes the form that suits the word before it.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) { en: $en:literal, ko: $ko:literal })*) => {
        impl $crate::language::Lang {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                // This is not generic, so that each message is compiled once for all its callers.
                #[inline(never)]
                fn say(lang: $crate::language::Lang, $($argument: &dyn std::fmt::Display),*) -> String {
                    $(let $argument = $crate::language::Argument(lang, $argument);)*
                    lang.choose(format_args!($en), format_args!($ko))
                }
                say(self, $(&$argument),*)
            })*
        }
    };
}
pub(crate) use messages;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[cfg_attr(feature = "front-end", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "front-end", serde(rename_all = "lowercase"))]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    #[inline(never)]
    pub(crate) fn choose(self, en: fmt::Arguments, ko: fmt::Arguments) -> String {
        match self {
            Self::En => en.to_string(),
            Self::Ko => particles::choose(&ko.to_string()),
        }
    }

    /// The language's code, as HTML and the names of files give it.
    #[cfg(feature = "front-end")]
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

/// A value in a message. In Korean, its square brackets must not be taken for a particle's.
pub struct Argument<'a>(pub Lang, pub &'a dyn Display);

impl Display for Argument<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Lang::En => self.1.fmt(formatter),
            Lang::Ko => particles::shielded(self.1).fmt(formatter),
        }
    }
}

/// A value that chooses among the messages. The library's errors display their English.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// A message that is written before its reader's language is known. JSON always takes the English.
#[cfg(feature = "front-end")]
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Message {
    en: String,
    ko: String,
}

#[cfg(feature = "front-end")]
impl Message {
    pub fn new(say: impl Fn(Lang) -> String) -> Self {
        Self::in_both(&say)
    }

    /// Inlining this would compile each of several hundred closures twice.
    #[inline(never)]
    fn in_both(say: &dyn Fn(Lang) -> String) -> Self {
        Self { en: say(Lang::En), ko: say(Lang::Ko) }
    }

    /// Someone else's words, which stay as they are.
    pub fn quoting(text: &str) -> Self {
        Self::new(|_| text.into())
    }

    pub fn say(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}
