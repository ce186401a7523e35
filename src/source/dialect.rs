//! What can be told of a source in each language without running a tool: where its comments and
//! strings are, and whether it is a program or a helper.

use super::code::{Code, Syntax, pattern};
use crate::problem::values::SourceLanguage;

/// Whether a file is a program by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standalone {
    Yes,
    /// The source does something when it is run, but reads no input.
    Perhaps,
    No,
}

/// The extensions of the headers of C and C++.
pub const HEADERS: [&str; 5] = ["h", "hpp", "hh", "hxx", "inc"];

const COMMENTS_OF_C: &str = r"//.*|/\*(?s:.*?)\*/";

pub fn syntax(language: SourceLanguage) -> Syntax {
    use SourceLanguage::{C, CSharp, Cpp, Go, Java, JavaScript, Kotlin, Pascal, Python, Rust};
    let (comments, strings) = match language {
        C | Cpp | CSharp | Go | Java | Kotlin => (
            COMMENTS_OF_C,
            r#""""(?s:.*?)"""|`[^`]*`|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#,
        ),
        JavaScript => (
            COMMENTS_OF_C,
            r#"`(?:\\(?s:.)|[^`\\])*`|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#,
        ),
        Rust => (COMMENTS_OF_C, r#""(?:\\(?s:.)|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#),
        Pascal => (r"//.*|\{[^}]*\}|\(\*(?s:.*?)\*\)", r"'[^'\n]*'"),
        Python => (
            "#.*",
            r#""""(?s:.*?)"""|'{3}(?s:.*?)'{3}|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#,
        ),
    };
    Syntax { comments, strings }
}

pub const JAVA_MAIN: &str = r"\bvoid\s+main\s*\(";
pub const PYTHON_INPUT: &str = r"\binput\b|\bstdin\b|\bopen\s*\(|\bfileinput\b|\bos\.read\b";

pub fn standalone(language: SourceLanguage, code: &Code) -> Standalone {
    let start = match language {
        SourceLanguage::Python => return python_standalone(code),
        SourceLanguage::JavaScript => return javascript_standalone(code),
        SourceLanguage::CSharp if has_top_level_statements(code) => return Standalone::Yes,
        SourceLanguage::CSharp => r"\bMain\s*\(",
        SourceLanguage::C | SourceLanguage::Cpp => r"\bmain\s*\(",
        SourceLanguage::Go => r"\bfunc\s+main\s*\(",
        SourceLanguage::Java => JAVA_MAIN,
        SourceLanguage::Kotlin => r"\bfun\s+main\s*\(",
        SourceLanguage::Pascal => {
            r"(?i)\A\s*(?:program|uses|var|const|type|function|procedure|begin)\b"
        }
        SourceLanguage::Rust => r"\bfn\s+main\s*\(",
    };
    if code.has(start) { Standalone::Yes } else { Standalone::No }
}

fn python_standalone(code: &Code) -> Standalone {
    /// A line at the margin that calls something, or opens a block that is no definition.
    const ACTS: &str = r"(?m)^(?:(?:if|while|for|try|with)\b|[\w.]+\(|[^\s@][^\n]*=[^\n]*\()";
    let statements = pattern(r"(?m)^(?:def|class|async)\b.*").replace_all(&code.bare, "");
    if !pattern(ACTS).is_match(&statements) {
        Standalone::No
    } else if code.has(PYTHON_INPUT) {
        Standalone::Yes
    } else {
        Standalone::Perhaps
    }
}

fn javascript_standalone(code: &Code) -> Standalone {
    let reads =
        pattern(r"\bstdin\b|\breadFile(?:Sync)?\b|\breadline\b").is_match(&code.with_strings);
    match (reads, code.has(r"\bexports?\b")) {
        (true, false) => Standalone::Yes,
        (false, true) => Standalone::No,
        _ => Standalone::Perhaps,
    }
}

/// Since C# 9 a program may be bare statements, before any class.
pub fn has_top_level_statements(code: &Code) -> bool {
    let preamble = pattern(r"(?m)^\s*#.*|\b(?:global\s+)?using\s+[\w. =]+;|\[[^\]]*\]")
        .replace_all(&code.bare, "");
    let declaration =
        r"\A\s*(?:\z|(?:\w+\s+)*(?:namespace|class|struct|enum|interface|record|delegate)\b)";
    !pattern(declaration).is_match(&preamble)
}
