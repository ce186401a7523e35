//! The two languages, English and model-written Korean, and the one way to write a message in both.

pub mod particles;

/// Makes each message a method of [`Lang`]. One that lacks a language does not compile.
///
/// In Korean, a particle in square brackets takes the form that suits the word before it.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) { en: $en:literal, ko: $ko:literal })*) => {
        impl $crate::language::Lang {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::En => format!($en),
                    Self::Ko => {
                        $(let $argument = $crate::language::particles::shielded($argument);)*
                        $crate::language::particles::choose(&format!($ko))
                    }
                }
            })*
        }
    };
}
pub(crate) use messages;

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    /// As HTML and the names of files give it.
    #[cfg(feature = "cli")]
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

/// A value that chooses among the messages. The library's errors display their English.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}
