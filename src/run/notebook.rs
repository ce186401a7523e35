//! A Jupyter notebook as one Python program.

use serde::Deserialize;
use serde_json::Value;

use super::code::{Code, Syntax};
use crate::excerpt::Excerpt;
use crate::language::messages;
use crate::trouble::{Result, hand_back};

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellText,
}

/// The format allows both.
#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// The code cells in order, without the lines that only Jupyter understands.
pub fn program(json: &str, python: &Syntax) -> Result<String> {
    let notebook: Notebook = serde_json::from_str(json)
        .or_else(|error| hand_back(|lang| lang.not_a_notebook(&error)))?;
    let kernel = ["/kernelspec/language", "/language_info/name"]
        .into_iter()
        .find_map(|key| notebook.metadata.pointer(key)?.as_str());
    if let Some(language) = kernel.filter(|language| !language.to_lowercase().starts_with("python"))
    {
        return hand_back(|lang| lang.notebook_of_another_language(Excerpt::new(language)));
    }
    let mut program = String::new();
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        program += &without_magic(&text, python);
    }
    Ok(program)
}

/// Within brackets, a string or a continued line, `%` and `!=` are Python's own.
fn without_magic(cell: &str, python: &Syntax) -> String {
    let code = Code::new(cell, python);
    let (mut text, mut depth, mut is_continued) = (String::new(), 0, false);
    for (line, bare) in cell.lines().zip(code.bare.lines().chain(std::iter::repeat(""))) {
        if depth <= 0 && !is_continued && bare.trim_start().starts_with(['!', '%']) {
            // An indented one may be all that its block holds.
            let indent = &line[..line.len() - line.trim_start().len()];
            text += &if indent.is_empty() { "\n".into() } else { format!("{indent}pass\n") };
            continue;
        }
        depth += bare.matches(['(', '[', '{']).count() as isize
            - bare.matches([')', ']', '}']).count() as isize;
        is_continued = bare.ends_with('\\');
        text += &format!("{line}\n");
    }
    text
}

messages! {
    not_a_notebook(why) { en: "the notebook is damaged ({why}); save it again", ko: "노트북 파일이 손상되었습니다({why}). 다시 저장해야 합니다" }
    notebook_of_another_language(language) {
        en: "the notebook is in {language}, not Python; save its code as a source file",
        ko: "Python이 아니라 {language} 노트북입니다. 코드를 소스 파일로 저장해야 합니다"
    }
}
