//! One row of a roster.

use crate::class::table::cells::id_as_typed;
use crate::class::table::row::TableRow;
use crate::error::{Context, Error, Result};
use crate::excerpt::Excerpt;
use crate::language::messages;

#[derive(Clone, Debug)]
pub struct Person {
    /// The name may be empty if there is an id.
    pub name: String,
    pub id: Option<String>,
    /// The person's group, if the roster is the worksheet of a group assignment in Moodle.
    pub group: Option<String>,
    pub row: TableRow,
}

pub fn id_in(row: &TableRow, column: Option<usize>) -> Result<Option<String>> {
    let cell = row.cell(column);
    let id = id_as_typed(&cell).ok_or(Error::new(|lang| lang.id_is_rounded(Excerpt::new(&cell))));
    Ok(Some(id.context(row.place())?).filter(|id| !id.is_empty()))
}

/// The name that these columns hold together.
pub fn name_in(row: &TableRow, columns: &[usize]) -> String {
    let parts: Vec<String> = columns.iter().map(|&column| row.cell(column)).collect();
    parts.join(" ").trim().into()
}

messages! {
    id_is_rounded(id) {
        en: "the spreadsheet has rounded the id to {id}; format that column as text, or save the table as .xlsx",
        ko: "학번이 {id}처럼 반올림되었습니다. 그 열의 서식을 텍스트로 바꾸거나 .xlsx로 저장하세요"
    }
}
