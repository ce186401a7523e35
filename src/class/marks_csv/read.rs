//! Reads a `marks.csv` of any version. What she typed is used, or refused with the cause.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use regex_lite::Regex;
use strum::VariantArray;

use super::columns::{Column, SUBTASK};
use super::record;
use super::write::{GUARDED, NO_WORK};
use crate::class::decision::{About, Basis, Decision, RowKind, Typed, read_score};
use crate::class::table::cells::as_typed;
use crate::class::table::read::TableFile;
use crate::class::table::row::{Sheet, TableRow, heading_key};
use crate::error::{Context, Error, Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::{Lang, messages};
use crate::problem::points::Points;
use crate::source::code::pattern;

/// A row is the header if it has this many of our headings, since she may have renamed any of them.
const LEAST_HEADINGS: usize = 2;

/// There is one decision for each row, those in which she typed nothing too.
pub fn decisions(file: &TableFile) -> Result<Vec<Decision>> {
    file.read(in_sheets)?.ok_or(Error::new(Lang::not_our_marks))
}

fn in_sheets(sheets: &[Sheet]) -> Result<Option<Vec<Decision>>> {
    let mut found = None;
    for Sheet { rows, .. } in sheets {
        let Some((top, header)) =
            rows.iter().enumerate().find_map(|(top, row)| Some((top, Header::of(row)?)))
        else {
            continue;
        };
        let rows = &rows[top + 1..];
        header.check(rows).context(header.row.place())?;
        for row in rows.iter().filter(|row| row.cells != header.row.cells) {
            found.get_or_insert_with(Vec::new).push(header.decision(row).context(row.place())?);
        }
        found.get_or_insert_default();
    }
    Ok(found)
}

#[derive(Debug)]
struct Header<'a> {
    row: &'a TableRow,
    ours: HashMap<Column, usize>,
    /// Each subtask's column, by the subtask's number.
    subtasks: BTreeMap<usize, usize>,
    /// It matches one of our fingerprints among the cells of a row.
    row_of_ours: Regex,
}

impl<'a> Header<'a> {
    fn of(row: &'a TableRow) -> Option<Self> {
        let found = Column::VARIANTS
            .iter()
            .filter_map(|&column| Some((column, row.column(&[column.heading()])?)));
        let ours: HashMap<Column, usize> = found.collect();
        let has = |column| ours.contains_key(&column);
        let is_of_marks =
            [Column::Score, Column::Override, Column::Verdict, Column::Owner].into_iter().any(has);
        if ours.len() < LEAST_HEADINGS || !is_of_marks {
            return None;
        }
        let number = |column| heading_key(row.raw(column)).strip_prefix(SUBTASK)?.parse().ok();
        let subtasks = row.columns().filter_map(|column| Some((number(column)?, column))).collect();
        Some(Self {
            row,
            ours,
            subtasks,
            row_of_ours: pattern(r#"[,;\t]"?w[0-9a-f]{8}|/p[0-9a-f]{20}"#),
        })
    }

    fn is_hers(&self, column: usize) -> bool {
        !self.ours.values().chain(self.subtasks.values()).any(|&ours| ours == column)
    }

    /// A column of ours may have been deleted, and she may have added her own. Both at once may be a
    /// column that she renamed, whose cells we would then pass over.
    fn check(&self, rows: &[TableRow]) -> Result {
        let version = self.ours.keys().map(|column| column.version()).max().unwrap_or(1);
        let mut missing = Column::VARIANTS
            .iter()
            .filter(|column| column.version() <= version && !self.ours.contains_key(column));
        let used: BTreeSet<usize> =
            rows.iter().chain([self.row]).flat_map(TableRow::columns).collect();
        let hers: Vec<usize> = used.into_iter().filter(|&column| self.is_hers(column)).collect();
        if let (Some(missing), Some(&hers)) = (missing.next(), hers.first()) {
            return refuse(|lang| {
                lang.heading_is_renamed(missing.heading(), Excerpt::new(self.row.cell(hers)))
            });
        }
        for column in hers {
            let heading = self.row.cell(column);
            if !heading.is_empty() && self.row.column(&[&heading]) != Some(column) {
                return refuse(|lang| lang.heading_is_repeated(Excerpt::new(&heading)));
            }
        }
        if [Column::Student, Column::Id, Column::File]
            .iter()
            .all(|column| !self.ours.contains_key(column))
        {
            return refuse(Lang::not_our_marks);
        }
        Ok(())
    }

    fn cell(&self, row: &TableRow, column: Column) -> String {
        as_typed(&row.cell(self.ours.get(&column).copied()).replace("\r\n", "\n"))
    }

    fn decision(&self, row: &TableRow) -> Result<Decision> {
        let cell = |column| self.cell(row, column);
        let typed = Typed {
            score: read_score(&cell(Column::Override))?,
            comment: cell(Column::Comment),
            owner: cell(Column::Owner),
            use_file: cell(Column::UseFile),
            own_cells: self.own_cells(row),
        };
        // A spreadsheet that met an open quote has saved the rows below it as one well-formed cell.
        let texts = [&typed.comment, &typed.owner, &typed.use_file].into_iter();
        if texts
            .chain(typed.own_cells.iter().map(|(_, text)| text))
            .any(|text| self.row_of_ours.is_match(text))
        {
            return refuse(Lang::quote_is_open);
        }
        let points: Option<Vec<Points>> =
            self.subtasks.values().map(|&column| Points::read(&row.cell(column))).collect();
        let our_score =
            points.filter(|points| !points.is_empty()).map(|points| points.into_iter().sum());
        let mut decision = Decision {
            typed,
            about: About {
                kind: RowKind::Student,
                student: cell(Column::Student),
                id: cell(Column::Id),
                file: cell(Column::File),
                guess: cell(Column::Guess),
                score: Points::read(&cell(Column::Score)),
                row: Some(row.number),
            },
            basis: Basis { work: fingerprints(&cell(Column::Work))?, problem: None, our_score },
            earlier: read_score(&cell(Column::Earlier))?,
            reopened: None,
        };
        match cell(Column::Record) {
            text if text.is_empty() => self.check_the_score(row, &decision)?,
            text => {
                let checksums =
                    record::read(&text, &mut decision).ok_or(Error::new(Lang::cells_have_moved))?;
                self.check_our_cells(row, &decision, &checksums)?;
            }
        }
        Ok(decision)
    }

    /// A column of hers that has no heading is written again under its number.
    fn own_cells(&self, row: &TableRow) -> Vec<(String, String)> {
        let heading = |column: usize| match self.row.cell(column) {
            text if text.is_empty() => format!("column {}", column + 1),
            text => as_typed(&text),
        };
        let hers = row.columns().filter(|&column| self.is_hers(column));
        hers.map(|column| (heading(column), as_typed(&row.cell(column)))).collect()
    }

    /// A cell that she has cleared holds nothing of hers, and passes.
    fn check_our_cells(&self, row: &TableRow, decision: &Decision, checksums: &[String]) -> Result {
        let guarded = GUARDED.iter().map(|column| self.ours.get(column).copied());
        let subtasks = (1..).map(|number| self.subtasks.get(&number).copied());
        for (column, checksum) in guarded.chain(subtasks).zip(checksums) {
            let text = as_typed(&row.cell(column));
            let is_her_score =
                decision.typed.score.is_some() && Points::read(&text) == decision.typed.score;
            if !text.is_empty() && !is_her_score && record::checksum(&text) != *checksum {
                return refuse(|lang| {
                    lang.cell_is_ours(self.row.cell(column), Excerpt::new(&text))
                });
            }
        }
        if decision.about.kind == RowKind::Entry
            && !decision.about.id.is_empty()
            && decision.typed.owner != decision.about.id
        {
            return refuse(|lang| lang.id_is_for_owner(Excerpt::new(&decision.about.id)));
        }
        Ok(())
    }

    /// Version 2 has no checksums, but its score is the sum of the subtasks unless the row was decided.
    fn check_the_score(&self, row: &TableRow, decision: &Decision) -> Result {
        let (text, score) = (self.cell(row, Column::Score), decision.about.score);
        let is_known = !self.subtasks.is_empty() && self.cell(row, Column::Status) != "decided";
        let is_explained =
            score.is_some() && [decision.basis.our_score, decision.typed.score].contains(&score);
        if is_known && !text.is_empty() && !is_explained {
            return refuse(|lang| lang.cell_is_ours(Column::Score.heading(), Excerpt::new(&text)));
        }
        Ok(())
    }
}

fn fingerprints(cell: &str) -> Result<Option<Vec<String>>> {
    let is_ours = |text: &str| {
        text.strip_prefix('w').is_some_and(|digits| digits.chars().all(|c| c.is_ascii_hexdigit()))
    };
    match &*cell.to_lowercase() {
        "" => Ok(None),
        NO_WORK => Ok(Some(Vec::new())),
        cell if cell.split('/').all(is_ours) => {
            Ok(Some(cell.split('/').map(String::from).collect()))
        }
        _ => refuse(Lang::cells_have_moved),
    }
}

messages! {
    not_our_marks() {
        en: "it has no columns headed student and override; give the marks.csv that grade wrote",
        ko: "제목이 student와 override인 열이 없습니다. 채점 결과의 marks.csv를 주세요"
    }
    heading_is_renamed(ours, hers) {
        en: "no column is headed {ours}, and {hers} is no heading of ours; if you renamed it, type {ours} there again, or else add an empty column of that name",
        ko: "제목이 {ours}인 열이 없고, 원래 없던 제목 {hers}[이] 있습니다. 제목을 바꾼 것이라면 {ours}[으로] 되돌리고, 아니라면 그 제목의 빈 열을 추가하세요"
    }
    heading_is_repeated(heading) { en: "two columns are headed {heading}; rename the one that you added", ko: "제목이 {heading}인 열이 두 개입니다. 추가한 열의 제목을 바꾸세요" }
    cell_is_ours(column, text) {
        en: "{text} was typed into {column}, which only we fill in; clear that cell, and type a score into override or words into comment",
        ko: "{column} 열은 채점 결과를 적는 곳인데 {text}[으로] 고쳐져 있습니다. 그 칸을 비우고, 점수는 override에, 의견은 comment에 적으세요"
    }
    id_is_for_owner(id) {
        en: "{id} was typed into id; clear that cell, and type it into owner",
        ko: "id 열에 {id}[을] 적었습니다. 그 칸을 비우고 owner 열에 적으세요"
    }
    cells_have_moved() {
        en: "the column work or record does not hold what we wrote, as after a comma in a comment that has no quotes around it; put the cells back in their columns",
        ko: "work 열이나 record 열의 내용이 바뀌었습니다. 의견에 따옴표 없이 쉼표를 넣어 칸이 밀렸을 수 있으니 칸을 제자리로 돌려놓으세요"
    }
}
