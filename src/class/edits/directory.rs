//! Finds the students of a class by an identifier, a name or a submission.

use std::collections::{BTreeSet, HashMap};

use crate::class::grading::Class;
use crate::class::ids::StudentId;
use crate::class::names::NameIndex;
use crate::class::table::cells::{id_as_typed, id_key, shown};

pub type Students = BTreeSet<StudentId>;

/// Students who left the roster are not in it.
#[derive(Debug)]
pub struct Directory {
    by_id: HashMap<String, Students>,
    by_alias: HashMap<String, Students>,
    by_exact_name: HashMap<String, Students>,
    by_name: NameIndex<StudentId>,
    /// The confirmed owners of each submission, by its name and by its path.
    by_submission: HashMap<String, Students>,
}

impl Directory {
    pub fn new(class: &Class) -> Self {
        let builder = class.row_builder();
        let students = builder.holdings.active(&builder.holdings.students());
        let names = students.iter().map(|&student| (student, builder.name_and_id(student).0));
        let (by_id, by_alias, by_exact_name, by_submission) = Default::default();
        let by_name = NameIndex::new(names);
        let mut directory = Self { by_id, by_alias, by_exact_name, by_name, by_submission };
        for student in students {
            let (name, id) = builder.name_and_id(student);
            directory.by_exact_name.entry(name.into()).or_default().insert(student);
            if let Some(id) = id {
                directory.by_id.entry(id_key(id)).or_default().insert(student);
            }
            for alias in class.state.person(student).iter().flat_map(|person| &person.aliases) {
                directory.by_alias.entry(id_key(alias)).or_default().insert(student);
            }
        }
        for submission in class.state.submissions.iter().map(|it| &it.stored) {
            for key in [submission.entry.name.clone(), shown(&submission.entry.shown)] {
                let owners = builder.holdings.active(&submission.evidence.sure);
                directory.by_submission.entry(key).or_default().extend(owners);
            }
        }
        directory
    }

    pub fn with_identifier(&self, text: &str) -> Students {
        let Some(key) = id_as_typed(text).map(|id| id_key(&id)) else { return Students::new() };
        self.by_id.get(&key).or(self.by_alias.get(&key)).cloned().unwrap_or_default()
    }

    pub fn with_name(&self, name: &str) -> Students {
        self.by_exact_name.get(name).cloned().unwrap_or_else(|| self.by_name.find(name))
    }

    /// The text is an identifier, a name, both as `Name (id)`, or the name or path of a submission.
    pub fn find(&self, text: &str) -> Students {
        let ways =
            [Self::with_identifier, Self::with_name, Self::with_caption, Self::with_submission];
        let mut found = ways.iter().map(|way| way(self, text));
        found.find(|students| !students.is_empty()).unwrap_or_default()
    }

    fn with_caption(&self, text: &str) -> Students {
        let parts = text.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
        let Some((name, id)) = parts.filter(|_| !text.contains('+')) else {
            return Students::new();
        };
        let (named, numbered) = (self.with_name(name), self.with_identifier(id));
        if named.is_empty() || !named.is_disjoint(&numbered) { numbered } else { named }
    }

    fn with_submission(&self, text: &str) -> Students {
        self.by_submission.get(text).cloned().unwrap_or_default()
    }
}
