//! The export of Canvas's gradebook.

use super::person::{Person, id_in, name_in};
use crate::class::names::letters;
use crate::class::table::cells::{as_text, cell};
use crate::class::table::row::TableRow;
use crate::error::Result;
use crate::language::messages;
use crate::problem::points::Points;
use crate::source::code::pattern;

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
struct Assignment {
    heading: String,
    points_possible: Option<Points>,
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
        for row in &self.rows {
            // The row of the points possible has no id.
            if let Some(id) = id_in(row, Some(self.id))? {
                let name = name_in(row, &self.name);
                people.push(Person { name, id: Some(id), group: None, row: row.clone() });
            }
        }
        Ok(people)
    }

    /// There is none unless exactly one column has the title.
    fn assignment(&self, title: &str) -> Option<Assignment> {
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
        let points = above_the_students.find_map(|row| Points::read(&row.cell(column)));
        Some(Assignment {
            heading: self.header.raw(column).into(),
            points_possible: points.filter(|&points| points > Points::ZERO),
        })
    }

    pub fn is_scaled(&self, title: &str) -> bool {
        self.assignment(title).is_some_and(|assignment| assignment.points_possible.is_some())
    }

    /// The students who have a mark, since a blank cell would erase a grade in Canvas.
    pub fn gradebook(
        &self,
        people: &[Person],
        marks: &[Option<Points>],
        full: Points,
        title: &str,
    ) -> Vec<Vec<String>> {
        let Assignment { heading, points_possible } = self
            .assignment(title)
            .unwrap_or(Assignment { heading: title.into(), points_possible: None });
        let line = |row: &TableRow, id: String, last: String| -> Vec<String> {
            let name = self.name.iter().map(|&column| row.cell(column));
            name.chain([id, row.cell(self.section), last]).map(|text| as_text(&text)).collect()
        };
        let mut table = vec![line(&self.header, self.header.cell(self.id), heading)];
        for (person, mark) in people.iter().zip(marks) {
            if let Some(mark) = mark {
                let mark = mark.scaled(full, points_possible.unwrap_or(full));
                table.push(line(&person.row, cell(person.id.as_ref()), mark.to_string()));
            }
        }
        table
    }
}

messages! {
    canvas_is_not_scaled(title, full) {
        en: "The marks in gradebook.csv are out of {full}, and are not scaled: Canvas's export has no single column titled {title} with points possible. To fill in an assignment that is there, give the problem that assignment's title.",
        ko: "gradebook.csv의 점수는 환산하지 않은 {full}점 만점입니다. Canvas 성적표에서 제목이 {title}이고 배점이 있는 열을 하나로 정할 수 없기 때문입니다. 이미 있는 과제에 넣으려면 문제 제목을 그 과제의 제목과 같게 하세요."
    }
}
