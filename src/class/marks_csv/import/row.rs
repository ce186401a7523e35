//! One row of a table that comes without its class file. Every version of the table is converted
//! to this one type, so no version shows in the rest of the code.

use std::collections::BTreeMap;

use crate::class::edits::{Field, is_yes, read_score};
use crate::class::marks_csv::columns::{Column, EDITABLE, NO_WORK};
use crate::class::marks_csv::read::MarksRow;
use crate::class::names::letters;
use crate::class::rows::row::Status;
use crate::error::{Error, Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::points::Points;

#[derive(Debug, Default)]
pub struct ImportedRow {
    pub number: usize,
    pub kind: RowKind,
    pub student: String,
    pub id: String,
    pub file: String,
    /// The score and status that the row showed.
    pub score: Option<Points>,
    pub status: Option<Status>,
    /// The cells that the teacher filled in.
    pub typed: Vec<(Field, String)>,
    /// The fingerprints of the row's submissions, if the table has them.
    pub work: Option<Vec<String>>,
    pub automatic: Option<Points>,
    pub scale: Scale,
    pub freshness: Freshness,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RowKind {
    /// A student, whose file is theirs alone.
    #[default]
    Student,
    /// A student whose file is a group's or was assigned to them, and so does not identify them.
    SharedWork,
    Submission,
}

/// What tells the total that the row's scores are out of.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scale {
    Total(Points),
    /// Version 3 has the fingerprint of the problem.
    Problem(String),
    /// Version 2 has nothing.
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Freshness {
    #[default]
    Current,
    /// The table already said that the decision is about something that has changed.
    Outdated,
}

impl ImportedRow {
    pub fn read(row: &MarksRow) -> Result<Self> {
        let subtasks: Option<Vec<Points>> =
            row.subtasks.values().map(|text| Points::read(text)).collect();
        let mut imported = Self {
            number: row.number,
            student: row.cell(Column::Student).into(),
            id: row.cell(Column::Id).into(),
            file: row.cell(Column::File).into(),
            score: Points::read(row.cell(Column::Score)),
            status: row.cell(Column::Status).parse().ok(),
            work: fingerprints(row.cell(Column::Work))?,
            automatic: subtasks.filter(|all| !all.is_empty()).map(|all| all.into_iter().sum()),
            ..Self::default()
        };
        let record = row.cell(Column::Record).to_lowercase();
        if let Some((first, words)) = record.split_once('/') {
            imported.read_words(words).ok_or(Error::new(Lang::cells_have_moved))?;
            imported.check_version_3_score(row, first)?;
        }
        imported.check_the_score(row)?;
        let cells =
            EDITABLE.into_iter().map(|(column, field)| (field, row.cell(column).to_owned()));
        let earlier = read_score(row.cell(Column::Earlier))?;
        imported.fill_in(cells.collect(), &row.notes, row.cell(Column::Guess), earlier);
        // A table that has these columns of version 3 also had the column that says what it was about.
        let has_lost_its_record = record.is_empty() && row.get(Column::Earlier).is_some();
        if (imported.work.is_none() || has_lost_its_record) && !imported.typed.is_empty() {
            return refuse(Lang::row_lost_its_basis);
        }
        Ok(imported)
    }

    /// `yes` stands for the guess that the row showed. A score in `earlier` stays outdated.
    pub fn fill_in(
        &mut self,
        cells: Vec<(Field, String)>,
        notes: &BTreeMap<String, String>,
        guess: &str,
        earlier: Option<Points>,
    ) {
        let notes =
            notes.iter().map(|(heading, text)| (Field::Note(heading.clone()), text.clone()));
        self.typed = cells.into_iter().chain(notes).filter(|(_, text)| !text.is_empty()).collect();
        for (field, text) in &mut self.typed {
            if *field == Field::Owner && is_yes(text) && !guess.is_empty() {
                *text = guess.into();
            }
        }
        if self.text_of(&Field::Score).is_some() {
            self.freshness = Freshness::Current;
        } else if let Some(earlier) = earlier {
            self.typed.push((Field::Score, earlier.to_string()));
            self.freshness = Freshness::Outdated;
        }
    }

    pub fn text_of(&self, wanted: &Field) -> Option<&str> {
        self.typed.iter().find(|(field, _)| field == wanted).map(|(_, text)| &**text)
    }

    fn read_words(&mut self, words: &str) -> Option<()> {
        self.automatic = None;
        for word in words.split('/') {
            match (word, word.split_at_checked(1)?) {
                ("joint", _) => self.kind = RowKind::SharedWork,
                ("entry", _) => self.kind = RowKind::Submission,
                ("new-work" | "new-problem", _) => self.freshness = Freshness::Outdated,
                (_, ("p", _)) => self.scale = Scale::Problem(word.into()),
                (_, ("t", total)) => self.scale = Scale::Total(Points::read(total)?),
                (_, ("s", score)) => self.automatic = Some(Points::read(score)?),
                _ => return None,
            }
        }
        Some(())
    }

    /// In a row that was not decided, `score` must be the automatic score or repeat `override`.
    fn check_the_score(&self, row: &MarksRow) -> Result {
        let is_known = !row.subtasks.is_empty() && row.get(Column::Earlier).is_none();
        let is_automatic = self.score.is_some() && self.score == self.automatic;
        let can_be_checked =
            (is_known || matches!(self.scale, Scale::Total(_))) && !row.is_filled_in();
        if can_be_checked && self.status != Some(Status::Decided) && !is_automatic {
            return self.refuse_a_typed_score(row);
        }
        Ok(())
    }

    /// Version 3 begins its record with `c` and a checksum of the score.
    fn check_version_3_score(&self, row: &MarksRow, checksums: &str) -> Result {
        let plain = self.score.map_or(letters(row.cell(Column::Score)), |score| score.to_string());
        let checksum = format!("c{:04x}", crc32fast::hash(plain.as_bytes()) >> 16);
        if checksums.starts_with('c') && !checksums.starts_with(&checksum) {
            return self.refuse_a_typed_score(row);
        }
        Ok(())
    }

    fn refuse_a_typed_score(&self, row: &MarksRow) -> Result {
        let text = row.cell(Column::Score);
        if text.is_empty()
            || (self.score.is_some() && self.score == Points::read(row.cell(Column::Override)))
        {
            return Ok(());
        }
        refuse(|lang| lang.column_is_read_only(Column::Score.heading(), Excerpt::new(text)))
    }
}

fn fingerprints(cell: &str) -> Result<Option<Vec<String>>> {
    let is_a_fingerprint = |text: &str| {
        text.strip_prefix('w').is_some_and(|digits| digits.chars().all(|c| c.is_ascii_hexdigit()))
    };
    match &*cell.to_lowercase() {
        "" => Ok(None),
        NO_WORK => Ok(Some(Vec::new())),
        cell if cell.split('/').all(is_a_fingerprint) => {
            Ok(Some(cell.split('/').map(String::from).collect()))
        }
        _ => refuse(Lang::cells_have_moved),
    }
}

messages! {
    cells_have_moved() {
        en: "the work or record cell has changed, perhaps because a comment has a comma and no quotes; move the cells back to their columns",
        ko: "work 열이나 record 열의 내용이 바뀌었습니다. 의견에 따옴표 없이 쉼표를 넣어 칸이 밀렸을 수 있으니 칸을 제자리로 돌려놓으세요"
    }
    row_lost_its_basis() {
        en: "this row is filled in, but its work or record cell is missing, so it is not known which submission it is about; use a table that has those columns",
        ko: "내용을 적은 행인데 work나 record 칸이 없어서 어느 제출물에 대한 것인지 알 수 없습니다. 그 열이 있는 표를 쓰세요"
    }
}
