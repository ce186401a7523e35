//! One row of a roster.

use std::collections::HashSet;

use super::headings;
use crate::class::table::cells::id_as_typed;
use crate::class::table::row::TableRow;
use crate::error::{Context, Error, Result};
use crate::excerpt::Excerpt;
use crate::language::messages;

#[derive(Clone, Debug, Default)]
pub struct Person {
    /// The name may be empty if there is an id.
    pub name: String,
    pub id: Option<String>,
    /// User names and e-mail addresses.
    pub aliases: Vec<String>,
    /// The person's group, if the roster is the worksheet of a group assignment in Moodle.
    pub group: Option<String>,
    pub row: TableRow,
    /// In a roster with identifiers, a row that has none may be `Average` or `Points`.
    pub is_surely_a_student: bool,
}

impl Person {
    pub fn shown_name(&self) -> &str {
        self.id.as_ref().filter(|_| self.name.is_empty()).unwrap_or(&self.name)
    }

    pub fn identifiers(&self) -> impl Iterator<Item = &String> {
        self.id.iter().chain(&self.aliases)
    }
}

/// The columns of user names and of e-mail addresses. An address that rows share is nobody's own.
pub fn alias_columns(header: &TableRow, rows: &[TableRow]) -> Vec<usize> {
    let holds_own_addresses = |&column: &usize| {
        let addresses = rows.iter().map(|row| row.raw(column)).filter(|cell| is_an_address(cell));
        let addresses: Vec<&str> = addresses.collect();
        !addresses.is_empty() && HashSet::<&&str>::from_iter(&addresses).len() == addresses.len()
    };
    let mut columns: Vec<usize> = header.columns().filter(holds_own_addresses).collect();
    columns.extend(headings::OTHER_IDS.iter().filter_map(|heading| header.column(&[heading])));
    columns
}

fn is_an_address(cell: &str) -> bool {
    let cell = cell.trim();
    cell.find('@').is_some_and(|at| at > 0) && !cell.contains(char::is_whitespace)
}

pub fn aliases_in(row: &TableRow, columns: &[usize]) -> Vec<String> {
    let cells = columns.iter().map(|&column| identifier_in(row, Some(column)));
    cells.filter(|alias| alias.contains(char::is_alphanumeric)).collect()
}

/// Brightspace puts `#` before each identifier.
fn identifier_in(row: &TableRow, column: Option<usize>) -> String {
    row.cell(column).trim_start_matches('#').into()
}

pub fn id_in(row: &TableRow, column: Option<usize>) -> Result<Option<String>> {
    let cell = identifier_in(row, column);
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
