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
    /// The language's code, as HTML and the names of files give it.
    #[cfg(feature = "front-end")]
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
