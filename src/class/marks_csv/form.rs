//! Finds the teacher's edits in a table that this class wrote, and applies each of them once.
//!
//! Only a cell that differs from what was written there is an edit. So a row or column that is
//! missing, a repeated row and an unedited old copy all change nothing.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::columns::{Column, EDITABLE};
use super::key::{Key, Lookup};
use super::read::{self, MarksRow};
use crate::class::decision::Basis;
use crate::class::edits::{Edit, Field, read_score};
use crate::class::grading::Class;
use crate::class::ids::RowId;
use crate::class::names::letters;
use crate::class::record::{AppliedEdit, Record, Shown, TableKind, WrittenRow};
use crate::class::table::cells::{id_as_typed, id_key};
use crate::class::table::read::TableFile;
use crate::error::{Error, Result};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};

const IDENTIFYING: [Column; 3] = [Column::Student, Column::Id, Column::File];
const READ_ONLY: [Column; 5] =
    [Column::Score, Column::Verdict, Column::Note, Column::Status, Column::WinnersScore];

#[derive(Debug, Default)]
pub struct Applied {
    pub edits: usize,
    /// How many of them were made in an old copy, about a row that has changed since.
    pub outdated: usize,
}

impl Applied {
    pub fn sentences(&self, lang: Lang) -> Vec<String> {
        let edits = (self.edits > 0).then(|| lang.edits_applied(self.edits));
        edits
            .into_iter()
            .chain((self.outdated > 0).then(|| lang.edits_outdated(self.outdated)))
            .collect()
    }
}

/// An edit, with where it was found.
#[derive(Debug)]
struct Found<'a> {
    table: &'a str,
    number: usize,
    /// The index of the written row, and the edition of the table.
    written: usize,
    edition: usize,
    field: Field,
    cell: AppliedEdit,
}

#[derive(Debug)]
struct Finder<'a> {
    record: &'a Record,
    tag: String,
    /// The written rows by their student and file, for rows that have lost their key.
    by_label: Option<HashMap<(String, String), Vec<&'a Shown>>>,
}

#[derive(Debug, Default)]
struct Findings<'a> {
    edits: Vec<Found<'a>>,
    problems: Vec<(&'a str, usize, Error)>,
}

impl Class {
    /// If any cell is bad, the error lists them all and nothing changes.
    pub fn apply_tables(&mut self, tables: &[TableFile]) -> Result<Applied> {
        let mut finder = Finder { record: &self.record, tag: self.record.tag(), by_label: None };
        let mut findings = Findings::default();
        for table in tables {
            finder.search(table, &mut findings)?;
        }
        let Findings { edits: found, mut problems } = findings;
        problems.extend(conflicts(&found, &self.record));
        if found.is_empty() && problems.is_empty() {
            return Ok(Applied::default());
        }
        let edits: Vec<Edit> = found.iter().map(|it| it.edit(&self.record)).collect();
        let copies = Copies::new(self);
        let (owners, decisions) = (self.record.typed_owners.clone(), self.record.decisions.clone());
        let refused = self.apply(&edits, &|index, row, now| copies.seen(&found[index], row, now));
        for (index, error) in refused.err().unwrap_or_default() {
            problems.push((found[index].table, found[index].number, error));
        }
        if !problems.is_empty() {
            (self.record.typed_owners, self.record.decisions) = (owners, decisions);
            return Err(read::listing(problems));
        }
        let is_outdated = |it: &&Found| !copies.is_current(it.written) && it.field != Field::Owner;
        let applied =
            Applied { edits: found.len(), outdated: found.iter().filter(is_outdated).count() };
        for Found { written, cell, .. } in found {
            let done = &mut self.record.written_rows[written].applied;
            // A workbook is never rewritten, so the teacher may return to an earlier text in it.
            if cell.source == TableKind::Workbook {
                done.retain(|it| it.source != TableKind::Workbook || it.heading != cell.heading);
            }
            done.push(cell);
        }
        Ok(applied)
    }
}

impl<'a> Finder<'a> {
    fn search<'t>(&mut self, table: &'t TableFile, findings: &mut Findings<'t>) -> Result {
        let written_rows = &self.record.written_rows;
        let headings: HashSet<&String> =
            written_rows.iter().flat_map(|it| it.shown.cells.keys()).collect();
        let source = if table.is_a_workbook() { TableKind::Workbook } else { TableKind::Csv };
        let mut foreign_rows = Vec::new();
        for row in read::rows(table, |heading| headings.contains(&heading.to_owned()))? {
            let mut complain = |error| findings.problems.push((&table.name, row.number, error));
            let Some(key) = Key::parse(row.cell(Column::Record)) else {
                if self.is_edited_without_a_key(&row) {
                    complain(Error::new(Lang::row_has_no_key));
                }
                continue;
            };
            let written = match key.look_up(&self.tag, self.record) {
                Lookup::Found(index) => index,
                Lookup::OtherClass => {
                    foreign_rows.push(row.number);
                    continue;
                }
                Lookup::Unknown => {
                    complain(Error::new(Lang::key_is_unknown));
                    continue;
                }
            };
            let WrittenRow { shown, applied, .. } = &written_rows[written];
            if let Some(error) = moved_cell(&row, shown) {
                complain(error);
                continue;
            }
            edited_read_only_cells(&row, shown).into_iter().for_each(complain);
            for (field, heading, text) in differences(&row, shown) {
                if !applied
                    .iter()
                    .any(|it| it.heading == heading && is_same_text(&field, &it.text, text))
                {
                    let cell = AppliedEdit { heading: heading.into(), text: text.into(), source };
                    let (table, number, edition) = (&*table.name, row.number, key.edition);
                    findings.edits.push(Found { table, number, written, edition, field, cell });
                }
            }
        }
        if let Some(&first) = foreign_rows.first() {
            let error = Error::new(|lang| lang.rows_of_another_class(foreign_rows.len()));
            findings.problems.push((&table.name, first, error));
        }
        Ok(())
    }

    fn is_edited_without_a_key(&mut self, row: &MarksRow) -> bool {
        let record = self.record;
        let by_label = self.by_label.get_or_insert_with(|| {
            let mut by_label = HashMap::<_, Vec<_>>::new();
            for WrittenRow { shown, .. } in &record.written_rows {
                let label =
                    (letters(shown.cell(Column::Student)), letters(shown.cell(Column::File)));
                by_label.entry(label).or_default().push(shown);
            }
            by_label
        });
        let label = (letters(row.cell(Column::Student)), letters(row.cell(Column::File)));
        match by_label.get(&label) {
            Some(versions) => versions.iter().all(|shown| !differences(row, shown).is_empty()),
            None => row.is_filled_in(),
        }
    }
}

/// Each editable cell that differs from what was written, with its heading and its text.
fn differences<'r>(row: &'r MarksRow, shown: &Shown) -> Vec<(Field, &'r str, &'r str)> {
    let mut cells = Vec::new();
    for (column, field) in EDITABLE {
        cells.extend(row.get(column).map(|text| (field, column.heading(), text)));
    }
    for (heading, text) in &row.notes {
        cells.push((Field::Note(heading.clone()), &**heading, &**text));
    }
    cells.retain(|(field, heading, text)| !is_same_text(field, shown.cell_under(heading), text));
    cells
}

/// A spreadsheet may write a number in another way.
fn is_same_text(field: &Field, written: &str, found: &str) -> bool {
    let number = |text: &str| read_score(text).ok().flatten();
    let is_same_number = number(written).is_some() && number(written) == number(found);
    is_same_number
        || (*field != Field::Score && written.trim().nfc().eq(found.chars()))
        || written == found
}

/// Whether a spreadsheet may have made `found` of a cell that the teacher does not edit.
fn may_be_same_cell(written: &str, found: &str) -> bool {
    let as_id = |text: &str| id_as_typed(text).map(|id| id_key(&id));
    let is_number = |text: &str| text.chars().all(|character| character.is_ascii_digit());
    let is_like_a_date =
        !written.is_empty() && !written.contains(char::is_alphabetic) && !is_number(written);
    found.is_empty()
        || is_same_text(&Field::Comment, written, found)
        || (letters(written) == letters(found) && written.contains(char::is_alphabetic))
        || as_id(found).map_or(is_number(written), |id| Some(id) == as_id(written))
        || (is_like_a_date && found.contains(['-', '/', ':']) && read_score(written).is_err())
}

/// A sort of only some columns would give one student's decision to another.
fn moved_cell(row: &MarksRow, shown: &Shown) -> Option<Error> {
    let column =
        IDENTIFYING.into_iter().find(|&it| !may_be_same_cell(shown.cell(it), row.cell(it)))?;
    let [written, found] = [shown.cell(column), row.cell(column)].map(Excerpt::new);
    Some(Error::new(|lang| lang.cell_has_moved(column.heading(), &found, &written)))
}

fn edited_read_only_cells(row: &MarksRow, shown: &Shown) -> Vec<Error> {
    let known = READ_ONLY.iter().map(|&column| (column.heading(), row.cell(column)));
    let subtasks = row.subtasks.iter().map(|(heading, text)| (&**heading, &**text));
    let mut errors = Vec::new();
    for (heading, text) in known.chain(subtasks) {
        let repeats_the_override = is_same_text(&Field::Score, row.cell(Column::Override), text);
        if !may_be_same_cell(shown.cell_under(heading), text) && !repeats_the_override {
            errors.push(Error::new(|lang| lang.column_is_read_only(heading, Excerpt::new(text))));
        }
    }
    errors
}

fn conflicts<'t>(found: &[Found<'t>], record: &Record) -> Vec<(&'t str, usize, Error)> {
    let (mut first_edits, mut problems) = (HashMap::new(), Vec::new());
    for edit in found {
        let cell = (&record.written_rows[edit.written].row, &edit.field);
        let first = *first_edits.entry(cell).or_insert(edit);
        if !is_same_text(&edit.field, &first.cell.text, &edit.cell.text) {
            let (heading, other) =
                (Excerpt::new(&edit.cell.heading), crate::error::quoted(first.table));
            let error = Error::new(|lang| lang.edits_conflict(&heading, &other, first.number));
            problems.push((edit.table, edit.number, error));
        }
    }
    problems
}

impl Found<'_> {
    fn edit(&self, record: &Record) -> Edit {
        let WrittenRow { row, shown, .. } = &record.written_rows[self.written];
        Edit {
            row: row.clone(),
            field: self.field.clone(),
            text: self.cell.text.clone(),
            submissions: shown.submissions.clone(),
            guess: shown.guess.clone(),
            total: shown.total,
        }
    }
}

/// What each edition of the table showed, beside what is true before the edits are applied.
#[derive(Debug)]
struct Copies {
    /// The row, edition and basis of each written row.
    written: Vec<(RowId, usize, Basis)>,
    versions: HashMap<RowId, Vec<usize>>,
    before: HashMap<RowId, Basis>,
}

impl Copies {
    fn new(class: &Class) -> Self {
        let (mut written, mut versions) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for WrittenRow { row, edition, shown, .. } in &class.record.written_rows {
            versions.entry(row.clone()).or_default().push(written.len());
            written.push((row.clone(), *edition, shown.basis.clone()));
        }
        Self { written, versions, before: class.bases() }
    }

    fn is_current(&self, index: usize) -> bool {
        let (row, _, basis) = &self.written[index];
        self.before.get(row).is_some_and(|before| basis.covers(before))
    }

    /// If the copy showed the row as it was, the teacher also knew the owners and files of the same
    /// edits. Otherwise the decision is about what the copy showed.
    fn seen(&self, edit: &Found, row: &RowId, now: Option<&Basis>) -> Option<Basis> {
        let versions = self.versions.get(row).into_iter().flatten();
        let in_the_copy = versions.copied().rfind(|&index| self.written[index].1 <= edit.edition);
        let is_shown = |&index: &usize| {
            index == edit.written || self.before.contains_key(&self.written[index].0)
        };
        let index = in_the_copy.filter(is_shown).unwrap_or(edit.written);
        match now {
            Some(now) if self.is_current(index) => Some(now.clone()),
            _ => Some(self.written[index].2.clone()),
        }
    }
}

messages! {
    edits_applied(count) { en: "Edits applied: {count}.", ko: "고친 칸 {count}개를 반영했습니다." }
    edits_outdated(count) {
        en: "Edits made in an old copy, about a row that has changed since: {count}. They are saved, but do not apply to the row as it is now.",
        ko: "그중 {count}개는 예전 표에서 고친 것인데 그 뒤로 행이 바뀌었습니다. 보관은 하지만 지금의 행에는 적용하지 않습니다."
    }
    row_has_no_key() {
        en: "this row is edited, but its record cell is missing or changed, so the edit cannot be matched to a student; make the edit in a table that has the record column",
        ko: "고친 행인데 record 칸이 없거나 바뀌어서 어느 학생의 것인지 알 수 없습니다. record 열이 있는 표에서 다시 고치세요"
    }
    key_is_unknown() {
        en: "this row was written from another copy of the class file, or its record cell was changed",
        ko: "학급 파일의 다른 사본에서 만든 행이거나 record 칸이 바뀐 행입니다"
    }
    rows_of_another_class(count) {
        en: "this row belongs to another class (rows of another class: {count}); use this class's marks.csv",
        ko: "다른 학급의 행입니다(모두 {count}행). 이 학급의 marks.csv를 쓰세요"
    }
    cell_has_moved(column, found, written) {
        en: "{column} is {found}, but this row was written with {written}; if only some columns were sorted, undo the sort, and to assign a submission, use owner",
        ko: "{column} 칸이 원래 {written}인데 {found}[으로] 바뀌었습니다. 일부 열만 정렬했다면 정렬을 취소하고, 제출물의 주인은 owner 열에 적으세요"
    }
    edits_conflict(column, table, row) {
        en: "{column} is edited differently in {table}, row {row}; keep only one of the two edits",
        ko: "{column} 칸을 {table} {row}행에서는 다르게 고쳤습니다. 둘 중 하나만 남기세요"
    }
}
