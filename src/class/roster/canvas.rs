//! The export of Canvas's gradebook.

use super::person::{Person, alias_columns, aliases_in, id_in, name_in};
use crate::class::names::letters;
use crate::class::table::cells::{as_text, cell, points_from_site};
use crate::class::table::row::TableRow;
use crate::error::Result;
use crate::language::messages;
use crate::problem::points::Points;
use crate::source::code::pattern;

/// Canvas adds this student to a course when the teacher tries its student view.
const TEST_STUDENT: &str = "studenttest";

#[derive(Clone, Debug)]
pub struct Export {
    header: TableRow,
    rows: Vec<TableRow>,
    name: Vec<usize>,
    id: usize,
    section: usize,
}

/// The column of the problem, which Canvas heads `Title (5521)`.
#[derive(Debug)]
pub struct Assignment {
    pub column: usize,
    pub points_possible: Option<Points>,
}

impl Export {
    pub fn find(rows: &[TableRow]) -> Option<Self> {
        rows.iter().enumerate().find_map(|(top, header)| {
            let is_at = |heading, column| header.column(&[heading]) == Some(column);
            let name = if is_at("Student", 0) {
                vec![0]
            } else {
                (is_at("LastName", 0) && is_at("FirstName", 1)).then(|| vec![0, 1])?
            };
            let id = is_at("ID", name.len()).then_some(name.len())?;
            let (section, rows) = (header.column(&["Section"])?, rows[top + 1..].to_vec());
            Some(Self { header: header.clone(), rows, name, id, section })
        })
    }

    pub fn people(&self) -> Result<Vec<Person>> {
        let mut people = Vec::new();
        let alias_columns = alias_columns(&self.header, &self.rows);
        for row in &self.rows {
            let (id, name) = (id_in(row, Some(self.id))?, name_in(row, &self.name));
            // The row of the points possible has no id.
            if id.is_some() && letters(&name) != TEST_STUDENT {
                let aliases = aliases_in(row, &alias_columns);
                people.push(Person { name, id, aliases, row: row.clone(), ..Person::default() });
            }
        }
        Ok(people)
    }

    /// There is none unless exactly one column has the title.
    pub fn assignment(&self, title: &str) -> Option<Assignment> {
        let titled = pattern(r"^(.*)\(\d+\)$");
        let has_the_title = |&column: &usize| {
            let heading = self.header.cell(column);
            titled.captures(&heading).is_some_and(|found| letters(&found[1]) == letters(title))
        };
        let [column] = Vec::from_iter(self.header.columns().filter(has_the_title))[..] else {
            return None;
        };
        let mut above_the_students =
            self.rows.iter().take_while(|row| row.cell(self.id).is_empty());
        let points = above_the_students.find_map(|row| points_from_site(&row.cell(column)));
        Some(Assignment { column, points_possible: points.filter(|&points| points > Points::ZERO) })
    }

    pub fn is_scaled(&self, title: &str) -> bool {
        self.assignment(title).is_some_and(|assignment| assignment.points_possible.is_some())
    }

    /// Lists only the students who have a score, since a blank cell would erase a grade in Canvas.
    /// Older versions of Canvas need the name in one column.
    pub fn gradebook(
        &self,
        people: &[Person],
        grades: &[Option<Points>],
        full: Points,
        title: &str,
    ) -> Vec<Vec<String>> {
        let line = |cells: [&str; 4]| cells.map(as_text).to_vec();
        let assignment = self.assignment(title);
        let heading = assignment.as_ref().map_or(title, |found| self.header.raw(found.column));
        let mut table = vec![line(["Student", "ID", "Section", heading])];
        if assignment.is_none() {
            table.push(line(["Points Possible", "", "", &full.to_string()]));
        }
        for (Person { id, row, .. }, grade) in people.iter().zip(grades) {
            if let Some(grade) = grade {
                let name = Vec::from_iter(self.name.iter().map(|&column| row.cell(column)));
                let (id, section) = (cell(id.as_ref()), row.cell(self.section));
                table.push(line([&name.join(", "), &id, &section, &grade.to_string()]));
            }
        }
        table
    }
}

messages! {
    canvas_is_not_scaled(title, full) {
        en: "The scores in gradebook.csv are out of {full}. They are not scaled, because the Canvas export has no single column titled {title} with points possible. To fill in an existing assignment, set the problem's title to that assignment's title.",
        ko: "gradebook.csv의 점수는 환산하지 않은 {full}점 만점입니다. Canvas 성적표에서 제목이 {title}이고 배점이 있는 열을 하나로 정할 수 없기 때문입니다. 이미 있는 과제에 넣으려면 문제 제목을 그 과제의 제목과 같게 하세요."
    }
}
