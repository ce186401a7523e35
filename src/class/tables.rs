//! The one reader of a roster and of decisions, and the one writer of CSV.

use std::collections::BTreeMap;
use std::io::{self, Cursor};

use calamine::{Data, Reader, Xlsx, XlsxError};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, refuse};
use crate::invisible::is_invisible;
use crate::language::{Lang, messages};
use crate::show::quoting::inert;
use crate::source::paths::extension;

pub const MAX_TABLE_BYTES: u64 = 16 << 20;
const MAX_CELLS: usize = 2_000_000;
const SEPARATORS: [u8; 3] = *b",;\t";
const STARTS_OF_A_FORMULA: [char; 4] = ['=', '+', '-', '@'];

#[derive(Clone)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// Composed, and without the spaces around it.
    pub fn cell(&self, column: impl Into<Option<usize>>) -> String {
        let cell = column.into().and_then(|column| self.cells.get(column));
        cell.map_or("", |cell| cell.trim_matches(is_blank)).nfc().collect()
    }

    /// The first column with one of these headings, whatever its capitals and spaces.
    pub fn column(&self, headings: &[&str]) -> Option<usize> {
        (0..self.cells.len()).find(|&column| {
            headings.contains(&&*self.cell(column).replace(is_blank, "").to_lowercase())
        })
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

/// What `understand` makes of each sheet that it knows. A CSV is one sheet, split at the first
/// separator that `understand` can work with. It is given no row that lacks a letter and a digit.
pub fn read<T>(
    name: &str,
    bytes: &[u8],
    understand: impl Fn(&[Row]) -> Result<Option<T>>,
) -> Result<Option<T>> {
    if bytes.len() as u64 > MAX_TABLE_BYTES {
        return refuse(Lang::table_too_large);
    }
    let understand = |mut rows: Vec<Row>| {
        rows.retain(|row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric)));
        understand(&rows)
    };
    if extension(name) == "xlsx" {
        let mut found = Vec::new();
        for sheet in sheets(bytes)? {
            found.extend(understand(sheet)?);
        }
        return if found.len() > 1 { refuse(Lang::several_sheets) } else { Ok(found.pop()) };
    }
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or(Error::new(Lang::table_is_not_utf8))?.trim_start_matches('\u{feff}');
    for separator in SEPARATORS {
        if let Some(found) = understand(split(text, separator)?)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>> {
    let mut format = csv::ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(separator);
    let mut rows = Vec::new();
    for (number, record) in (1..).zip(format.from_reader(text.as_bytes()).records()) {
        rows.push(Row {
            number,
            cells: record.map_err(io::Error::from)?.iter().map(String::from).collect(),
        });
    }
    Ok(rows)
}

/// Cell by cell, since one stray cell far away would make a whole range too large to hold.
fn sheets(bytes: &[u8]) -> Result<Vec<Vec<Row>>> {
    let damaged =
        |error: XlsxError| Error::new(|lang| lang.workbook_is_damaged(inert(&error.to_string())));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut count) = (Vec::new(), 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != calamine::SheetType::WorkSheet
            || sheet.visible != calamine::SheetVisible::Visible
        {
            continue;
        }
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut rows = BTreeMap::<usize, Vec<String>>::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let ((row, column), text) =
                (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
            if text.is_empty() {
                continue;
            }
            let cells = rows.entry(row as usize + 1).or_default();
            count += (column as usize + 1).saturating_sub(cells.len());
            if count > MAX_CELLS {
                return refuse(Lang::table_too_large);
            }
            cells.resize(cells.len().max(column as usize + 1), String::new());
            cells[column as usize] = text;
        }
        sheets.push(rows.into_iter().map(|(number, cells)| Row { number, cells }).collect());
    }
    Ok(sheets)
}

pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte-order mark.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row).map_err(io::Error::from)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// A cell that no spreadsheet takes for a formula, whichever of comma and semicolon it splits at.
pub fn as_text(cell: &str) -> String {
    let mut text = String::new();
    for part in cell.split_inclusive([';', '\n']) {
        if is_like_a_formula(part) {
            text.push('\'');
        }
        text += part;
    }
    text
}

/// Undoes [`as_text`].
pub fn as_typed(cell: &str) -> String {
    let parts = cell.split_inclusive([';', '\n']);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| is_like_a_formula(rest)).unwrap_or(part))
        .collect()
}

fn is_like_a_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"', '\t', '\r']).starts_with(STARTS_OF_A_FORMULA)
}

/// An id without what a spreadsheet adds to a number, as in `20,260,001` and `2.0260001E7`. There is
/// none if the spreadsheet has dropped some of its digits.
pub fn id_as_typed(cell: &str) -> Option<String> {
    let cell: &str = &cell.nfkc().collect::<String>();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((mantissa, exponent)) = cell.split_once(['E', 'e'])
        && let Some((first, rest)) = mantissa.split_once(['.', ','])
        && let Ok(exponent) = exponent.parse::<usize>()
        && is_digits(first)
        && is_digits(rest)
    {
        return rest.get(..exponent).map(|rest| format!("{first}{rest}"));
    }
    let whole = cell.strip_suffix(".00").or(cell.strip_suffix(".0")).unwrap_or(cell);
    let groups: Vec<&str> = whole.split([',', '.', ' ']).collect();
    let is_a_number = groups.iter().all(|group| is_digits(group))
        && groups[1..].iter().all(|group| group.len() == 3);
    Some(if is_a_number { groups.concat() } else { cell.into() })
}

/// Two ids are the same if these are. A spreadsheet drops the zeros in front of a number.
pub fn id_key(id: &str) -> String {
    match id.trim_start_matches('0') {
        "" if !id.is_empty() => "0".into(),
        rest if rest.bytes().all(|byte| byte.is_ascii_digit()) => rest.into(),
        _ => id.to_lowercase(),
    }
}

messages! {
    table_too_large() { en: "it is too large to be a class's table", ko: "학급의 표라고 보기에는 너무 큽니다" }
    table_is_not_utf8() {
        en: "it is neither an .xlsx nor a CSV in UTF-8; in your spreadsheet choose Save As, and then \"Excel Workbook (.xlsx)\" or \"CSV UTF-8\"",
        ko: ".xlsx 파일도 UTF-8 CSV 파일도 아닙니다. 엑셀의 '다른 이름으로 저장'에서 'Excel 통합 문서(.xlsx)'나 'CSV UTF-8'을 고르세요"
    }
    workbook_is_damaged(why) {
        en: "the workbook is damaged or locked ({why}); save it again as .xlsx, with no password",
        ko: "엑셀 파일이 손상되었거나 암호가 걸려 있습니다({why}). 암호 없이 .xlsx로 다시 저장하세요"
    }
    several_sheets() {
        en: "several of its sheets list students; put them on one sheet, or hide the others",
        ko: "학생 명단이 있는 시트가 여러 개입니다. 한 시트로 합치거나 나머지를 숨기세요"
    }
    in_row(number) { en: "row {number}", ko: "{number}행" }
}
