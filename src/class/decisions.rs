//! What the teacher has decided, as she typed it into `marks.csv`.

use std::collections::HashMap;

use super::sheets::shown_cell;
use super::students::Student;
use super::tables::{self, Row, as_typed, id_as_typed, id_key};
use crate::error::{Context, Error, Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::points::Points;

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Decision {
    pub score: Option<Points>,
    pub comment: String,
    /// The fingerprint of the work that it is about, unless that column was deleted.
    pub work: Option<String>,
}

/// A blank is no score.
pub fn score(text: &str, full: Points) -> Result<Option<Points>> {
    match Points::read(text) {
        _ if text.is_empty() => Ok(None),
        Some(score) if score <= full => Ok(Some(score)),
        _ => refuse(|lang| lang.override_is_no_score(Excerpt::new(text), full)),
    }
}

/// One for each student.
pub fn read(name: &str, bytes: &[u8], students: &[Student], full: Points) -> Result<Vec<Decision>> {
    let from_the_header = |rows: &[Row]| {
        let is_the_header =
            |row: &Row| row.column(&["student"]).and(row.column(&["override", "score"])).is_some();
        Ok(rows.iter().position(is_the_header).map(|top| rows[top..].to_vec()))
    };
    let rows =
        tables::read(name, bytes, from_the_header)?.ok_or(Error::new(Lang::not_our_marks))?;
    let column = |heading| rows[0].column(&[heading]);
    let [student, id, file, work, typed, comment] =
        ["student", "id", "file", "work", "override", "comment"].map(column);
    let (mut decisions, mut taken) = (vec![Decision::default(); students.len()], HashMap::new());
    let finder = Finder::new(students);
    for row in &rows[1..] {
        let in_its_row = |lang: Lang| lang.in_row(row.number);
        let [name, id, file] = [student, id, file].map(|column| as_typed(&row.cell(column)));
        let place = finder.find(&name, &id, &file, &taken).context(in_its_row)?;
        if let Some(earlier) = taken.insert(place, row.number) {
            return refuse(|lang| lang.student_is_repeated(Excerpt::new(&name), earlier))
                .context(in_its_row);
        }
        decisions[place] = Decision {
            score: score(&row.cell(typed), full).context(in_its_row)?,
            comment: as_typed(&row.cell(comment).replace("\r\n", "\n")),
            work: Some(row.cell(work)).filter(|work| !work.is_empty()),
        };
    }
    Ok(decisions)
}

struct Finder<'a> {
    students: &'a [Student],
    by_name: HashMap<String, Vec<usize>>,
}

impl<'a> Finder<'a> {
    fn new(students: &'a [Student]) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (place, student) in students.iter().enumerate() {
            by_name.entry(name_key(&as_typed(&shown_cell(&student.name)))).or_default().push(place);
        }
        Self { students, by_name }
    }

    fn find(
        &self,
        name: &str,
        id: &str,
        file: &str,
        taken: &HashMap<usize, usize>,
    ) -> Result<usize> {
        let holds_the_file = |place: &usize| {
            let student = &self.students[*place];
            student
                .files
                .iter()
                .map(|own| &own.shown)
                .chain([&student.entry])
                .any(|own| as_typed(&shown_cell(own)) == file)
        };
        let mut places = self.by_name.get(&name_key(name)).cloned().unwrap_or_default();
        if places.is_empty() && !file.is_empty() {
            // A spreadsheet makes a date of a name such as `3-1`.
            let has_no_letters =
                |place: &usize| !self.students[*place].name.contains(char::is_alphabetic);
            places =
                (0..self.students.len()).filter(has_no_letters).filter(holds_the_file).collect();
        }
        if let Some(id) = id_as_typed(id).filter(|id| !id.is_empty()) {
            places.retain(|&place| {
                self.students[place].id.as_deref().map(id_key) == Some(id_key(&id))
            });
        }
        if places.len() > 1 {
            places.retain(holds_the_file);
        }
        // Namesakes with no id and no work cannot be told apart, and stand in the roster's order.
        let place = places.iter().find(|place| !taken.contains_key(place)).or(places.first());
        place.copied().ok_or(Error::new(|lang| lang.row_fits_nobody(Excerpt::new(name))))
    }
}

/// A name that is a number has been through a spreadsheet too.
fn name_key(name: &str) -> String {
    let name = name.trim();
    id_key(&id_as_typed(name).unwrap_or(name.into()))
}

messages! {
    not_our_marks() {
        en: "it has no columns headed student and override; give the marks.csv that grade wrote",
        ko: "제목이 student와 override인 열이 없습니다. 채점 결과의 marks.csv를 주세요"
    }
    override_is_no_score(text, full) { en: "the override {text} is no number from 0 to {full}", ko: "점수 {text}[은] 0 이상 {full} 이하의 수가 아닙니다" }
    row_fits_nobody(name) {
        en: "{name} fits nobody in this class; give the same download and roster as before, or delete the row",
        ko: "{name}에 해당하는 학생이 없습니다. 전과 같은 제출물과 명단을 쓰거나 그 행을 지우세요"
    }
    student_is_repeated(name, earlier) { en: "{name} is also in row {earlier}", ko: "{name} 학생이 {earlier}행에도 있습니다" }
}
