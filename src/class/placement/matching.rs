//! Finds the student or the entry that a row of her table is about, in the class as it is now.

use std::collections::{HashMap, HashSet};

use crate::class::decision::{About, Decision, RowKind};
use crate::class::fingerprint::is_of_version_2;
use crate::class::names;
use crate::class::sites;
use crate::class::submissions::Submissions;
use crate::class::table::cells::{id_as_typed, id_key, shown};
use crate::error::{Result, refuse};
use crate::excerpt::Excerpt;
use crate::language::messages;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Student(usize),
    Entry(usize),
}

#[derive(Debug)]
pub struct Matcher<'a> {
    class: &'a Submissions,
    by_id: HashMap<String, usize>,
    by_name: HashMap<String, Vec<usize>>,
    /// The path of each entry and of each of its files, as our table shows them.
    by_path: HashMap<String, usize>,
    /// The entries to which some row's path leads. No other row is matched to them on weaker evidence.
    claimed: HashSet<usize>,
}

impl<'a> Matcher<'a> {
    pub fn new(class: &'a Submissions, decisions: &[Decision]) -> Self {
        let (mut by_id, mut by_name, mut by_path) =
            (HashMap::new(), HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (place, student) in class.owners.students.iter().enumerate() {
            by_id.extend(student.id.as_ref().map(|id| (id_key(id), place)));
            for key in name_keys(&shown(&student.name)) {
                by_name.entry(key).or_default().push(place);
            }
        }
        for (place, entry) in class.owners.entries.iter().enumerate() {
            let paths = entry.files.iter().map(|file| &file.shown).chain([&entry.shown]);
            by_path.extend(paths.map(|path| (path_key(&shown(path)), place)));
        }
        let mut matcher = Self { class, by_id, by_name, by_path, claimed: HashSet::new() };
        matcher.claimed =
            decisions.iter().filter_map(|row| matcher.entry_at(&row.about.file)).collect();
        matcher
    }

    pub fn with_id(&self, id: &str) -> Option<usize> {
        self.by_id.get(&id_key(&id_as_typed(id)?)).copied()
    }

    /// Those with exactly this name, or else those who have it in another order or case.
    pub fn with_name(&self, name: &str) -> Vec<usize> {
        let mut found: Vec<usize> = name_keys(name)
            .iter()
            .filter_map(|key| self.by_name.get(key))
            .flatten()
            .copied()
            .collect();
        found.sort_unstable();
        found.dedup();
        let is_exact = |&place: &usize| self.class.owners.students[place].name == name;
        if found.iter().any(is_exact) {
            found.retain(is_exact);
        }
        found
    }

    /// The entry that holds this path, whether or not the file is still in it.
    pub fn entry_at(&self, path: &str) -> Option<usize> {
        let path = path_key(path);
        let ends = path.rmatch_indices('/').map(|(end, _)| end);
        [path.len()].into_iter().chain(ends).find_map(|end| self.by_path.get(&path[..end]).copied())
    }

    pub fn target_of(&self, decision: &Decision) -> Result<Target> {
        let about = &decision.about;
        let students =
            if about.kind == RowKind::Entry { Vec::new() } else { self.students_for(about) };
        let entries = match students[..] {
            [student] => return Ok(Target::Student(student)),
            _ if about.kind == RowKind::SharedWork || about.file.is_empty() => Vec::new(),
            _ => self.entries_for(decision),
        };
        let name = Excerpt::new(&about.student);
        match entries[..] {
            [entry] => Ok(Target::Entry(entry)),
            [] if students.is_empty() => refuse(|lang| lang.row_fits_nobody(&name)),
            _ => refuse(|lang| lang.row_fits_several(&name)),
        }
    }

    /// An id or a name alone counts only where nothing else in the row points to another student.
    fn students_for(&self, about: &About) -> Vec<usize> {
        let owners = &self.class.owners;
        let (by_id, mut by_name) = (self.with_id(&about.id), self.with_name(&about.student));
        if let Some(student) = by_id.filter(|student| by_name.contains(student)) {
            return vec![student];
        }
        let holder = self.entry_at(&about.file).filter(|_| about.kind == RowKind::Student);
        let holder = holder.map(|entry| &owners.entries[entry].ownership);
        // A site's number may be a group's, or equal another student's id in her own table.
        if let Some(student) = by_id.filter(|_| !sites::is_number_in(&about.file, &about.id)) {
            let agrees = match holder {
                Some(holder) => {
                    holder.sure.contains(&student) || holder.mentioned.contains(&student)
                }
                None => by_name.is_empty(),
            };
            if agrees {
                return vec![student];
            }
        }
        let is_unchanged =
            |&student: &usize| owners.students[student].id.is_none() && about.id.is_empty();
        match holder {
            Some(holder) => by_name.retain(|student| holder.sure == [*student]),
            // Two sections may each have a `kim.py`, so with no roster only the work tells whose a row is.
            None if about.kind == RowKind::Student && !about.file.is_empty() => {
                by_name.retain(|student| self.class.has_roster && is_unchanged(student))
            }
            None => by_name
                .retain(|&student| about.id.is_empty() || owners.students[student].id.is_none()),
        }
        by_name
    }

    /// The entries that fit the strongest evidence that any entry fits.
    fn entries_for(&self, decision: &Decision) -> Vec<usize> {
        let (about, owners) = (&decision.about, &self.class.owners);
        if let Some(entry) = self.entry_at(&about.file) {
            return vec![entry];
        }
        let file = format!("/{}/", path_key(&about.file));
        let has_its_account = |entry: usize| {
            let account = owners.entries[entry].account.as_ref();
            account.is_some_and(|account| sites::is_number_in(&about.file, &account.id))
        };
        // The download may have another name, or lie in another folder.
        let has_its_path = |entry: usize| {
            let path = path_key(&shown(&owners.entries[entry].path));
            !path.is_empty() && file.contains(&format!("/{path}/"))
        };
        let has_its_name =
            |entry: usize| names::are_same(&owners.entries[entry].name, &about.student);
        let has_its_work = |entry: usize| match decision.basis.work.as_deref() {
            _ if owners.entries[entry].files.is_empty() => false,
            Some([old]) if is_of_version_2(old) => {
                *old == self.class.fingerprint_of_version_2(&[entry])
            }
            Some(work) => work.contains(&self.class.works[entry].fingerprint),
            None => false,
        };
        // A new `main.py` may be anybody's, so her word on who owned the last one does not pass to it.
        let is_named = |entry: usize| {
            let ownership = &owners.entries[entry].ownership;
            decision.typed.owner.is_empty()
                || !ownership.sure.is_empty()
                || !ownership.mentioned.is_empty()
        };
        // Two students may hand in the same file.
        let may_be_theirs = |entry: usize| {
            let mut sure = owners.entries[entry].ownership.sure.iter();
            about.id.is_empty() || sure.all(|&student| owners.students[student].id.is_none())
        };
        let evidence: [&dyn Fn(usize) -> bool; 6] = [
            &|entry| has_its_account(entry) && has_its_work(entry),
            &has_its_account,
            &|entry| has_its_path(entry) && has_its_work(entry),
            &|entry| has_its_path(entry) && is_named(entry),
            &|entry| has_its_work(entry) && may_be_theirs(entry),
            &|entry| has_its_name(entry) && is_named(entry) && may_be_theirs(entry),
        ];
        let open = || (0..owners.entries.len()).filter(|entry| !self.claimed.contains(entry));
        let mut found =
            evidence.iter().map(|fits| open().filter(|&entry| fits(entry)).collect::<Vec<_>>());
        found.find(|entries| !entries.is_empty()).unwrap_or_default()
    }
}

/// A name that is a number has been through a spreadsheet too.
fn name_keys(name: &str) -> Vec<String> {
    let mut keys = names::keys(name);
    keys.push(id_key(&id_as_typed(name).unwrap_or(name.into())));
    keys
}

/// A table may have been written on another system.
pub fn path_key(path: &str) -> String {
    path.replace('\\', "/").trim_start_matches("./").trim_end_matches('/').into()
}

messages! {
    row_fits_nobody(name) {
        en: "what you typed about {name} fits nobody in this class; give the download and the roster that have them, or delete the row",
        ko: "{name}에 대해 적은 내용에 해당하는 학생이나 제출물이 없습니다. 그 학생이 들어 있는 제출물과 명단을 쓰거나 그 행을 지우세요"
    }
    row_fits_several(name) {
        en: "what you typed about {name} fits several students equally; give a roster with ids, or delete the row and type it again after this grading",
        ko: "{name}에 대해 적은 내용이 여러 학생과 똑같이 맞습니다. 학번이 있는 명단을 쓰거나, 그 행을 지우고 채점한 뒤 다시 적으세요"
    }
}
