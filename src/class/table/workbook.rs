//! The visible sheets of an `.xlsx`, with each cell as the teacher sees it.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};

use super::cells::number_as_shown;
use super::row::{Sheet, TableRow, check_size};
use crate::error::{Error, Result};
use crate::language::messages;
use crate::quoting::inert;

/// The cells are read one at a time, since one stray cell would make a whole range too large to hold.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let damaged =
        |error: XlsxError| Error::new(|lang| lang.workbook_is_damaged(inert(&error.to_string())));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut count) = (Vec::new(), 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut rows = BTreeMap::<usize, TableRow>::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let text = text_of(cell.get_value().clone().into(), reader.styles().get(style));
            if text.is_empty() {
                continue;
            }
            count += 1;
            check_size(rows.len(), count)?;
            let (row, column) = cell.get_position();
            let number = row as usize + 1;
            let row = rows.entry(number).or_insert(TableRow { number, ..TableRow::default() });
            row.cells.insert(column as usize, text);
        }
        sheets.push(Sheet {
            name: sheet.name,
            rows: rows.into_values().filter(TableRow::has_words).collect(),
        });
    }
    Ok(sheets)
}

/// A workbook stores a date or a percentage as a plain number, and only the cell's format tells them apart.
fn text_of(value: Data, style: Option<&Style>) -> String {
    let format = style.and_then(|style| style.number_format.as_ref());
    let is_percentage = format.is_some_and(|format| {
        // A percent sign in quotes or after a backslash is only printed, and scales nothing.
        let mut unquoted = format.format_code.split('"').step_by(2);
        unquoted.any(|part| part.replace("\\%", "").contains('%'))
    });
    match value {
        Data::Float(number) if is_percentage => {
            let percent = format!("{:.8}", 100.0 * number);
            format!("{}%", percent.trim_end_matches('0').trim_end_matches('.'))
        }
        Data::Float(number) => number_as_shown(number),
        Data::DateTime(moment) => date_text(moment),
        other => other.to_string(),
    }
}

fn date_text(moment: ExcelDateTime) -> String {
    const SECONDS_A_DAY: f64 = 86_400.0;
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * SECONDS_A_DAY).round() as i64;
        return format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}

messages! {
    workbook_is_damaged(why) {
        en: "the workbook is damaged or locked ({why}); save it again as .xlsx, with no password",
        ko: "엑셀 파일이 손상되었거나 암호가 걸려 있습니다({why}). 암호 없이 .xlsx로 다시 저장하세요"
    }
}

#[cfg(test)]
pub mod tests {
    use super::sheets;
    use crate::bundle::Bundle;

    /// A workbook with these sheets. Each cell is `PLACE=TEXT`, or `PLACE%NUMBER` for a percentage,
    /// or `PLACE@NUMBER` for a date.
    pub fn workbook(sheets: &[&[&str]]) -> Vec<u8> {
        let (mut zip, mut list, mut links) = (Bundle::default(), String::new(), String::new());
        for (number, cells) in (1..).zip(sheets) {
            list += &format!(r#"<sheet name="Sheet{number}" r:id="s{number}"/>"#);
            links += &format!(
                r#"<Relationship Id="s{number}" Type="x/worksheet" Target="worksheets/{number}.xml"/>"#
            );
            let mut xml = String::new();
            for cell in *cells {
                let (place, rest) = cell.split_at(cell.find(['=', '%', '@']).unwrap());
                xml += &match rest.split_at(1) {
                    ("=", text) => format!(r#"<c r="{place}" t="str"><v>{text}</v></c>"#),
                    ("%", number) => format!(r#"<c r="{place}" s="1"><v>{number}</v></c>"#),
                    (_, number) => format!(r#"<c r="{place}" s="2"><v>{number}</v></c>"#),
                };
            }
            let xml = format!("<worksheet><sheetData><row>{xml}</row></sheetData></worksheet>");
            zip.add(&format!("xl/worksheets/{number}.xml"), xml.as_bytes()).unwrap();
        }
        let styles = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;
        let root = r#"<Relationships><Relationship Id="w" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#;
        for (path, xml) in [
            ("_rels/.rels", root.into()),
            ("xl/workbook.xml", format!("<workbook><sheets>{list}</sheets></workbook>")),
            ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
            ("xl/styles.xml", styles.into()),
        ] {
            zip.add(path, xml.as_bytes()).unwrap();
        }
        zip.finish().unwrap()
    }

    #[test]
    fn cells_read_as_they_are_shown() {
        let bytes = workbook(&[&["A1%0.9", "B1@46387", "C1@46387.75", "D1@0.5", "XFD1=stray"]]);
        let cells = sheets(&bytes).unwrap().remove(0).rows.remove(0).cells;
        assert_eq!(
            Vec::from_iter(cells.values()),
            ["90%", "2026-12-31", "2026-12-31 18:00:00", "12:00:00", "stray"]
        );
    }
}
