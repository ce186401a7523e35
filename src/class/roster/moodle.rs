//! Moodle's grading worksheet. Its headings are in the teacher's language, so it is known by its shape.

use std::collections::HashSet;

use super::own::as_it_came;
use super::person::{Person, alias_columns, aliases_in};
use crate::class::names::letters;
use crate::class::table::cells::points_from_site;
use crate::class::table::row::TableRow;
use crate::language::messages;
use crate::problem::points::Points;
use crate::source::code::pattern;

/// The word for a participant is this long in any language. A shorter prefix is that of a school's ids.
const LEAST_WORD_LETTERS: usize = 3;
/// A date in words, with its weekday and time, is no longer than this.
const DATE_CHARS: usize = 80;
/// Moodle puts the full name in this column, or else the status if marking is anonymous.
const NAME_COLUMN: usize = 1;

#[derive(Clone, Debug)]
pub struct Worksheet {
    header: TableRow,
    rows: Vec<TableRow>,
    /// The word that begins each identifier, such as `Participant `.
    pub word: String,
    pub grade: usize,
    pub maximum: Points,
    /// The last column that goes back to Moodle. The columns of feedback come after it.
    last_column: usize,
}

#[derive(Debug)]
pub enum Shape {
    Worksheet(Worksheet),
    /// The identifiers are Moodle's, but no column holds a grade in points.
    NoGrade,
    /// It has Moodle's two columns of dates too, so it is a worksheet that grades by a scale.
    Scale,
    Other,
}

/// Every row of a worksheet begins with the same word and a number.
pub fn shape_of(rows: &[TableRow]) -> Shape {
    let word_of = |row: &TableRow| Some(identifier(row)?.0);
    let Some(word) = rows.last().and_then(word_of) else { return Shape::Other };
    let Some(top) = rows.iter().rposition(|row| word_of(row).as_ref() != Some(&word)) else {
        return Shape::Other;
    };
    let (header, rows) = (rows[top].clone(), rows[top + 1..].to_vec());
    if header.columns().count() < 2 {
        return Shape::Other;
    }
    let Some((grade, maximum)) = grade_column(&header, &rows) else {
        let dates = header.columns().filter(|&column| column > 0 && holds_dates(&rows, column));
        return if dates.count() >= 2 { Shape::Scale } else { Shape::NoGrade };
    };
    // The dates of the submission and of the grade follow the maximum, in that order.
    let dates = header.columns().filter(|&column| column > grade + 1 && holds_dates(&rows, column));
    let last_column = match dates.take(2).last() {
        Some(column) => column,
        // The teacher's own table may have a column of one number too, but only Moodle gives it decimals.
        None if rows[0].cell(grade + 1).contains(['.', ',']) => grade + 1,
        None => return Shape::Other,
    };
    Shape::Worksheet(Worksheet { header, rows, word, grade, maximum, last_column })
}

fn identifier(row: &TableRow) -> Option<(String, String)> {
    let cell = row.cell(0);
    let (word, number) = cell.split_at(cell.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let is_a_word =
        letters(word).chars().count() >= LEAST_WORD_LETTERS && !word.contains(char::is_numeric);
    (is_a_word && !number.is_empty()).then(|| (word.into(), number.into()))
}

/// The first column of grades or blanks that stands before a column of one number, with that number.
/// Columns of the student's profile may look the same, so one whose number has decimals is preferred.
fn grade_column(header: &TableRow, rows: &[TableRow]) -> Option<(usize, Points)> {
    let mut found = Vec::new();
    for grade in header.columns().filter(|&column| column > 0) {
        let maximum =
            points_from_site(&rows[0].cell(grade + 1)).filter(|&most| most > Points::ZERO);
        let Some(maximum) = maximum else { continue };
        let fits = |row: &TableRow| {
            let is_a_grade =
                row.cell(grade).is_empty() || points_from_site(&row.cell(grade)).is_some();
            is_a_grade && points_from_site(&row.cell(grade + 1)) == Some(maximum)
        };
        if rows.iter().all(fits) {
            found.push((grade, maximum));
        }
    }
    if found.len() > 1 {
        found.retain(|(grade, _)| rows[0].cell(grade + 1).contains(['.', ',']));
    }
    found.pop().filter(|_| found.is_empty())
}

fn holds_dates(rows: &[TableRow], column: usize) -> bool {
    let year = pattern(r"\d{4}");
    rows.iter()
        .map(|row| row.cell(column))
        .all(|cell| cell == "-" || (year.is_match(&cell) && cell.chars().count() <= DATE_CHARS))
}

impl Worksheet {
    /// `uploaders` are the names that Moodle put in the download. They tell which column holds groups.
    pub fn people(&self, uploaders: &[String]) -> Vec<Person> {
        let uploaders: HashSet<String> = uploaders.iter().map(|name| name_key(name)).collect();
        let matches = |column: usize| {
            self.rows.iter().filter(|row| uploaders.contains(&name_key(row.raw(column)))).count()
        };
        let group = (NAME_COLUMN + 1..self.grade)
            .max_by_key(|&column| matches(column))
            .filter(|&column| matches(column) > matches(NAME_COLUMN));
        // An anonymous worksheet has only the identifier and the status before the group or the grade.
        let has_names = matches(NAME_COLUMN) > 0 || group.unwrap_or(self.grade) > NAME_COLUMN + 1;
        let mut people = Vec::new();
        let mut alias_columns = alias_columns(&self.header, &self.rows);
        alias_columns.retain(|&column| column < self.grade);
        for row in &self.rows {
            people.push(Person {
                name: if has_names { name_in(row) } else { String::new() },
                id: identifier(row).map(|(_, number)| number),
                aliases: aliases_in(row, &alias_columns),
                group: group.map(|column| row.cell(column)),
                row: row.clone(),
                ..Person::default()
            });
        }
        people
    }

    /// Whether Moodle has a record for this row but no grade, as after a comment. Its importer then
    /// skips a grade of 0.
    pub fn skips_a_zero(&self, row: &TableRow) -> bool {
        let has_a_record = self.last_column > self.grade + 1 && row.cell(self.last_column) != "-";
        has_a_record && row.cell(self.grade).is_empty()
    }

    /// The rows that have a grade. The comments stay out, since Moodle's export has flattened them and
    /// its import would replace the originals with that text.
    pub fn gradebook(&self, grades: &[Option<Points>]) -> Vec<Vec<String>> {
        let cells = |row: &TableRow| -> Vec<String> {
            (0..=self.last_column).map(|column| as_it_came(row.raw(column))).collect()
        };
        let mut table = vec![cells(&self.header)];
        for (row, grade) in self.rows.iter().zip(grades) {
            if let Some(grade) = grade {
                let mut cells = cells(row);
                cells[self.grade] = grade.to_string();
                table.push(cells);
            }
        }
        table
    }
}

/// Moodle escapes a name as HTML for its download, so `Tom & Jerry` becomes `Tom amp; Jerry`.
pub fn name_key(name: &str) -> String {
    letters(&name.replace("amp;", "").replace("lt;", "").replace("gt;", ""))
}

/// A teacher who may see through anonymous marking gets `Participant 4104 (Name)`.
fn name_in(row: &TableRow) -> String {
    let name = row.cell(NAME_COLUMN);
    let in_brackets = name.split_once('(').and_then(|(start, rest)| {
        rest.strip_suffix(')').filter(|_| letters(start) == letters(row.raw(0)))
    });
    in_brackets.unwrap_or(&name).into()
}

messages! {
    graded_by_a_scale() {
        en: "this Moodle assignment is graded by a scale, so it cannot take scores; set its grade type to Point, and download the worksheet again",
        ko: "이 Moodle 과제는 척도로 채점하므로 점수를 넣을 수 없습니다. 과제의 성적 유형을 점수로 바꾸고 워크시트를 다시 내려받으세요"
    }
    moodle_skips_zeros(names) {
        en: "Moodle skips an uploaded 0 for a student who has a comment but no grade. After the upload, type the 0 in Moodle for: {names}.",
        ko: "의견만 있고 성적이 없는 학생은 0점을 올려도 Moodle이 반영하지 않습니다. 올린 뒤 다음 학생의 0점을 Moodle에 직접 입력하세요: {names}."
    }
    grade_column_unknown() {
        en: "it looks like a Moodle worksheet, but no column holds a grade in points; set the assignment's grade type to Point, and download the worksheet again",
        ko: "Moodle의 채점 워크시트로 보이지만 성적 열을 찾을 수 없습니다. 과제의 성적 유형을 점수로 바꾸고 다시 내려받으세요"
    }
    how_to_upload_to_moodle() {
        en: "In Moodle, upload gradebook.csv first and feedback.zip second, or Moodle skips the grades. If some grades are missing from its preview, tick the box that allows updating records that were modified more recently. That also overwrites any grade that you typed in Moodle after you downloaded the worksheet.",
        ko: "Moodle에는 gradebook.csv를 먼저, feedback.zip을 나중에 올리세요. 순서가 바뀌면 성적이 반영되지 않습니다. 미리 보기에서 빠진 성적이 있으면 더 최근에 수정된 기록도 갱신하도록 허용하는 칸을 선택하세요. 이때 워크시트를 내려받은 뒤 Moodle에 직접 입력한 성적도 덮어씁니다."
    }
}
