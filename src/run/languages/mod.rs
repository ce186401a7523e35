//! A file for each language, which holds all that is particular to it.

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
pub mod job;
mod jvm;
mod kotlin;
pub mod language;
mod native;
mod native_warnings;
mod pascal;
mod precompiled;
mod python;
mod rust;

use crate::problem::values::SourceLanguage;
use language::Language;

pub fn of(language: SourceLanguage) -> &'static dyn Language {
    match language {
        SourceLanguage::C => &c::C,
        SourceLanguage::Cpp => &cpp::CPP,
        SourceLanguage::Python => &python::Python,
        SourceLanguage::Java => &java::Java,
        SourceLanguage::JavaScript => &javascript::JavaScript,
        SourceLanguage::Rust => &rust::Rust,
        SourceLanguage::Go => &go::Go,
        SourceLanguage::Kotlin => &kotlin::Kotlin,
        SourceLanguage::CSharp => &csharp::CSharp,
        SourceLanguage::Pascal => &pascal::Pascal,
    }
}

#[test]
fn only_code_is_warned_of() {
    use super::site::Site;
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
        ("a.java", "void main() {}", false),
    ] {
        let language = of(SourceLanguage::of_file(name).unwrap());
        let code =
            crate::source::Source::new(name, SourceLanguage::of_file(name).unwrap(), source.into())
                .code;
        assert_eq!(
            language
                .warning(
                    &code,
                    &Site::of(&crate::problem::Problem::new(Default::default()).unwrap())
                )
                .is_some(),
            is_warned,
            "{source}"
        );
    }
}
