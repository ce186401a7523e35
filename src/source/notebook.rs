//! A Jupyter notebook as one Python program.

use serde::Deserialize;
use serde_json::Value;

use super::code::{Code, pattern};
use super::dialect::{PYTHON_INPUT, syntax};
use crate::error::{Result, refuse_submission};
use crate::excerpt::Excerpt;
use crate::language::messages;
use crate::problem::values::SourceLanguage;

#[derive(Debug, Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Debug, Deserialize)]
struct Cell {
    cell_type: String,
    source: CellText,
}

/// The format allows both.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// After any other `%%`, the rest of the cell is not run as Python.
const MAGIC_AROUND_PYTHON: [&str; 5] = ["time", "timeit", "capture", "prun", "debug"];

/// A cell that is saved as a file, with the file's name and its text as groups.
const WRITES_A_FILE: &str = r#"(?s)\A\s*%%(?:write)?file[ \t]+["']?([^\n"']*[^\s"'])[^\n]*\n(.*)"#;

/// What IPython takes for its own at the start of a statement: an escape, a question about a name,
/// or a common command without its `%`.
const MAGIC: &str =
    r"^\s*(?:[!%?]|[\w.]+\?+\s*$|(?:pip|conda|cd|ls|cat|mkdir)\s+[\w'./~]|(?:ls|pwd)\s*$)";
/// A name that is given what a command prints.
const ASSIGNED_MAGIC: &str = r"^(\s*[\w.]+\s*=\s*)[!%]";

/// IPython has this function built in. What it shows is no part of a program's output.
const DISPLAY: &str = "def display(*shown, **options): pass\n";

#[derive(Debug)]
pub struct NotebookCode {
    pub text: String,
    pub cells_that_read: usize,
}

/// The code cells in order, without what only Jupyter understands.
pub fn program(json: &str) -> Result<NotebookCode> {
    let notebook: Notebook = serde_json::from_slice(json.as_bytes())
        .or_else(|error| refuse_submission(|lang| lang.not_a_notebook(&error)))?;
    let kernel = ["/kernelspec/language", "/language_info/name"]
        .into_iter()
        .find_map(|key| notebook.metadata.pointer(key)?.as_str());
    if let Some(language) = kernel.filter(|language| !language.to_lowercase().starts_with("python"))
    {
        return refuse_submission(|lang| lang.notebook_of_another_language(Excerpt::new(language)));
    }
    let mut program = NotebookCode { text: String::new(), cells_that_read: 0 };
    let mut written = None;
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        let cell_magic =
            text.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
        if let Some(found) = pattern(WRITES_A_FILE).captures(&text)
            && SourceLanguage::of_file(&found[1]).is_some()
        {
            written = Some((found[1].to_owned(), found[2].to_owned()));
        }
        if cell_magic.is_some_and(|name| !MAGIC_AROUND_PYTHON.contains(&name)) {
            continue;
        }
        let text = without_magic(&text);
        program.cells_that_read += usize::from(code_of(&text).has(PYTHON_INPUT));
        program.text += &text;
    }
    // Colab users write their program to a file, and then run that with a shell command.
    if let (Some((name, text)), 0) = (written, program.cells_that_read) {
        if SourceLanguage::of_file(&name) != Some(SourceLanguage::Python) {
            return refuse_submission(|lang| lang.program_is_in_a_cell(Excerpt::new(&name)));
        }
        return Ok(NotebookCode { text, cells_that_read: 1 });
    }
    if code_of(&program.text).has(r"(?:^|[^.\w])display\s*\(") {
        program.text.insert_str(0, DISPLAY);
    }
    Ok(program)
}

fn code_of(text: &str) -> Code {
    Code::new(text, &syntax(SourceLanguage::Python))
}

/// Within brackets, a string or a continued line, `%` and `!=` are Python's own.
fn without_magic(cell: &str) -> String {
    let (code, magic, assigned) = (code_of(cell), pattern(MAGIC), pattern(ASSIGNED_MAGIC));
    let is_python = pattern(r"^\s*\w+\s+(?:if|in|is|and|or|not)\b");
    let (mut text, mut depth, mut is_continued) = (String::new(), 0, false);
    for (line, bare) in cell.lines().zip(code.bare.lines().chain(std::iter::repeat(""))) {
        let starts_a_statement = depth <= 0 && !is_continued;
        if starts_a_statement && magic.is_match(bare) && !is_python.is_match(bare) {
            text += &in_place_of_magic(line);
        } else if let Some(found) = assigned.captures(bare).filter(|_| starts_a_statement) {
            text += &format!("{}[]\n", &found[1]);
        } else {
            depth += bare.matches(['(', '[', '{']).count() as isize
                - bare.matches([')', ']', '}']).count() as isize;
            is_continued = bare.ends_with('\\');
            text += &format!("{line}\n");
        }
    }
    text
}

fn in_place_of_magic(line: &str) -> String {
    let (indent, magic) = line.split_at(line.len() - line.trim_start().len());
    match magic.strip_prefix("%time ") {
        Some(statement) => format!("{indent}{}\n", statement.trim_start()),
        None if indent.is_empty() => "\n".into(),
        // An indented one may be all that its block holds.
        None => format!("{indent}pass\n"),
    }
}

messages! {
    program_is_in_a_cell(name) {
        en: "the notebook only writes its program to {name}; submit that file instead",
        ko: "노트북이 프로그램을 {name} 파일로 저장하기만 합니다. 그 파일을 제출해야 합니다"
    }
    not_a_notebook(why) { en: "the notebook is damaged ({why}); save it again", ko: "노트북 파일이 손상되었습니다({why}). 다시 저장해야 합니다" }
    notebook_of_another_language(language) {
        en: "the notebook is in {language}, not Python; save its code as a source file",
        ko: "Python이 아니라 {language} 노트북입니다. 코드를 소스 파일로 저장해야 합니다"
    }
}
