//! C#, under .NET or else Mono.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::job::{Built, Job};
use super::language::{Language, LanguageInfo, Toolchain, newer_feature};
use crate::error::Result;
use crate::run::runner::{Needs, Runner, WorkingFolder};
use crate::run::tools::{
    ask, entries, executable, installation, settings_of, version, with_path, words,
};
use crate::source::code::{Code, groups};
use crate::source::dialect::has_top_level_statements;

const INFO: LanguageInfo = LanguageInfo {
    tools: &["dotnet", "mcs", "csc"],
    version_argument: "--version",
    install: ".NET SDK / Mono",
    trivial: "class P { static void Main() {} }",
    error: r"(?m)^(?<file>[^\n(]+)\((?<line>\d+),\d+\): error (?<cause>.*)",
};

const NAME: &str = "Main.cs";
/// The namespaces that a new console project uses, which is what a student's editor builds.
const IMPLICIT_USINGS: [&str; 6] = [
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Threading",
    "System.Threading.Tasks",
];
/// The last version of the language that Mono's compiler knows.
const MONO_VERSION: [u32; 1] = [7];
const FEATURES: [(&str, &str); 5] = [
    (r"\)!\s*[.;),]", "8"),
    (r"\bswitch\s*\{", "8"),
    (r"=\s*new\s*\(", "9"),
    (r"\bis\s+not\b", "9"),
    (r"\bnamespace\s+[\w.]+\s*;", "10"),
];

fn options(job: &Job, program: &Path) -> Vec<OsString> {
    let mut words = words!["-optimize", "-codepage:65001", with_path("-out:", program)];
    words.extend(job.site.defines.iter().map(|name| format!("-define:{name}").into()));
    words
}

#[derive(Debug)]
pub struct CSharp;

impl Language for CSharp {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn toolchain(&self, tool: &Path, runner: &Runner) -> Result<Option<Box<dyn Toolchain>>> {
        if tool.file_stem().is_some_and(|name| name == "dotnet") {
            return Ok(
                Dotnet::behind(tool, runner)?.map(|dotnet| Box::new(dotnet) as Box<dyn Toolchain>)
            );
        }
        let mut needs = Needs { upsetting: &["MONO_"], ..installation(tool) };
        needs.readable.extend(settings_of("mono"));
        needs.variables.push(("MONO_DISABLE_SHARED_AREA", "1".into()));
        let runtime = which::which("mono").unwrap_or_default();
        Ok(Some(Box::new(Mono { tool: tool.into(), runtime, needs })))
    }
}

/// .NET's compiler is called directly, since `dotnet build` starts servers and may fetch packages.
#[derive(Debug)]
struct Dotnet {
    dotnet: PathBuf,
    compiler: PathBuf,
    libraries: Vec<PathBuf>,
    runtime: String,
    needs: Needs,
}

impl Dotnet {
    fn behind(tool: &Path, runner: &Runner) -> Result<Option<Self>> {
        let Some(run) = ask(runner, words![tool, "--list-sdks"], WorkingFolder::Empty)? else {
            return Ok(None);
        };
        let Some(sdks) = groups(r"\[(.*)\]", &run.stdout).pop().map(PathBuf::from) else {
            return Ok(None);
        };
        let newest = |folder: &Path| {
            let versions = entries(folder, |name| name.starts_with(|c: char| c.is_ascii_digit()));
            versions
                .into_iter()
                .max_by_key(|path| version(&path.file_name().unwrap_or_default().to_string_lossy()))
        };
        let (Some(root), Some(sdk)) = (sdks.parent(), newest(&sdks)) else { return Ok(None) };
        let Some(runtime) = newest(&root.join("shared/Microsoft.NETCore.App")) else {
            return Ok(None);
        };
        let is_a_library = |name: &str| {
            name.starts_with("System.") && name.ends_with(".dll") && !name.ends_with(".Native.dll")
        };
        let dotnet = executable(root, "dotnet");
        let mut needs = Needs { upsetting: &["DOTNET_", "COMPlus_"], ..installation(&dotnet) };
        needs.readable.extend(["host", "sdk", "shared"].map(|part| root.join(part)));
        // The first two settings keep .NET from making a socket, and a file of terabytes that it
        // maps twice.
        let settings = [
            ("DOTNET_EnableDiagnostics", "0"),
            ("DOTNET_EnableWriteXorExecute", "0"),
            ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
            ("DOTNET_PROCESSOR_COUNT", "2"),
            // As for the JVM, a small nursery keeps garbage from filling memory. This is 16 MiB.
            ("DOTNET_GCgen0size", "1000000"),
        ];
        needs.variables.extend(settings.map(|(name, value)| (name, value.into())));
        Ok(Some(Self {
            dotnet,
            compiler: sdk.join("Roslyn/bincore/csc.dll"),
            libraries: entries(&runtime, is_a_library),
            runtime: runtime.file_name().unwrap_or_default().to_string_lossy().into(),
            needs,
        }))
    }
}

impl Toolchain for Dotnet {
    fn needs(&self) -> &Needs {
        &self.needs
    }

    fn helpers_to_compile(&self, helpers: Vec<String>) -> Vec<String> {
        helpers
    }

    fn build(&self, job: &Job) -> Result<Built> {
        job.write_main(NAME)?;
        let program = job.out.join("Main.dll");
        let settings = serde_json::json!({"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": self.runtime}}});
        job.write(job.out.join("Main.runtimeconfig.json"), settings.to_string())?;
        let usings = job.write(
            job.out.join("usings.cs"),
            IMPLICIT_USINGS.map(|name| format!("global using {name};\n")).concat(),
        )?;
        // The libraries are too many for one command line on Windows.
        let libraries: String = self
            .libraries
            .iter()
            .map(|library| format!("-r:\"{}\"\n", library.display()))
            .collect();
        let libraries = job.write(job.out.join("libraries.rsp"), libraries)?;
        let start = words![
            self.dotnet,
            self.compiler,
            "-nologo",
            "-noconfig",
            "-nullable:annotations",
            "-unsafe",
            with_path("@", &libraries)
        ];
        let command = [start, options(job, &program), job.sources(NAME), words![usings]].concat();
        Ok(Built::new(NAME, job.compile(command)?, words![self.dotnet, program]))
    }
}

/// Mono's compiler, or the one that comes with Windows.
#[derive(Debug)]
struct Mono {
    tool: PathBuf,
    runtime: PathBuf,
    needs: Needs,
}

impl Toolchain for Mono {
    fn needs(&self) -> &Needs {
        &self.needs
    }

    fn helpers_to_compile(&self, helpers: Vec<String>) -> Vec<String> {
        helpers
    }

    fn build(&self, job: &Job) -> Result<Built> {
        job.write_main(NAME)?;
        let program = job.out.join("Main.exe");
        let command = [
            words![self.tool, "-r:System.Numerics.dll"],
            options(job, &program),
            job.sources(NAME),
        ]
        .concat();
        let run = if cfg!(windows) { words![program] } else { words![self.runtime, program] };
        Ok(Built::new(NAME, job.compile(command)?, run))
    }

    fn too_old_for(&self, code: &Code, _: &str) -> Option<String> {
        let needs_implicit_usings =
            code.has(r"(?:^|[^.\w])Console\.") && !code.has(r"\busing\s+System\s*;");
        if has_top_level_statements(code) && needs_implicit_usings {
            return Some("C# 10".into());
        }
        newer_feature(code, &FEATURES, &MONO_VERSION, "C#")
            .or_else(|| has_top_level_statements(code).then(|| "C# 9".into()))
    }
}
