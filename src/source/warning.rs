//! What the author of a program should know, whatever its verdict.

use strum::IntoStaticStr;

use super::location::Location;
use crate::language::{Lang, Message, Say, messages};

#[derive(Clone, Debug)]
pub struct Warning {
    pub kind: WarningKind,
    pub advice: Message,
    pub location: Option<Location>,
    /// A tool's own lines, which follow the advice.
    pub quoted: Option<String>,
}

impl Warning {
    pub fn new(kind: WarningKind, advice: impl Fn(Lang) -> String) -> Self {
        Self { kind, advice: Message::new(advice), location: None, quoted: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WarningKind {
    JavaMain,
    WindowsOnly,
    #[strum(serialize = "python-2")]
    Python2,
    CompilerWarning,
    UndefinedBehaviour,
    OddSpaces,
    OldCompiler,
}

impl WarningKind {
    /// Whether it can be why a program that works for its author fails here.
    pub fn may_explain_a_failure(self) -> bool {
        matches!(self, Self::OldCompiler | Self::Python2 | Self::OddSpaces | Self::WindowsOnly)
    }
}

impl Say for WarningKind {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::JavaMain => lang.title_java_main(),
            Self::WindowsOnly => lang.title_windows_only(),
            Self::Python2 => lang.title_python_2(),
            Self::CompilerWarning => lang.title_compiler_warning(),
            Self::UndefinedBehaviour => lang.title_undefined_behaviour(),
            Self::OddSpaces => lang.title_odd_spaces(),
            Self::OldCompiler => lang.title_old_compiler(),
        }
    }
}

messages! {
    title_java_main() { en: "java-main", ko: "Main 클래스" }
    title_windows_only() { en: "windows-only", ko: "Windows 전용 기능" }
    title_python_2() { en: "python-2", ko: "Python 2 코드" }
    title_compiler_warning() { en: "compiler-warning", ko: "컴파일러 경고" }
    title_undefined_behaviour() { en: "undefined-behaviour", ko: "정의되지 않은 동작" }
    title_odd_spaces() { en: "odd-spaces", ko: "특수한 공백 문자" }
    title_old_compiler() { en: "old-compiler", ko: "오래된 컴파일러" }
}
