//! From a source file to something that can be run.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::language::{Kind, LANGUAGES, Language, Neighbours};
use super::runner::{Launch, Place, Workshop};
use super::staging::{MAX_SOURCE_BYTES, Stage, Text};
use super::warnings;
use crate::check::Warning;
use crate::check::program::{Ending, Limits};
use crate::language::Lang;
use crate::trouble::{Context, Result, TroubleKind, quoted, refuse};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), output_bytes: 8 << 20 };
const BUILD_MEMORY_BYTES: u64 = 4 << 30;
/// Prints the real interpreter, past any launcher or shim, and the names of its own modules.
const ASK_PYTHON: &str = "import json, sys; assert sys.version_info > (3,); \
    print(json.dumps([sys.executable, *getattr(sys, 'stdlib_module_names', ())]))";

/// The sites that differ in how they build and run a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Baekjoon,
    Kattis,
    /// Like Kattis, they take any Java class.
    Lenient,
    Other,
}

impl Site {
    pub fn of(judge: &str) -> Self {
        match judge.split('-').next() {
            Some("baekjoon") => Self::Baekjoon,
            Some("kattis") => Self::Kattis,
            Some("codechef" | "codejam") => Self::Lenient,
            _ => Self::Other,
        }
    }

    pub fn runs_java_main(self) -> bool {
        matches!(self, Self::Baekjoon | Self::Other)
    }
}

pub struct Source<'a> {
    path: &'a Path,
    language: &'static Language,
    text: Text,
}

pub enum Build {
    /// With the compiler's warnings, if it had any.
    Ready(Launch, Option<String>),
    /// What the compiler said.
    Failed(String),
}

impl<'a> Source<'a> {
    pub fn read(path: &'a Path) -> Result<Self> {
        let cannot_read = |lang: Lang| lang.cannot_read(quoted(path));
        let metadata = fs::metadata(path).context(cannot_read)?;
        match Language::of(path) {
            _ if !metadata.is_file() => refuse(|lang| lang.not_a_file(quoted(path))),
            None => {
                let known: Vec<_> =
                    LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect();
                refuse(|lang| lang.unknown_extension(quoted(path), known.join(", ")))
            }
            _ if metadata.len() > MAX_SOURCE_BYTES => {
                refuse(|lang| lang.source_too_long(quoted(path), MAX_SOURCE_BYTES >> 20))
            }
            Some(language) => Ok(Self {
                path,
                language,
                text: Text::new(fs::read(path).context(cannot_read)?, language),
            }),
        }
    }

    pub fn warnings(&self, site: Site) -> Vec<Warning> {
        Vec::from_iter(warnings::of(&self.text.code, self.language.kind, site))
    }

    pub fn build(&self, workshop: &Workshop, site: Site) -> Result<Build> {
        for tool in self.language.tools {
            let name = format!("Main.{}", self.language.extensions[0]);
            let (classes, reserved) = Default::default();
            let mut job =
                Job { source: self, workshop, site, tool: tool.into(), name, classes, reserved };
            match job.build() {
                Ok(Some(build)) => return Ok(build),
                Err(trouble) if trouble.kind != TroubleKind::NotFound => return Err(trouble),
                Ok(None) | Err(_) => workshop.check_room()?,
            }
        }
        refuse(|lang| lang.no_tool(self.language.tools.join(" or "), self.language.install))
    }
}

/// One try with one tool.
struct Job<'a> {
    source: &'a Source<'a>,
    workshop: &'a Workshop<'a>,
    site: Site,
    tool: OsString,
    /// Of the copy that is built.
    name: String,
    /// Other files to compile with it.
    classes: Vec<PathBuf>,
    reserved: Vec<String>,
}

/// What the compiler said, when it succeeded or when it failed.
type Compiled = Result<String, String>;

impl Job<'_> {
    /// Gives nothing if the tool does not work.
    fn build(&mut self) -> Result<Option<Build>> {
        let Source { language, text, .. } = self.source;
        if language.kind == Kind::Python && !self.find_python()? {
            return Ok(None);
        }
        self.prepare().context(Lang::cannot_use_temporary)?;
        let mut compiled = self.compile_under_any_name()?;
        if compiled.is_err() && matches!(language.neighbours, Neighbours::Classes) {
            self.classes = self.copy_neighbours().context(Lang::cannot_use_temporary)?;
            if !self.classes.is_empty() {
                compiled = self.compile(&text.bytes)?;
            }
        }
        let mut launch = self.launch(Vec::new(), Place::Afresh);
        let said = match compiled {
            Ok(said) => launch.renamed(said),
            Err(said) => {
                self.workshop.check_room()?;
                if said.contains(&Lang::En.disk_is_full())
                    && !text.code.contains(&Lang::En.disk_is_full())
                {
                    return refuse(Lang::disk_is_full).context(Lang::cannot_use_temporary);
                }
                self.classes.clear();
                let is_at_fault = self.compile(language.trivial.as_bytes())?.is_ok();
                return Ok(is_at_fault.then(|| Build::Failed(launch.renamed(said))));
            }
        };
        let main = if language.kind == Kind::Java {
            main_class(&self.out())?
        } else {
            Some(String::new())
        };
        let Some(main) = main else {
            return Ok(Some(Build::Failed(
                "no class has `public static void main(String[] args)`".into(),
            )));
        };
        launch.words = self.words(&language.run.replace("{MAIN}", &main));
        Ok(Some(Build::Ready(
            launch,
            Some(said).filter(|said| said.to_lowercase().contains("warning")),
        )))
    }

    /// A stub, such as the Microsoft Store's, names no interpreter.
    fn find_python(&mut self) -> Result<bool> {
        // It is asked here, since a version manager goes by the user's folder.
        let launch =
            Launch::command(&[self.tool.clone(), "-I".into(), "-c".into(), ASK_PYTHON.into()]);
        let limits = Limits { time: Duration::from_secs(5), ..BUILD_LIMITS };
        let run = self.workshop.run(&launch, "", limits, BUILD_MEMORY_BYTES)?;
        self.reserved = serde_json::from_str(&run.stdout).unwrap_or_default();
        self.tool = self.reserved.first().cloned().unwrap_or_default().into();
        Ok(run.ending == Ending::Success && Path::new(&self.tool).exists())
    }

    fn stage(&self) -> Stage<'_> {
        let from = self.source.path.parent().unwrap_or(Path::new(""));
        Stage {
            language: self.source.language,
            from,
            root: self.workshop.folder(),
            reserved: &self.reserved,
        }
    }

    fn out(&self) -> PathBuf {
        self.workshop.folder().join("built")
    }

    fn copy_neighbours(&self) -> io::Result<Vec<PathBuf>> {
        self.stage().copy_neighbours(
            &self.source.text.code,
            self.source.path.file_name().unwrap_or_default().as_ref(),
        )
    }

    fn prepare(&self) -> io::Result<()> {
        let (out, language) = (self.out(), self.source.language);
        fs::create_dir_all(out.join("bits"))?;
        fs::write(out.join("bits/stdc++.h"), include_str!("support/stdc++.h"))?;
        fs::write(out.join("streams.cjs"), include_str!("support/streams.cjs"))?;
        // Node looks upward for this file, and must not find someone else's.
        fs::write(self.workshop.folder().join("package.json"), r#"{"type":"commonjs"}"#)?;
        self.stage().write(self.name.as_ref(), b"")?;
        if matches!(language.neighbours, Neighbours::Classes) {
            Ok(())
        } else {
            self.copy_neighbours().map(drop)
        }
    }

    /// Java wants a file named after its public class, and Node a module to be named as one.
    fn compile_under_any_name(&mut self) -> Result<Compiled> {
        let Source { path, language, text } = self.source;
        let is_module =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mjs"));
        let compiled = if is_module { Err(String::new()) } else { self.compile(&text.bytes)? };
        let wanted = match (&compiled, language.kind) {
            (Err(said), Kind::Java) => {
                let name = said
                    .lines()
                    .find_map(|line| line.split_once("should be declared in a file named "));
                name.and_then(|(_, name)| Path::new(name.trim()).file_name()?.to_str())
            }
            (Err(said), Kind::JavaScript) if is_module || said.contains("module") => {
                fs::write(self.workshop.folder().join("package.json"), r#"{"type":"module"}"#)?;
                Some("Main.mjs")
            }
            _ => None,
        };
        let Some(wanted) = wanted else { return Ok(compiled) };
        self.name = wanted.into();
        self.compile(&text.bytes)
    }

    /// Of several failures, the shortest comes from the standard that the source was nearest to.
    fn compile(&self, bytes: &[u8]) -> Result<Compiled> {
        self.stage().write(self.name.as_ref(), bytes).context(Lang::cannot_use_temporary)?;
        let mut failures = Vec::new();
        for arguments in self.source.language.builds {
            let launch = self.launch(
                self.words(&format!("{{TOOL}} {arguments}")),
                Place::In(self.stage().folder()),
            );
            let run = self.workshop.run(&launch, "", BUILD_LIMITS, BUILD_MEMORY_BYTES)?;
            match run.ending {
                Ending::Success => return Ok(Ok(run.stdout + &run.stderr)),
                ending if ending.is_costly() => {
                    return Ok(Err("the compiler ran out of time or memory".into()));
                }
                _ => failures.push(run.stdout + &run.stderr),
            }
        }
        Ok(Err(failures.into_iter().min_by_key(String::len).unwrap_or_default()))
    }

    fn launch(&self, words: Vec<OsString>, place: Place) -> Launch {
        let own = self.source.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let folder = format!("{}{MAIN_SEPARATOR}", self.stage().folder().display());
        Launch { words, place, renames: vec![(folder, String::new()), (self.name.clone(), own)] }
    }

    /// A command of the table, with its words in braces filled in.
    fn words(&self, command: &str) -> Vec<OsString> {
        let (heap, is_baekjoon) =
            (2 * self.workshop.memory_mib.max(32), self.site == Site::Baekjoon);
        // A small nursery keeps a runtime from filling memory with garbage before it collects any.
        let jvm = format!(
            "-Xss512m -Xms32m -Xmn16m -Xmx{heap}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8"
        );
        let defines = if is_baekjoon { "-DONLINE_JUDGE=1 -DBOJ=1" } else { "-DONLINE_JUDGE=1" };
        let stack = if cfg!(windows) {
            format!("-Wl,--stack,{}", self.workshop.stack_bytes())
        } else {
            String::new()
        };
        let command = command
            .replace("{JVM}", &format!("{jvm} {defines}"))
            .replace("{DEFINES}", defines)
            .replace("{C}", if self.site == Site::Kattis { "gnu17" } else { "gnu11" })
            .replace("{STACK}", &stack)
            // In KiB. On Windows node.exe fixes its own at 8 MiB, and fails at once if told of more.
            .replace("{NODE_STACK}", if cfg!(windows) { "7000" } else { "65536" })
            .replace("{HEAP}", &heap.to_string())
            .replace("{EXE}", std::env::consts::EXE_SUFFIX);
        let fill = |word: &str| match (word, word.split_once("{OUT}")) {
            ("{TOOL}", _) => vec![self.tool.clone()],
            ("{SOURCE}", _) => vec![self.name.clone().into()],
            ("{PATH}", _) => vec![self.stage().folder().join(&self.name).into()],
            ("{CLASSES}", _) => self.classes.iter().map(OsString::from).collect(),
            (_, Some((before, after))) => {
                vec![[before.as_ref(), self.out().as_os_str(), after.as_ref()].join("".as_ref())]
            }
            (_, None) => vec![word.into()],
        };
        command.split_whitespace().flat_map(fill).collect()
    }
}

/// The full name of a compiled class that has a `main` method: `Main` if that has one.
fn main_class(folder: &Path) -> io::Result<Option<String>> {
    // A class file's constants hold the name of each method and its signature.
    let has_main = |class: &[u8]| {
        [&b"\x00\x04main"[..], b"([Ljava/lang/String;)V"]
            .iter()
            .all(|text| memchr::memmem::find(class, text).is_some())
    };
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            found.extend(main_class(&path)?.map(|class| format!("{name}.{class}")));
        } else if has_main(&fs::read(&path)?) {
            found.push(name);
        }
    }
    Ok(found.into_iter().min_by_key(|name| (name != "Main", name.clone())))
}
