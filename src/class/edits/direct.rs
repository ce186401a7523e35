//! An edit in the page, where the teacher always sees the row as it is now.

use super::{Edit, Field};
use crate::class::grading::Class;
use crate::class::ids::RowId;
use crate::error::{Error, Result};
use crate::language::{Lang, messages};

impl Class {
    pub fn decide(&mut self, id: &RowId, field: Field, text: &str) -> Result {
        let rows = self.rows();
        let row = rows.iter().find(|row| row.id == *id).ok_or(Error::new(Lang::row_is_gone))?;
        let edit = Edit {
            row: id.clone(),
            field,
            text: text.into(),
            submissions: row.submissions.iter().map(|it| it.stored.id.clone()).collect(),
            guess: row.guess.iter().map(|named| named.student).collect(),
            total: self.state.problem.points(),
        };
        self.apply(&[edit], &|_, _, now| now.cloned()).map_err(|mut refusals| refusals.remove(0).1)
    }
}

messages! {
    row_is_gone() { en: "that row is no longer in the class", ko: "그 행은 이제 학급에 없습니다" }
}
