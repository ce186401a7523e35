//! From the bytes of a table to its sheets.

use std::io;

use super::row::{Sheet, TableRow, check_size};
use super::workbook;
use crate::error::{Context, Error, Result, refuse};
use crate::language::{Lang, messages};
use crate::source::code::pattern;
use crate::source::paths::extension;

pub const MAX_TABLE_BYTES: u64 = 16 << 20;
const SEPARATORS: [u8; 3] = *b",;\t";

/// A table as the teacher gave it.
#[derive(Clone, Debug)]
pub struct TableFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl TableFile {
    pub fn is_a_workbook(&self) -> bool {
        extension(&self.name) == "xlsx"
    }

    /// Gives what `understand` makes of the sheets, or `None` if it finds no header that it knows.
    /// A CSV is split at the first separator with which it finds one. A row that has no letter and
    /// no digit is left out.
    pub fn read<T>(&self, understand: impl Fn(&[Sheet]) -> Result<Option<T>>) -> Result<Option<T>> {
        if self.bytes.len() as u64 > MAX_TABLE_BYTES {
            return refuse(|lang| lang.table_too_large(MAX_TABLE_BYTES >> 20));
        }
        if self.is_a_workbook() {
            return understand(&workbook::sheets(&self.bytes)?);
        }
        let text = str::from_utf8(&self.bytes).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or(Error::new(Lang::table_is_not_utf8))?.trim_start_matches('\u{feff}');
        for separator in SEPARATORS {
            let Csv { rows, open_quote } = split(text, separator)?;
            let Some(found) = understand(&[Sheet { name: String::new(), rows }]).transpose() else {
                continue;
            };
            if let Some(row) = open_quote {
                return refuse(Lang::quote_is_open).context(|lang| lang.in_row(row));
            }
            return found.map(Some);
        }
        Ok(None)
    }
}

#[derive(Debug)]
struct Csv {
    rows: Vec<TableRow>,
    /// The first row in which a quote opens a cell and does not close it.
    open_quote: Option<usize>,
}

fn split(text: &str, separator: u8) -> Result<Csv> {
    // The reader accepts any quoting, so a row that spans lines is held to the format here.
    let between = char::from(separator);
    let cell = format!(r#"(?:"(?:[^"]|"")*"|[^"{between}\n][^{between}\n]*|)"#);
    let well_quoted = pattern(&format!(r"\A{cell}(?:{between}{cell})*\z"));

    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(separator);
    let (mut reader, mut record) = (format.from_reader(text.as_bytes()), csv::StringRecord::new());
    let (mut csv, mut start, mut number) = (Csv { rows: Vec::new(), open_quote: None }, 0, 0);
    let mut cells = 0;
    while reader.read_record(&mut record).map_err(io::Error::from)? {
        let end = reader.position().byte() as usize;
        let typed = text[start..end].trim_start_matches(['\r', '\n']);
        // The reader skips blank lines, which a spreadsheet counts as rows.
        let breaks = &text[text[..start].trim_end_matches(['\r', '\n']).len()..end - typed.len()];
        number += (breaks.matches('\n').count() + usize::from(start == 0)).max(1);
        start = end;
        let spans_lines = record.iter().any(|cell| cell.contains('\n'));
        if spans_lines && !well_quoted.is_match(typed.trim_end_matches(['\r', '\n'])) {
            csv.open_quote.get_or_insert(number);
        }
        let filled = (0..record.len()).map(|at| (at, &record[at])).filter(|(_, c)| !c.is_empty());
        cells += filled.clone().count();
        check_size(csv.rows.len(), cells)?;
        let row = TableRow { number, cells: filled.map(|(at, text)| (at, text.into())).collect() };
        if row.has_words() {
            csv.rows.push(row);
        }
    }
    Ok(csv)
}

messages! {
    table_too_large(mib) { en: "the table is larger than the limit of {mib} MiB", ko: "표가 한도인 {mib} MiB보다 큽니다" }
    table_is_not_utf8() {
        en: "the file is neither .xlsx nor CSV in UTF-8; in your spreadsheet choose Save As, and then \"Excel Workbook (.xlsx)\" or \"CSV UTF-8\"",
        ko: ".xlsx 파일도 UTF-8 CSV 파일도 아닙니다. 엑셀의 '다른 이름으로 저장'에서 'Excel 통합 문서(.xlsx)'나 'CSV UTF-8'을 고르세요"
    }
    quote_is_open() {
        en: "a quote is not closed, so the rows below were read as one cell; close the quote or delete it",
        ko: "닫지 않은 따옴표 때문에 아래 행들이 한 칸에 들어갔습니다. 따옴표를 닫거나 지우세요"
    }
}
