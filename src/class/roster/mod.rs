//! Who is in the class: Moodle's worksheet, Canvas's export, or the teacher's own table.

mod canvas;
mod headings;
pub mod moodle;
pub mod own;
pub mod person;

use std::collections::HashMap;

use super::sites::Site;
use super::table::cells::{id_key, points_from_site, write_csv};
use super::table::read::TableFile;
use super::table::row::{Sheet, TableRow};
use crate::error::{Context, Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::problem::points::Points;
use own::{ChosenColumns, OwnTable};
use person::Person;

#[derive(Clone, Debug)]
pub struct Roster {
    pub people: Vec<Person>,
    layout: Layout,
}

#[derive(Clone, Debug)]
enum Layout {
    Moodle(moodle::Worksheet),
    Canvas(canvas::Export),
    Own(OwnTable),
}

/// Where a site's table keeps the grades of this assignment.
#[derive(Clone, Copy, Debug)]
pub struct GradeColumn {
    column: Option<usize>,
    full: Points,
    maximum: Points,
}

impl GradeColumn {
    /// A score as the site shows it.
    pub fn scaled(self, score: Points) -> Points {
        score.scaled(self.full, self.maximum)
    }

    /// The grade that the site already has for a person, as a number in its shortest form or as text.
    pub fn grade_of(self, person: &Person) -> Option<String> {
        let text = person.row.cell(self.column);
        match points_from_site(&text) {
            Some(points) => Some(points.to_string()),
            None if text.contains(char::is_alphanumeric) => Some(text),
            None => None,
        }
    }
}

/// A roster as the teacher gave it.
#[derive(Clone, Debug)]
pub struct RosterFile {
    pub table: TableFile,
    pub columns: ChosenColumns,
}

impl RosterFile {
    /// A new version of a roster is read by the headings that the teacher named before, if it has them.
    pub fn with_earlier_columns(self, earlier: &ChosenColumns) -> Self {
        let ChosenColumns { id, name } = self.columns.clone();
        let columns =
            ChosenColumns { id: id.or(earlier.id.clone()), name: name.or(earlier.name.clone()) };
        let merged = Self { table: self.table.clone(), columns };
        if merged.columns != self.columns && Roster::read(&merged, &[]).is_ok() {
            merged
        } else {
            self
        }
    }
}

impl Roster {
    /// `moodle_names` are the names that Moodle put in the downloads. The teacher's own table can have the shape
    /// of a worksheet, so without such names no table is taken for one.
    pub fn read(file: &RosterFile, moodle_names: &[String]) -> Result<Self> {
        let found = file.table.read(|sheets| Self::among(sheets, &file.columns, moodle_names))?;
        let Some(mut roster) = found else { return own::missing_header(&file.columns) };
        if roster.people.is_empty() {
            return refuse(Lang::roster_is_empty);
        }
        let is_identified = |person: &Person| person.identifiers().next().is_some();
        let has_identifiers = roster.people.iter().any(is_identified);
        for person in &mut roster.people {
            person.is_surely_a_student = !has_identifiers || is_identified(person);
        }
        let mut rows_of_ids = HashMap::new();
        for Person { name, id, row, .. } in &roster.people {
            if id.iter().chain([name]).any(|cell| cell.contains(['\n', '\r'])) {
                return refuse(Lang::cell_has_lines).context(row.place());
            }
            if let Some(id) = id
                && let Some(earlier) = rows_of_ids.insert(id_key(id), row.number)
            {
                return refuse(|lang| lang.id_is_repeated(Excerpt::new(id), earlier))
                    .context(row.place());
            }
        }
        Ok(roster)
    }

    fn among(sheets: &[Sheet], chosen: &ChosenColumns, moodle: &[String]) -> Result<Option<Self>> {
        let (mut rosters, mut others) = (Vec::new(), Vec::new());
        for sheet in sheets {
            match Self::in_rows(&sheet.rows, chosen, moodle)? {
                Some(roster) => rosters.push((roster, sheet)),
                None => others.push(sheet),
            }
        }
        // A sheet with only a header is a blank form, and no second list.
        rosters.sort_by_key(|(roster, _)| roster.people.is_empty());
        let mut rosters = rosters.into_iter();
        let Some((roster, _)) = rosters.next() else { return Ok(None) };
        let headed = rosters.find(|(other, _)| !other.people.is_empty()).map(|(_, sheet)| sheet);
        let headless = others.into_iter().find(|sheet| match &roster.layout {
            Layout::Own(table) => table.goes_on_in(sheet, &roster.people),
            Layout::Moodle(_) | Layout::Canvas(_) => false,
        });
        match headed.or(headless) {
            Some(sheet) => refuse(|lang| lang.students_on_another_sheet(Excerpt::new(&sheet.name))),
            None => Ok(Some(roster)),
        }
    }

    fn in_rows(
        rows: &[TableRow],
        chosen: &ChosenColumns,
        moodle: &[String],
    ) -> Result<Option<Self>> {
        let own = OwnTable::find(rows, chosen);
        // A teacher who names a column says that the table is not a site's.
        if chosen.id.is_none() && chosen.name.is_none() {
            if let Some(export) = canvas::Export::find(rows) {
                return Ok(Some(Self { people: export.people()?, layout: Layout::Canvas(export) }));
            }
            match moodle::shape_of(rows) {
                moodle::Shape::Worksheet(worksheet) if !moodle.is_empty() => {
                    let people = worksheet.people(moodle);
                    return Ok(Some(Self { people, layout: Layout::Moodle(worksheet) }));
                }
                moodle::Shape::Scale => return refuse(Lang::graded_by_a_scale),
                moodle::Shape::NoGrade if !moodle.is_empty() && own.is_none() => {
                    return refuse(Lang::grade_column_unknown);
                }
                _ => {}
            }
        }
        let Some(table) = own else { return Ok(None) };
        Ok(Some(Self { people: table.people()?, layout: Layout::Own(table) }))
    }

    /// The site whose own table this is.
    pub fn site(&self) -> Option<Site> {
        match self.layout {
            Layout::Moodle(_) => Some(Site::Moodle),
            Layout::Canvas(_) => Some(Site::Canvas),
            Layout::Own(_) => None,
        }
    }

    /// The name that Moodle gives every upload when marking is anonymous.
    pub fn anonymous_name(&self) -> Option<&str> {
        match &self.layout {
            Layout::Moodle(worksheet) => Some(&worksheet.word),
            Layout::Canvas(_) | Layout::Own(_) => None,
        }
    }

    pub fn grade_column(&self, problem: &Problem, lang: Lang) -> GradeColumn {
        let full = problem.points();
        let (column, maximum) = match &self.layout {
            Layout::Moodle(worksheet) => (Some(worksheet.grade), Some(worksheet.maximum)),
            Layout::Canvas(export) => match export.assignment(&problem.title(lang)) {
                Some(assignment) => (Some(assignment.column), assignment.points_possible),
                None => (None, None),
            },
            Layout::Own(_) => (None, None),
        };
        GradeColumn { column, full, maximum: maximum.unwrap_or(full) }
    }

    /// `grades` has each person's final score, scaled for the site.
    pub fn gradebook(
        &self,
        grades: &[Option<Points>],
        problem: &Problem,
        lang: Lang,
    ) -> Result<Vec<u8>> {
        write_csv(match &self.layout {
            Layout::Moodle(worksheet) => worksheet.gradebook(grades),
            Layout::Canvas(export) => {
                export.gradebook(&self.people, grades, problem.points(), &problem.title(lang))
            }
            Layout::Own(table) => table.gradebook(&self.people, grades),
        })
    }

    /// Whether the site would ignore an uploaded 0 for this person.
    pub fn skips_a_zero(&self, person: &Person) -> bool {
        matches!(&self.layout, Layout::Moodle(worksheet) if worksheet.skips_a_zero(&person.row))
    }

    /// What the teacher must know before uploading the gradebook.
    pub fn upload_advice(&self, problem: &Problem, class_lang: Lang, lang: Lang) -> Option<String> {
        let title = problem.title(class_lang);
        match &self.layout {
            Layout::Moodle(_) => Some(lang.how_to_upload_to_moodle()),
            Layout::Canvas(export) if !export.is_scaled(&title) => {
                Some(lang.canvas_is_not_scaled(Excerpt::new(&title), problem.points()))
            }
            Layout::Canvas(_) | Layout::Own(_) => None,
        }
    }
}

messages! {
    roster_is_empty() { en: "it lists no students", ko: "학생이 한 명도 없습니다" }
    cell_has_lines() {
        en: "a name or an id spans several lines; check for an unclosed quote",
        ko: "이름이나 학번이 여러 줄에 걸쳐 있습니다. 닫지 않은 따옴표가 있는지 보세요"
    }
    id_is_repeated(id, earlier) { en: "the id {id} is also in row {earlier}", ko: "학번 {id}[이] {earlier}행에도 있습니다" }
    students_on_another_sheet(sheet) {
        en: "the sheet {sheet} also lists students; put them all on one sheet, or hide that sheet",
        ko: "{sheet} 시트에도 학생이 있습니다. 한 시트로 합치거나 그 시트를 숨기세요"
    }
}

#[cfg(test)]
mod tests;
