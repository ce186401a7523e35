//! Reads the rows of a `marks.csv` of any version, as text.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use strum::VariantArray;

use super::columns::{Column, EDITABLE, SUBTASK, subtask_heading};
use crate::class::table::cells::as_typed;
use crate::class::table::read::TableFile;
use crate::class::table::row::{Sheet, TableRow, heading_key};
use crate::error::{Context, Error, Result, quoted, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::source::code::pattern;

/// A row is the header if it has this many known headings, since the teacher may have deleted any.
const LEAST_HEADINGS: usize = 2;
/// Matches a fingerprint or a key among the cells of a row.
const CELLS_OF_ANOTHER_ROW: &str = r#"[,;\t]"?(?:w[0-9a-f]{8}|k[0-9a-f]{8}-r)|/p[0-9a-f]{20}"#;

#[derive(Debug)]
pub struct MarksRow {
    /// The number that a spreadsheet shows beside the row.
    pub number: usize,
    /// The table has no column for a cell that is not here.
    cells: HashMap<Column, String>,
    /// The cells of the subtasks' columns, by heading.
    pub subtasks: BTreeMap<String, String>,
    /// The cells of the teacher's own columns, by heading.
    pub notes: BTreeMap<String, String>,
}

impl MarksRow {
    pub fn get(&self, column: Column) -> Option<&str> {
        self.cells.get(&column).map(String::as_str)
    }

    pub fn cell(&self, column: Column) -> &str {
        self.get(column).unwrap_or_default()
    }

    pub fn is_filled_in(&self) -> bool {
        EDITABLE.iter().any(|(column, _)| !self.cell(*column).is_empty())
    }
}

/// `is_known` tells whether the class already has a column of the teacher's with some heading.
pub fn rows(file: &TableFile, is_known: impl Fn(&str) -> bool) -> Result<Vec<MarksRow>> {
    let found = file.read(|sheets| in_sheets(sheets, &is_known));
    found
        .and_then(|rows| rows.ok_or(Error::new(Lang::not_a_marks_table)))
        .context(|_| quoted(&file.name))
}

/// One error that lists each problem with its table and row.
pub fn listing(mut problems: Vec<(&str, usize, Error)>) -> Error {
    problems.sort_by_key(|&(table, number, _)| (table, number));
    Error::new(|lang| {
        let line = |(table, number, error): &(&str, usize, Error)| {
            format!("{}: {}: {}", quoted(table), lang.in_row(number), error.say(lang))
        };
        match &problems[..] {
            [only] => line(only),
            all => {
                lang.cells_need_fixing(all.len(), Vec::from_iter(all.iter().map(line)).join("\n  "))
            }
        }
    })
}

fn in_sheets(sheets: &[Sheet], is_known: &impl Fn(&str) -> bool) -> Result<Option<Vec<MarksRow>>> {
    let mut found = None;
    for Sheet { rows, .. } in sheets {
        let mut headers =
            rows.iter().enumerate().filter_map(|(top, row)| Some((top, Header::of(row)?)));
        let Some((top, mut header)) = headers.next() else { continue };
        let rows = &rows[top + 1..];
        header.find_own_columns(rows, is_known).context(header.row.place())?;
        let found = found.get_or_insert_with(Vec::new);
        for row in rows.iter().filter(|row| row.cells != header.row.cells) {
            found.push(header.read(row).context(row.place())?);
        }
    }
    Ok(found)
}

#[derive(Debug)]
struct Header<'a> {
    row: &'a TableRow,
    known: HashMap<Column, usize>,
    subtasks: BTreeMap<String, usize>,
    own: BTreeMap<String, usize>,
}

impl<'a> Header<'a> {
    fn of(row: &'a TableRow) -> Option<Self> {
        let place_of = |&column: &Column| Some((column, row.column(&[column.heading()])?));
        let known: HashMap<Column, usize> = Column::VARIANTS.iter().filter_map(place_of).collect();
        let telling = [
            Column::Score,
            Column::Override,
            Column::Comment,
            Column::Verdict,
            Column::Owner,
            Column::Record,
        ];
        if known.len() < LEAST_HEADINGS || !telling.iter().any(|column| known.contains_key(column))
        {
            return None;
        }
        let number = |place| heading_key(row.raw(place)).strip_prefix(SUBTASK)?.parse().ok();
        let subtasks =
            row.columns().filter_map(|place| Some((subtask_heading(number(place)?), place)));
        Some(Self { row, known, subtasks: subtasks.collect(), own: BTreeMap::new() })
    }

    /// A new column may be one of the four under another heading, if that one is missing.
    fn find_own_columns(&mut self, rows: &[TableRow], is_known: &impl Fn(&str) -> bool) -> Result {
        let mut places: BTreeSet<usize> =
            rows.iter().chain([self.row]).flat_map(TableRow::columns).collect();
        for place in self.known.values().chain(self.subtasks.values()) {
            places.remove(place);
        }
        for place in places {
            let heading = match as_typed(&self.row.cell(place)) {
                text if text.is_empty() => format!("column {}", place + 1),
                text if self.row.column(&[&text]) != Some(place) => {
                    return refuse(|lang| lang.heading_is_repeated(Excerpt::new(&text)));
                }
                text => text,
            };
            if let Some(missing) = self.missing_editable_column().filter(|_| !is_known(&heading)) {
                return refuse(|lang| {
                    lang.heading_is_renamed(missing.heading(), Excerpt::new(&heading))
                });
            }
            self.own.insert(heading, place);
        }
        Ok(())
    }

    /// Version 1 had none of the four, and version 2 had neither `owner` nor `use_file`.
    fn missing_editable_column(&self) -> Option<Column> {
        let has_any =
            |columns: &[Column]| columns.iter().any(|column| self.known.contains_key(column));
        let expected = if has_any(&[Column::Record, Column::Guess, Column::Earlier]) {
            EDITABLE.len()
        } else if has_any(&[Column::Work, Column::Status]) {
            2
        } else {
            0
        };
        EDITABLE
            .iter()
            .take(expected)
            .map(|(column, _)| *column)
            .find(|&column| !has_any(&[column]))
    }

    fn read(&self, row: &TableRow) -> Result<MarksRow> {
        let text = |place: &usize| as_typed(&row.cell(*place).replace("\r\n", "\n"));
        let by_heading = |places: &BTreeMap<String, usize>| {
            places.iter().map(|(heading, place)| (heading.clone(), text(place))).collect()
        };
        let read = MarksRow {
            number: row.number,
            cells: self.known.iter().map(|(&column, place)| (column, text(place))).collect(),
            subtasks: by_heading(&self.subtasks),
            notes: by_heading(&self.own),
        };
        // A spreadsheet that met an open quote has saved the rows below it as one well-formed cell.
        let typed = EDITABLE.iter().map(|(column, _)| read.cell(*column));
        let mut typed =
            typed.chain(read.notes.values().map(String::as_str)).filter(|it| !it.is_empty());
        if typed.any(|text| pattern(CELLS_OF_ANOTHER_ROW).is_match(text)) {
            return refuse(Lang::quote_is_open);
        }
        Ok(read)
    }
}

messages! {
    not_a_marks_table() {
        en: "this table does not have the columns of marks.csv, such as student and override",
        ko: "student, override 같은 marks.csv의 열이 없는 표입니다"
    }
    heading_is_renamed(missing, new) {
        en: "the column {missing} is missing, and the column {new} is new; if you renamed it, change the heading back to {missing}, and otherwise add an empty {missing} column",
        ko: "{missing} 열이 없고, 원래 없던 {new} 열이 있습니다. 제목을 바꾼 것이라면 {missing}[으로] 되돌리고, 아니라면 그 제목의 빈 열을 추가하세요"
    }
    heading_is_repeated(heading) { en: "two columns have the heading {heading}; rename the one that you added", ko: "제목이 {heading}인 열이 두 개입니다. 추가한 열의 제목을 바꾸세요" }
    cells_need_fixing(count, lines) { en: "nothing was changed, because of {count} problems:\n  {lines}", ko: "문제가 {count}건 있어 아무것도 바꾸지 않았습니다.\n  {lines}" }
    column_is_read_only(column, text) {
        en: "{text} was typed in {column}, which cannot be edited; clear that cell, and type a score in override or a remark in comment",
        ko: "{column} 열은 고칠 수 없는데 {text}[으로] 바뀌어 있습니다. 그 칸을 비우고, 점수는 override에, 의견은 comment에 적으세요"
    }
}
