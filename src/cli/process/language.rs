//! How the judges build and run each language. A new one is one row.

use std::path::Path;

/// In a command, `{TOOL}` is the tool that was found and `{OUT}` the folder for what is built.
/// build.rs fills in the other words in braces.
pub struct Language {
    /// The first is that of the copy that is built, which is named `Main` as at a judge.
    pub extensions: &'static [&'static str],
    pub kind: Kind,
    /// The compilers or interpreters to look for, in order.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    /// The tool's arguments to compile the file or check its syntax. Each is tried until one works.
    pub builds: &'static [&'static str],
    pub run: &'static str,
    /// A program that any working tool builds. If that fails too, the fault is not the student's.
    pub trivial: &'static str,
    pub neighbours: Neighbours,
}

/// The languages that need something done beyond their row.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    CLike,
    Python,
    Java,
    JavaScript,
    Plain,
}

/// How a source names other files.
#[derive(Clone, Copy)]
pub enum Neighbours {
    /// The first group of this pattern is a path, which may lack one of these endings.
    Paths(&'static str, &'static [&'static str]),
    /// The first group holds dotted names.
    Modules(&'static str, &'static [&'static str]),
    /// Any word may name a class. Such files are added only if the source does not build alone.
    Classes,
}

const INCLUDES: Neighbours = Neighbours::Paths(r#"#\s*include\s*"([^"]+)""#, &[""]);
const NATIVE: &str = "{OUT}/Main{EXE}";

pub const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["c"],
        kind: Kind::CLike,
        tools: &["cc", "gcc", "clang"],
        install: "a C compiler, such as gcc or clang",
        builds: &["-O2 -Wall -std={C} {DEFINES} {SOURCE} -o {OUT}/Main{EXE} -lm {STACK}"],
        run: NATIVE,
        trivial: "int main(void) { return 0; }",
        neighbours: INCLUDES,
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        kind: Kind::CLike,
        tools: &["g++", "clang++", "c++"],
        install: "a C++ compiler, such as g++ or clang++",
        // g++ 9 knows C++20 only as 2a.
        builds: &[
            "-O2 -Wall -std=gnu++17 {DEFINES} -idirafter {OUT} {SOURCE} -o {OUT}/Main{EXE} {STACK}",
            "-O2 -Wall -std=gnu++2a {DEFINES} -idirafter {OUT} {SOURCE} -o {OUT}/Main{EXE} {STACK}",
        ],
        run: NATIVE,
        trivial: "#include <cstdio>\nint main() {}",
        neighbours: INCLUDES,
    },
    Language {
        extensions: &["py"],
        kind: Kind::Python,
        tools: &["python3", "python", "py", "pypy3"],
        install: "Python 3",
        builds: &["-I -X pycache_prefix={OUT} -m py_compile {SOURCE}"],
        run: "{TOOL} -B -W ignore {PATH}",
        trivial: "",
        neighbours: Neighbours::Modules(
            r"(?m)(?:^|[;:])\s*(?:from|import)\s([^\n;#]*)",
            &[".py", "/__init__.py"],
        ),
    },
    Language {
        extensions: &["java"],
        kind: Kind::Java,
        tools: &["javac"],
        install: "a Java development kit (JDK)",
        builds: &[
            "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en -encoding UTF-8 -cp {OUT} -d {OUT} {SOURCE} {CLASSES}",
        ],
        run: "java {JVM} -cp {OUT} {MAIN}",
        trivial: "class Main {}",
        neighbours: Neighbours::Classes,
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        kind: Kind::JavaScript,
        tools: &["node", "nodejs"],
        install: "Node.js",
        builds: &["--check {SOURCE}"],
        run: "{TOOL} --stack-size={NODE_STACK} --max-semi-space-size=4 --max-old-space-size={HEAP} -r {OUT}/streams.cjs {PATH}",
        trivial: "",
        neighbours: Neighbours::Paths(
            r#"\b(?:require|import|from)\s*\(?\s*["'`](\.[^"'`]*)"#,
            &["", ".js", ".cjs", ".json", "/index.js"],
        ),
    },
    Language {
        extensions: &["rs"],
        kind: Kind::Plain,
        tools: &["rustc"],
        install: "Rust (rustc)",
        builds: &[
            "-O --edition=2021 --crate-name=solution {SOURCE} -o {OUT}/Main{EXE}",
            "-O --edition=2024 --crate-name=solution {SOURCE} -o {OUT}/Main{EXE}",
        ],
        run: NATIVE,
        trivial: "fn main() {}",
        neighbours: Neighbours::Modules(r"\bmod\s+(\w+)\s*;", &[".rs", "/mod.rs"]),
    },
    Language {
        extensions: &["go"],
        kind: Kind::Plain,
        tools: &["go"],
        install: "Go",
        builds: &["build -o {OUT}/Main{EXE} {SOURCE} {CLASSES}"],
        run: NATIVE,
        trivial: "package main\nfunc main() {}",
        neighbours: Neighbours::Classes,
    },
    Language {
        extensions: &["kt"],
        kind: Kind::Plain,
        tools: &["kotlinc-jvm", "kotlinc", "kotlinc.bat"],
        install: "Kotlin (kotlinc)",
        builds: &[
            "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -include-runtime -d {OUT}/Main.jar {SOURCE} {CLASSES}",
        ],
        run: "java {JVM} -jar {OUT}/Main.jar",
        trivial: "fun main() {}",
        neighbours: Neighbours::Classes,
    },
    Language {
        extensions: &["cs"],
        kind: Kind::Plain,
        tools: &["mcs", "csc"],
        install: "a C# compiler (Mono's mcs, or csc)",
        builds: &[
            "-optimize -codepage:65001 -define:ONLINE_JUDGE -r:System.Numerics.dll -out:{OUT}/Main.exe {SOURCE} {CLASSES}",
        ],
        run: if cfg!(windows) { "{OUT}/Main.exe" } else { "mono {OUT}/Main.exe" },
        trivial: "class P { static void Main() {} }",
        neighbours: Neighbours::Classes,
    },
    Language {
        extensions: &["pas", "pp"],
        kind: Kind::Plain,
        tools: &["fpc"],
        install: "Free Pascal (fpc)",
        builds: &["-O2 -l- -v0ew -Cs67000000 -dONLINE_JUDGE -FE{OUT} {SOURCE}"],
        run: NATIVE,
        trivial: "begin end.",
        neighbours: Neighbours::Modules(r"(?i)\buses\s([^;]*)", &[".pas", ".pp"]),
    },
];

impl Language {
    /// Letter case counts only where it tells two languages apart.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| {
            LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
        };
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }
}
