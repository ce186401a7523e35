//! Java.

use std::fs;
use std::path::Path;

use memchr::memmem;
use walkdir::WalkDir;

use super::job::{Built, Compiled, Job};
use super::jvm::{self, Jvm};
use super::language::{Frame, Language, LanguageInfo, Toolchain, newer_feature};
use crate::error::Result;
use crate::language::{Lang, Message, messages};
use crate::run::runner::{Needs, Runner};
use crate::run::site::JavaClass;
use crate::run::site::Site;
use crate::run::tools::{split, words};
use crate::source::code::{Code, groups, pattern};
use crate::source::dialect::JAVA_MAIN;
use crate::source::warning::{Warning, WarningKind};

const INFO: LanguageInfo = LanguageInfo {
    tools: &["javac"],
    version_argument: "-J-version",
    install: "Java (JDK)",
    trivial: "class Main { public static void main(String[] words) {} }",
    error: r"(?m)^(?<file>[^\n]+?):(?<line>\d+): error: (?<cause>.*)",
};

/// From this version a `main` may stand outside any class, need not be static, and may take nothing.
const SHORT_MAIN: u32 = 25;
const FEATURES: [(&str, &str); 5] = [
    (r"\bvar\s+\w+\s*[=:]", "10"),
    (r"\bcase\b[^:;{}]*->", "14"),
    (r"\brecord\s+\w+\s*\(", "16"),
    (r"\bvoid\s+main\s*\(\s*\)", "25"),
    (r"(?:^|[^.\w])IO\.(?:print|readln)", "25"),
];

fn has_a_main_outside_any_class(code: &Code) -> bool {
    // A stray brace leaves a class's own `main` outside it too.
    let is_balanced = code.bare.matches('{').count() == code.bare.matches('}').count();
    is_balanced && pattern(JAVA_MAIN).is_match(&code.top_level())
}

#[derive(Debug)]
pub struct Java;

impl Language for Java {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    /// The kit that builds a program also runs it, since another `java` on the PATH may be older.
    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        let question = split("-J-XshowSettings:properties -J-version");
        let jvm =
            Jvm::behind([words![tool], split(jvm::FOR_A_COMPILER), question].concat(), runner)?;
        Ok(jvm.map(|jvm| Box::new(Jdk(jvm)) as Box<dyn Toolchain>))
    }

    fn warning(&self, code: &Code, site: &Site) -> Option<Warning> {
        let is_named_main =
            code.has(r"\b(?:class|interface|enum)\s+Main\b") || has_a_main_outside_any_class(code);
        let cannot_be_run = site.java_class == JavaClass::Main
            && (code.has(r"(?m)^\s*package\s") || !is_named_main);
        cannot_be_run.then(|| Warning::new(WarningKind::JavaMain, Lang::java_main))
    }

    fn frames(&self, stderr: &str) -> Vec<Frame> {
        jvm::frames(stderr)
    }

    fn option_for_short_runs(&self) -> Option<&'static str> {
        Some(jvm::QUICK_COMPILER_ONLY)
    }

    fn is_out_of_memory(&self, stderr: &str) -> bool {
        jvm::is_out_of_memory(stderr)
    }
}

#[derive(Debug)]
struct Jdk(Jvm);

impl Jdk {
    /// The full name of a compiled class that has a `main`: `preferred` if it can be, or else `Main`.
    fn main_class(&self, out: &Path, preferred: &str) -> Option<String> {
        // A class file's constants hold the name of each method and its signature.
        let has_main = |class: &[u8]| {
            let holds = |text: &[u8]| memmem::find(class, text).is_some();
            holds(b"\x00\x04main")
                && (holds(b"([Ljava/lang/String;)V") || self.0.version[..] >= [SHORT_MAIN][..])
        };
        let mut found = Vec::new();
        for entry in WalkDir::new(out).into_iter().flatten() {
            if fs::read(entry.path()).is_ok_and(|class| has_main(&class)) {
                let path = entry.path().strip_prefix(out).ok()?.with_extension("");
                found.push((
                    path.file_name()?.to_str()?.to_owned(),
                    path.to_str()?.replace(['/', '\\'], "."),
                ));
            }
        }
        let best = found
            .into_iter()
            .min_by_key(|(short, full)| (short != preferred, short != "Main", full.clone()));
        best.map(|(_, full)| full)
    }
}

impl Toolchain for Jdk {
    fn needs(&self) -> &Needs {
        &self.0.needs
    }

    fn helpers_to_compile(&self, helpers: Vec<String>) -> Vec<String> {
        helpers
    }

    /// The file must be named after its public class, which is also the one to run.
    fn build(&self, job: &Job) -> Result<Built> {
        let public = r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s<({/\\:.]+)";
        let class =
            groups(public, &job.code.top_level()).into_iter().next().unwrap_or("Main".into());
        let name = format!("{class}.java");
        job.write_main(&name)?;
        // The top of the packages, where javac finds a class that has a `main` of its own.
        let package = groups(r"\bpackage\s+([\w.]+)", &job.code.bare).pop().unwrap_or_default();
        let top = format!("./{}", "../".repeat(package.split_terminator('.').count()));
        let options = words![
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-sourcepath",
            top,
            "-cp",
            job.out,
            "-d",
            job.out
        ];
        let command =
            [words![self.0.tool("javac")], split(jvm::FOR_A_COMPILER), options, job.sources(&name)]
                .concat();
        let mut compiled = job.compile(command)?;
        let main = self.main_class(&job.out, &class);
        if matches!(compiled, Compiled::Built(_)) && main.is_none() {
            compiled = Compiled::Refused(Message::new(Lang::no_main_method));
        }
        Ok(Built::new(
            &name,
            compiled,
            [self.0.command(job), words!["-cp", job.out, main.unwrap_or_default()]].concat(),
        ))
    }

    fn too_old_for(&self, code: &Code, _: &str) -> Option<String> {
        if has_a_main_outside_any_class(code) && self.0.version[..] < [SHORT_MAIN][..] {
            return Some(format!("Java {SHORT_MAIN}"));
        }
        newer_feature(code, &FEATURES, &self.0.version, "Java")
    }
}

messages! {
    no_main_method() { en: "no class has `public static void main(String[] args)`", ko: "`public static void main(String[] args)`가 있는 클래스가 없습니다" }
    java_main() {
        en: "This judge runs `java Main`. Before you submit, name the class Main and remove any `package` line.",
        ko: "이 채점 사이트는 `java Main`으로 실행합니다. 제출하기 전에 클래스 이름을 Main으로 하고 `package` 줄을 지우세요."
    }
}
