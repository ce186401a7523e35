//! What can be seen in a source that would trouble a judge.

use super::build::Site;
use super::language::Kind;
use super::staging::pattern;
use crate::check::Warning;

/// `code` has no comments.
pub fn of(code: &str, kind: Kind, site: Site) -> Option<Warning> {
    let bare = pattern(r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#).replace_all(code, "''");
    let has = |text: &str| pattern(text).is_match(&bare);
    match kind {
        Kind::Java if site.runs_java_main() => (has(r"(?m)^\s*package\s")
            || !has(r"\b(?:class|interface|enum)\s+Main\b"))
        .then_some(Warning::JavaMain),
        // A source that asks where it is, or defines the word itself, knows what it does.
        Kind::CLike if !has(r"WIN32|_WIN64|_MSC_VER") => {
            let words = pattern(
                r"\b(?:__int64|(?:[fs]?scanf|[fs]?printf|gets|strcpy|fopen|freopen)_s|windows\.h|conio\.h)\b",
            );
            let is_own = |word: &&str| {
                has(&format!(r"(?:#\s*define|using)\s+{word}\b|typedef[^;]*\b{word}\s*;"))
            };
            let word =
                words.find_iter(&bare).map(|found| found.as_str()).find(|word| !is_own(word));
            let in_text = || {
                pattern(r#"%I64[dux]|stdafx\.h|system\s*\(\s*"(?:pause|PAUSE|cls)"\s*\)"#)
                    .find(code)
            };
            word.or_else(|| Some(in_text()?.as_str())).map(|word| Warning::WindowsOnly(word.into()))
        }
        Kind::Python => {
            let calls = |name| {
                has(&format!(r"(?:^|[^.\w]){name}\s*\("))
                    && !has(&format!(r"def\s+{name}\b|\b{name}\s*="))
            };
            let prints = has(r"(?m)(?:^|[:;])[ \t]*print(?:[ \t]+\w|[ \t]*')");
            (prints || calls("raw_input") || calls("xrange")).then_some(Warning::Python2)
        }
        _ => None,
    }
}

#[test]
fn only_code_is_warned_of() {
    use super::{language::Language, staging::Text};
    for (name, source, is_warned) in [
        ("a.py", "print 'A wins'", true),
        ("a.py", "if a: print x", true),
        ("a.py", "n = raw_input()", true),
        ("a.py", "raw_input = input\nn = raw_input() # print x\nprint ('a: print b')", false),
        ("a.c", r#"scanf("%I64d", &a);"#, true),
        ("a.c", "scanf_s(f, &a);", true),
        ("a.c", "#define scanf_s scanf\nscanf_s(f, &a); // __int64", false),
        ("a.cpp", "#ifdef _WIN32\n__int64 a;\n#endif", false),
        ("a.java", "class Solution {} /* class Main */", true),
        ("a.java", "package a;\nclass Main {}", true),
        ("a.java", "// package a;\npublic class Main {}", false),
    ] {
        let language = Language::of(name.as_ref()).unwrap();
        let code = Text::new(source.into(), language).code;
        assert_eq!(of(&code, language.kind, Site::Baekjoon).is_some(), is_warned, "{source}");
    }
}
