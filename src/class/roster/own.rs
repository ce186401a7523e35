//! The teacher's own table of the class.

use std::collections::{BTreeSet, HashSet};

use super::headings;
use super::person::{Person, alias_columns, aliases_in, id_in, name_in};
use crate::class::table::cells::{as_text, cell, id_key};
use crate::class::table::row::{Sheet, TableRow, heading_key};
use crate::error::{Context, Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::points::Points;

/// A shorter cell could be a score, a year of study or a seat, so its shape shows no id.
const LEAST_ID_CHARS: usize = 4;

/// The headings that the teacher has named, where the usual ones do not match.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ChosenColumns {
    pub id: Option<String>,
    pub name: Option<String>,
}

#[derive(Clone, Debug)]
pub struct OwnTable {
    header: TableRow,
    id: Option<usize>,
    name: Vec<usize>,
    /// Every row below the header, those that hold no student too.
    rows: Vec<TableRow>,
}

impl OwnTable {
    pub fn find(rows: &[TableRow], chosen: &ChosenColumns) -> Option<Self> {
        let (top, (id, name)) =
            rows.iter().enumerate().find_map(|(top, row)| Some((top, columns_of(row, chosen)?)))?;
        let header = rows[top].clone();
        // A table that is printed on several pages repeats its header.
        let rows = rows[top..].iter().filter(|row| row.cells != header.cells).cloned().collect();
        Some(Self { header, id, name, rows })
    }

    pub fn people(&self) -> Result<Vec<Person>> {
        self.refuse_a_second_block()?;
        let (mut people, mut others) = (Vec::new(), Vec::new());
        let alias_columns = alias_columns(&self.header, &self.rows);
        for row in &self.rows {
            let (id, name) = (id_in(row, self.id)?, name_in(row, &self.name));
            if id.is_none() && name.is_empty() {
                others.push(row);
            } else {
                let aliases = aliases_in(row, &alias_columns);
                people.push(Person { name, id, aliases, row: row.clone(), ..Person::default() });
            }
        }
        if let Some(row) = others.into_iter().find(|row| self.is_like_a_student(row, &people)) {
            return refuse(Lang::student_has_no_name).context(row.place());
        }
        let ids = Ids::of(&people);
        for row in &self.rows {
            let mut unheaded = row.columns().filter(|&column| self.header.cell(column).is_empty());
            if unheaded.any(|column| ids.is_another(&row.cell(column))) {
                return refuse(Lang::blocks_side_by_side).context(row.place());
            }
        }
        Ok(people)
    }

    fn refuse_a_second_block(&self) -> Result {
        let key = |column| {
            heading_key(self.header.raw(column)).trim_end_matches(char::is_numeric).to_owned()
        };
        for &used in self.id.iter().chain(&self.name) {
            let mut repeats = self.header.columns().filter(|&c| c != used && key(c) == key(used));
            if repeats.any(|column| self.rows.iter().any(|row| !row.cell(column).is_empty())) {
                return refuse(Lang::blocks_side_by_side).context(self.header.place());
            }
        }
        Ok(())
    }

    /// Whether a row with no id and no name has, in each other column that all students fill, a cell
    /// like theirs. A row of totals or a remark does not.
    fn is_like_a_student(&self, row: &TableRow, people: &[Person]) -> bool {
        let is_filled = |&column: &usize| people.iter().all(|p| !p.row.cell(column).is_empty());
        let is_other = |column: &usize| self.id != Some(*column) && !self.name.contains(column);
        let columns: Vec<usize> =
            self.header.columns().filter(is_other).filter(is_filled).collect();
        let is_alike = |&column: &usize| {
            people.iter().any(|person| shape(&person.row.cell(column)) == shape(&row.cell(column)))
        };
        !columns.is_empty() && columns.iter().all(is_alike)
    }

    /// Whether another sheet, which has no header, goes on with the list.
    pub fn goes_on_in(&self, sheet: &Sheet, people: &[Person]) -> bool {
        let is_a_student = |row: &TableRow| {
            let (id, name) = (row.cell(self.id), name_in(row, &self.name));
            let is_alike = |person: &Person| {
                shape(&person.name) == shape(&name)
                    && shape(&person.row.cell(self.id)) == shape(&id)
            };
            people.iter().any(is_alike) && people.iter().all(|person| person.name != name)
        };
        let ids = Ids::of(people);
        let has_an_id = |row: &TableRow| row.columns().any(|c| ids.is_another(&row.cell(c)));
        // A title alone may look like a name, so one row counts only where the table has ids.
        let least = if self.id.is_some() { 1 } else { 2 };
        sheet.rows.iter().any(has_an_id)
            || sheet.rows.iter().filter(|row| is_a_student(row)).count() >= least
    }

    /// The table as it came, with a last column of scores. `marks` has one for each of `people`.
    pub fn gradebook(&self, people: &[Person], marks: &[Option<Points>]) -> Vec<Vec<String>> {
        let rows = || [&self.header].into_iter().chain(&self.rows);
        // Columns that are empty in every row are left out, so one stray cell far away costs nothing.
        let columns: BTreeSet<usize> = rows().flat_map(TableRow::columns).collect();
        let mut marked = people.iter().zip(marks).peekable();
        let mut table = Vec::new();
        for row in rows() {
            let mut cells: Vec<String> = columns.iter().map(|&c| as_it_came(row.raw(c))).collect();
            let mark = marked.next_if(|(person, _)| person.row.number == row.number);
            cells.push(if table.is_empty() {
                "score".into()
            } else {
                cell(mark.and_then(|m| *m.1))
            });
            table.push(cells);
        }
        table
    }
}

/// A cell for the gradebook. Only what could be a formula is changed.
pub fn as_it_came(cell: &str) -> String {
    if cell == "-" || cell.parse::<f64>().is_ok() { cell.into() } else { as_text(cell) }
}

/// The column of the id and those of the name, if the row is a header.
fn columns_of(row: &TableRow, chosen: &ChosenColumns) -> Option<(Option<usize>, Vec<usize>)> {
    let id = match &chosen.id {
        Some(heading) => Some(row.column(&[heading])?),
        None => row.column(&headings::ID),
    };
    let both = |first: &[&str], last: &[&str]| Some(vec![row.column(first)?, row.column(last)?]);
    let [family, given] = headings::KOREAN_PARTS;
    let name = match &chosen.name {
        Some(heading) => vec![row.column(&[heading])?],
        None => both(&headings::FIRST_NAME, &headings::LAST_NAME)
            .or_else(|| both(&[family], &[given]))
            .or_else(|| both(&["name"], &headings::LAST_NAME))
            .or_else(|| row.column(&headings::FULL_NAME).map(|column| vec![column]))
            .unwrap_or_default(),
    };
    (id.is_some() || !name.is_empty()).then_some((id, name))
}

/// The kinds of character that a cell has, in order, with each run of one kind given once.
fn shape(cell: &str) -> Vec<char> {
    let mut kinds: Vec<char> = cell.chars().map(kind_of).collect();
    kinds.dedup();
    kinds
}

fn kind_of(character: char) -> char {
    match character {
        c if c.is_numeric() => '9',
        c if c.is_lowercase() || c.is_uppercase() => 'a',
        c if c.is_alphabetic() => 'x',
        other => other,
    }
}

/// The ids of a table, and the patterns of digits and letters that they follow.
#[derive(Debug)]
struct Ids {
    keys: HashSet<String>,
    patterns: HashSet<String>,
}

impl Ids {
    fn of(people: &[Person]) -> Self {
        let ids = || people.iter().filter_map(|person| person.id.as_deref());
        let patterns = ids().map(|id| id.chars().map(kind_of).collect()).collect();
        Self { keys: ids().map(id_key).collect(), patterns }
    }

    /// Whether a cell is written just as the ids are, digit for digit, and is nobody's id.
    fn is_another(&self, cell: &str) -> bool {
        cell.chars().count() >= LEAST_ID_CHARS
            && cell.contains(char::is_numeric)
            && self.patterns.contains(&cell.chars().map(kind_of).collect::<String>())
            && !self.keys.contains(&id_key(cell))
    }
}

pub fn missing_header<T>(chosen: &ChosenColumns) -> Result<T> {
    let named: Vec<String> =
        chosen.id.iter().chain(&chosen.name).map(|text| Excerpt::new(text).to_string()).collect();
    if named.is_empty() {
        return refuse(Lang::roster_has_no_header);
    }
    refuse(|lang| lang.no_such_heading(named.join(", ")))
}

messages! {
    roster_has_no_header() {
        en: "no column has a heading such as id or name, and the table is not from the same site as the submissions; name the columns with --id-column and --name-column",
        ko: "학번이나 이름이라는 제목의 열이 없고, 제출물을 받은 사이트의 성적표도 아닙니다. 학번과 이름이 어느 열에 있는지 지정하세요(--id-column, --name-column)"
    }
    no_such_heading(headings) { en: "no row has the headings that you named: {headings}", ko: "지정한 제목이 있는 행이 없습니다: {headings}" }
    blocks_side_by_side() {
        en: "the students are listed in two blocks side by side; move the second block below the first",
        ko: "학생이 좌우 두 단으로 적혀 있습니다. 오른쪽 단을 왼쪽 단 아래로 옮기세요"
    }
    student_has_no_name() {
        en: "this row looks like a student, but has no id and no name; fill one in, or delete the row",
        ko: "학생의 행으로 보이는데 학번도 이름도 없습니다. 하나를 적거나 그 행을 지우세요"
    }
}
