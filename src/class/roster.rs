//! Who is in the class: Moodle's worksheet, Canvas's export, or the teacher's own table.

use std::collections::{HashMap, HashSet};

use super::tables::{self, Row, as_text, id_as_typed, id_key};
use crate::error::{Context, Error, Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::points::Points;

pub use super::tables::MAX_TABLE_BYTES;

const ID_HEADINGS: [&str; 2] = ["id", "학번"];
const NAME_HEADINGS: [&str; 3] = ["name", "이름", "성명"];

pub struct Roster {
    pub people: Vec<Person>,
    header: Row,
    layout: Layout,
}

pub struct Person {
    /// It may be empty, if there is an id.
    pub name: String,
    pub id: Option<String>,
    row: Row,
}

enum Layout {
    /// With the column of the grade.
    Moodle {
        grade: usize,
        maximum: Points,
    },
    Canvas {
        section: usize,
    },
    Own,
}

impl Roster {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let roster = tables::read(name, bytes, Self::among)?
            .ok_or(Error::new(Lang::roster_has_no_header))?;
        if roster.people.is_empty() {
            return refuse(Lang::roster_is_empty);
        }
        let mut rows_of_ids = HashMap::new();
        for Person { name, id, row } in &roster.people {
            let in_its_row = |lang: Lang| lang.in_row(row.number);
            if name.contains(['\n', '\r'])
                || id.as_ref().is_some_and(|id| id.contains(['\n', '\r']))
            {
                return refuse(Lang::cell_has_lines).context(in_its_row);
            }
            if let Some(id) = id
                && let Some(earlier) = rows_of_ids.insert(id_key(id), row.number)
            {
                return refuse(|lang| lang.id_is_repeated(Excerpt::new(id), earlier))
                    .context(in_its_row);
            }
        }
        Ok(roster)
    }

    fn among(rows: &[Row]) -> Result<Option<Self>> {
        let own = rows
            .iter()
            .position(|row| row.column(&ID_HEADINGS).or(row.column(&NAME_HEADINGS)).is_some());
        // Moodle's headings are in the teacher's language, so they may be among those of her own table.
        if let Some(moodle) = Self::from_moodle(rows, own.map(|own| &rows[own]))? {
            return Ok(Some(moodle));
        }
        let Some(own) = own else { return Ok(None) };
        let header = &rows[own];
        let (id, mut name) = (header.column(&ID_HEADINGS), header.column(&NAME_HEADINGS));
        let mut layout = Layout::Own;
        if let (Some(0), Some(section)) = (header.column(&["student"]), header.column(&["section"]))
        {
            (name, layout) = (Some(0), Layout::Canvas { section });
        }
        let mut people = Vec::new();
        // A table that is printed on several pages repeats its header.
        for row in rows[own..].iter().filter(|row| row.cells != header.cells) {
            let cell = row.cell(id);
            let id = id_as_typed(&cell)
                .ok_or(Error::new(|lang| lang.id_is_rounded(Excerpt::new(&cell))));
            let id = Some(id.context(|lang| lang.in_row(row.number))?).filter(|id| !id.is_empty());
            let name = row.cell(name);
            // Canvas's row of possible points has no id.
            if id.is_some() || (!name.is_empty() && matches!(layout, Layout::Own)) {
                people.push(Person { name, id, row: row.clone() });
            }
        }
        Ok(Some(Self { people, header: header.clone(), layout }))
    }

    /// Every row of a worksheet begins with one word and a number.
    fn from_moodle(rows: &[Row], own_header: Option<&Row>) -> Result<Option<Self>> {
        let word_and_number = |row: &Row| {
            let cell = row.cell(0);
            let (word, number) =
                cell.split_at(cell.trim_end_matches(|c: char| c.is_ascii_digit()).len());
            let is_a_word =
                !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || c.is_whitespace());
            (is_a_word && !number.is_empty()).then(|| (word.to_owned(), number.to_owned()))
        };
        let Some((word, _)) = rows.last().and_then(word_and_number) else { return Ok(None) };
        let is_a_participant =
            |row: &Row| word_and_number(row).is_some_and(|(other, _)| other == word);
        let Some(top) = rows.iter().rposition(|row| !is_a_participant(row)) else {
            return Ok(None);
        };
        let (header, rows) = (&rows[top], &rows[top + 1..]);
        if [header.column(&ID_HEADINGS), header.column(&NAME_HEADINGS)].contains(&Some(0)) {
            return Ok(None);
        }
        let (grade, maximum) = match (grade_column(header, rows), own_header) {
            (Some((grade, maximum)), None) => (grade, maximum),
            // Her own table may have a column of one number too, but Moodle writes it with decimals.
            (Some((grade, maximum)), Some(_)) if rows[0].cell(grade + 1).contains(['.', ',']) => {
                (grade, maximum)
            }
            (None, None) if header.cells.len() > 1 => return refuse(Lang::grade_column_unknown),
            _ => return Ok(None),
        };
        // When marking is anonymous, the second column is a status that many share.
        let has_names = 2 * rows.iter().map(|row| row.cell(1)).collect::<HashSet<_>>().len()
            > rows.len()
            && grade > 2;
        let person = |row: &Row| Person {
            name: row.cell(has_names.then_some(1)),
            id: word_and_number(row).map(|(_, number)| number),
            row: row.clone(),
        };
        Ok(Some(Self {
            people: rows.iter().map(person).collect(),
            header: header.clone(),
            layout: Layout::Moodle { grade, maximum },
        }))
    }

    /// The table with the marks that are final, of which there is one for each person.
    pub fn gradebook(
        &self,
        marks: &[Option<Points>],
        full: Points,
        title: &str,
    ) -> Result<Vec<u8>> {
        let rows = self.people.iter().map(|person| &person.row).chain([&self.header]);
        let width = rows.map(|row| row.cells.len()).max().unwrap_or_default();
        let cells = |row: &Row, texts: usize| -> Vec<String> {
            let cell = |column: usize| {
                let cell = row.cells.get(column).cloned().unwrap_or_default();
                let is_harmless = cell == "-" || cell.parse::<f64>().is_ok();
                if column < texts && !is_harmless { as_text(&cell) } else { cell }
            };
            (0..width).map(cell).collect()
        };
        let shown = |mark: Option<Points>| mark.map(|mark| mark.to_string()).unwrap_or_default();
        let mut table = vec![match self.layout {
            Layout::Moodle { .. } => cells(&self.header, 0),
            Layout::Canvas { .. } => {
                vec!["Student".into(), "ID".into(), "Section".into(), as_text(title)]
            }
            Layout::Own => [cells(&self.header, width), vec!["score".into()]].concat(),
        }];
        for (Person { name, id, row }, &mark) in self.people.iter().zip(marks) {
            match self.layout {
                // The comments follow the grade, and must go back as they came.
                Layout::Moodle { grade, maximum } => {
                    let mut cells = cells(row, grade);
                    cells[grade] = shown(mark.map(|mark| mark.scaled(full, maximum)));
                    table.push(cells);
                }
                // A blank cell would erase a grade.
                Layout::Canvas { .. } if mark.is_none() => {}
                Layout::Canvas { section } => {
                    let texts = [
                        name.clone(),
                        id.clone().unwrap_or_default(),
                        row.cell(section),
                        shown(mark),
                    ];
                    table.push(texts.iter().map(|text| as_text(text)).collect());
                }
                Layout::Own => table.push([cells(row, width), vec![shown(mark)]].concat()),
            }
        }
        tables::write(table)
    }
}

/// The one column of grades or blanks that stands before a column of one number, and that number.
fn grade_column(header: &Row, rows: &[Row]) -> Option<(usize, Points)> {
    let mut found = Vec::new();
    for grade in 1..header.cells.len() {
        let Some(maximum) =
            Points::read(&rows[0].cell(grade + 1)).filter(|&most| most > Points::ZERO)
        else {
            continue;
        };
        let fits = |row: &Row| {
            let is_a_grade = row.cell(grade).is_empty() || Points::read(&row.cell(grade)).is_some();
            is_a_grade && Points::read(&row.cell(grade + 1)) == Some(maximum)
        };
        if rows.iter().all(fits) {
            found.push((grade, maximum));
        }
    }
    found.pop().filter(|_| found.is_empty())
}

messages! {
    roster_has_no_header() {
        en: "no column is headed id or name (or 학번, 이름 or 성명), and it is not Moodle's worksheet or Canvas's export",
        ko: "제목이 학번, 이름, 성명(또는 id, name)인 열이 없고, Moodle의 채점 워크시트나 Canvas의 성적표도 아닙니다"
    }
    roster_is_empty() { en: "it lists no student", ko: "학생이 한 명도 없습니다" }
    cell_has_lines() {
        en: "a name or an id runs over several lines, as after a quote that is not closed",
        ko: "이름이나 학번이 여러 줄에 걸쳐 있습니다. 닫지 않은 따옴표가 있는지 보세요"
    }
    id_is_repeated(id, earlier) { en: "the id {id} is also in row {earlier}", ko: "학번 {id}[이] {earlier}행에도 있습니다" }
    id_is_rounded(id) {
        en: "the spreadsheet has rounded the id to {id}; format that column as text, or save the table as .xlsx",
        ko: "학번이 {id}처럼 반올림되었습니다. 그 열의 서식을 텍스트로 바꾸거나 .xlsx로 저장하세요"
    }
    grade_column_unknown() {
        en: "it has no column headed id or name. If it is Moodle's worksheet, the column of the grade cannot be told: grade the assignment in points, and download it again",
        ko: "제목이 학번이나 이름인 열이 없습니다. Moodle의 채점 워크시트라면 성적 열을 찾을 수 없으니, 과제의 성적 유형을 점수로 바꾸고 다시 내려받으세요"
    }
}
