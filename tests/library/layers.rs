//! The layers of the source are those of docs/source.md, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

/// The files that each file imports, by their paths from the root of the project.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn groups(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn read(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap()
}

fn files_in(folder: &str, extension: &str) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root().join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            files.extend(files_in(&path, extension));
        } else if path.ends_with(extension) {
            files.push(path);
        }
    }
    files
}

/// Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`.
fn paths_of(tree: &str) -> Vec<String> {
    static INNERMOST: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([\w:]*)\{([^{}]*)\}").unwrap());
    let mut tree: String = tree.split_whitespace().collect();
    while let Some(found) = INNERMOST.captures(&tree) {
        let items = found[2].split(',').filter(|item| !item.is_empty());
        let expanded: Vec<String> = items.map(|item| format!("{}{item}", &found[1])).collect();
        tree.replace_range(found.get(0).unwrap().range(), &expanded.join(","));
    }
    tree.split(',').map(String::from).collect()
}

fn module_of(file: &str) -> Vec<&str> {
    let parts = file.trim_end_matches(".rs").split('/').skip(1);
    parts.filter(|part| !["mod", "lib"].contains(part)).collect()
}

/// The file that defines what `path` names within `file`, behind any `pub use`.
fn resolve(file: &str, path: &str, files: &[String]) -> Option<String> {
    let file_of = |module: &[&str]| {
        let path = format!("src/{}", module.join("/"));
        let places = [format!("{path}.rs"), format!("{path}/mod.rs"), format!("{path}lib.rs")];
        files.iter().find(|file| places.contains(file))
    };
    let (mut module, mut is_ours) = (module_of(file), false);
    for part in path.split("::") {
        match part {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if file_of(&[&module[..], &[part]].concat()).is_some() => module.push(part),
            _ if !is_ours => return None,
            _ => {
                let home = file_of(&module)?;
                let exported = groups(r"(?m)^pub use ([^;]+);", &read(home));
                let mut exported = exported.iter().flat_map(|tree| paths_of(tree));
                return match exported.find(|path| path.ends_with(&format!("::{part}"))) {
                    Some(path) => resolve(home, &path, files),
                    None => Some(home.clone()),
                };
            }
        }
        is_ours = true;
    }
    file_of(&module).cloned()
}

/// Tests may import from anywhere, so they are left out.
fn rust_imports() -> Imports {
    let (files, mut imports) = (files_in("src", ".rs"), Imports::new());
    let is_a_test = |file: &&String| file.ends_with("/tests.rs") || file.ends_with("/testing.rs");
    let start_of_tests = Regex::new(r"(?m)^(mod tests \{|#\[test\])").unwrap();
    for file in files.iter().filter(|file| !is_a_test(file) && *file != "src/main.rs") {
        let text = read(file);
        let code = start_of_tests.split(&text).next().unwrap().lines();
        let is_code =
            |line: &&str| !line.trim_start().starts_with("//") && !line.starts_with("pub use");
        let code = Vec::from_iter(code.filter(is_code)).join("\n");
        let mut paths = groups(r"(?m)^\s*use ([^;]+);", &code);
        paths.extend(groups(r"[^:$\w](\w+(?:::\w+)+)[^:\w]", &code));
        let paths = paths.iter().flat_map(|tree| paths_of(tree));
        let others = paths.filter_map(|path| resolve(file, &path, &files));
        imports.insert(file.clone(), others.filter(|other| other != file).collect());
    }
    imports
}

fn typescript_imports() -> Imports {
    let mut imports = Imports::new();
    for file in files_in("web/src", ".ts") {
        let mut others = BTreeSet::new();
        for relative in groups(r#"(?:from|import) "(\.[^"?]*)""#, &read(&file)) {
            let mut path = PathBuf::from(&file);
            for part in format!("../{relative}").split('/').filter(|&part| part != ".") {
                if part == ".." {
                    path.pop();
                } else {
                    path.push(part);
                }
            }
            others.insert(format!("{}.ts", path.to_str().unwrap().replace('\\', "/")));
        }
        imports.insert(file, others);
    }
    imports
}

/// What is left once every file that cannot be part of a circle is taken away.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.values_mut().for_each(|others| others.retain(|other| before.contains_key(other)));
        imports.retain(|file, others| {
            !others.is_empty() && before.values().any(|it| it.contains(file))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let rust = rust_imports();
    assert!(rust["src/check/facts.rs"].contains("src/game/rules.rs"));
    assert!(circles(rust.clone()).is_empty(), "{:#?}", circles(rust));
    // The packaged crate has no page.
    if root().join("web/src").exists() {
        let typescript = typescript_imports();
        assert!(typescript["web/src/check/report.ts"].contains("web/src/dom.ts"));
        assert!(circles(typescript.clone()).is_empty(), "{:#?}", circles(typescript));
    }
}

#[test]
fn each_layer_imports_only_from_those_above_it_in_the_manual() {
    let manual = read("docs/source.md");
    let table = manual.split("| in `src/` |").nth(1).unwrap().split("\n\n").next().unwrap();
    let rows = groups(r"(?m)^\| (`[^|]*) \|", table);
    let layer = |file: &str| {
        let name = module_of(file)[0];
        let is_in = |row: &String| {
            row.contains(&format!("`{name}/`")) || row.contains(&format!("`{name}.rs`"))
        };
        rows.iter().position(is_in).unwrap_or_else(|| panic!("the table lacks {name}"))
    };
    let mut faults = Vec::new();
    for (file, others) in rust_imports().iter().filter(|(file, _)| *file != "src/lib.rs") {
        let later = others.iter().filter(|other| layer(other) > layer(file));
        faults.extend(later.map(|other| format!("{file} imports {other}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
