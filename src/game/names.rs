//! The names by which the command knows the values of an enum.

use crate::excerpt::Excerpt;
use crate::language::{Lang, Say, messages};

/// Text is not the name of a value. The message lists the names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say(Lang::En))]
pub struct ParseNameError {
    pub(crate) found: Excerpt,
    pub(crate) names: &'static [&'static str],
}

impl Say for ParseNameError {
    fn say(&self, lang: Lang) -> String {
        lang.not_one_of(&self.found, self.names.join(", "))
    }
}

messages! {
    not_one_of(found, names) { en: "{found} is not one of {names}", ko: "{found} 대신 다음 중 하나를 쓰세요: {names}" }
}

/// Gives an enum `ALL`, `Display` and `FromStr` from one list.
macro_rules! named {
    ($type:ident { $($variant:ident: $name:literal),* $(,)? }) => {
        impl $type {
            /// Every value. Each is printed and parsed by the name that the command uses.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().copied().find(|value| value.name() == text);
                found.ok_or_else(|| $crate::ParseNameError {
                    found: $crate::excerpt::Excerpt::new(text),
                    names: &[$($name),*],
                })
            }
        }
    };
}
pub(crate) use named;
