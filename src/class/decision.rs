//! One row of `marks.csv`: what the teacher typed, and what she typed it about.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::doubt::Change;
use crate::error::{Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::messages;
use crate::problem::points::Points;

/// The page stores these as JSON, so their fields are a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub typed: Typed,
    pub about: About,
    pub basis: Basis,
    /// Her score from before the decision was opened again.
    pub earlier: Option<Points>,
    /// Why the decision is open again, until she types a new score.
    pub reopened: Option<Change>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    pub score: Option<Points>,
    pub comment: String,
    pub owner: String,
    pub use_file: String,
    /// The cells of columns that she has added, each with its heading.
    pub own_cells: Vec<(String, String)>,
}

/// What the row said of its student and work. By this the decision is found again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub kind: RowKind,
    pub student: String,
    pub id: String,
    pub file: String,
    /// Our guess at the owner, which her `yes` stands for.
    pub guess: String,
    /// The mark that the row showed.
    pub score: Option<Points>,
    /// The row's number in her table. A decision that was made in the page has none.
    pub row: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum RowKind {
    /// The row is a student's, and its file is theirs alone.
    #[default]
    Student,
    /// The row is a student's, but its file is a group's or one that she gave them. The file then
    /// does not tell whose the row is.
    SharedWork,
    /// The row is that of an entry, and no student's.
    Entry,
}

/// What she saw when she decided. Each part is unknown if her table does not have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Basis {
    /// The fingerprint of each entry.
    pub work: Option<Vec<String>>,
    pub problem: Option<String>,
    pub our_score: Option<Points>,
}

impl Decision {
    pub fn has_anything_of_hers(&self) -> bool {
        self.typed != Typed::default() || self.earlier.is_some()
    }
}

/// Reads her score. A blank is no score.
pub fn read_score(text: &str) -> Result<Option<Points>> {
    let plain: String = text.nfkc().collect();
    // A cell that is formatted as scientific is saved as `8.75E+01`.
    let scientific = plain.parse::<f64>().ok().filter(|_| plain.contains("E+"));
    match Points::read(&scientific.map_or(plain, |number| number.to_string())) {
        _ if text.is_empty() => Ok(None),
        Some(score) => Ok(Some(score)),
        None if text.contains(['%', '％']) => {
            refuse(|lang| lang.score_is_a_percentage(Excerpt::new(text)))
        }
        None => refuse(|lang| lang.score_is_no_number(Excerpt::new(text))),
    }
}

messages! {
    score_is_a_percentage(text) {
        en: "the score {text} is a percentage; type the points as a plain number, in a cell that is formatted as one",
        ko: "점수 {text}[은] 백분율입니다. 칸의 서식을 숫자로 바꾸고 점수를 수로만 적으세요"
    }
    score_is_no_number(text) {
        en: "the score {text} is not a number with at most two decimals; if the spreadsheet made a date of it, format the cell as a number and type it again",
        ko: "점수 {text}[은] 소수 둘째 자리까지의 수가 아닙니다. 날짜로 바뀐 것이라면 칸의 서식을 숫자로 바꾸고 다시 적으세요"
    }
}
