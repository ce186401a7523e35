//! Finds which person in a new roster is which student of the class.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::ids::StudentId;
use super::names::{self, without_accents};
use super::owners::mentions::LEAST_ID_CHARS;
use super::record::{IdKind, Origin, Student};
use super::roster::Roster;
use super::roster::person::Person;
use super::sites::Site;
use super::table::cells::id_key;

type Identifiers = BTreeMap<IdKind, Vec<String>>;

#[derive(Debug)]
struct Identity {
    /// Two spellings are the same name if they share a key.
    name_keys: Vec<String>,
    identifiers: Identifiers,
}

/// Returns the student of each person in the roster. New people are added to `students`.
pub fn enrol(students: &mut Vec<Student>, roster: &Roster) -> Vec<StudentId> {
    let (mut known_ids, mut known) = (Vec::new(), Vec::new());
    for (index, student) in students.iter().enumerate() {
        if let Origin::Roster(identifiers) = &student.origin {
            known_ids.push(StudentId(index));
            known.push(Identity::new(&student.name, identifiers.clone()));
        }
    }
    let listed = identities(roster);
    let pairs = pair_up(&known, &listed);

    let mut enrolled = Vec::new();
    for (index, (person, identity)) in roster.people.iter().zip(listed).enumerate() {
        let earlier = pairs.get(&index).copied();
        let mut identifiers = earlier.map(|at| known[at].identifiers.clone()).unwrap_or_default();
        identifiers.remove(&IdKind::Namesake);
        identifiers.extend(identity.identifiers);
        let (name, id) = (person.shown_name().into(), person.id.clone());
        let student = Student { name, id, origin: Origin::Roster(identifiers) };
        enrolled.push(match earlier {
            Some(at) => {
                students[known_ids[at].0] = student;
                known_ids[at]
            }
            None => {
                students.push(student);
                StudentId(students.len() - 1)
            }
        });
    }
    enrolled
}

pub fn id_kind(roster: &Roster) -> IdKind {
    match roster.site() {
        Some(Site::Moodle) => IdKind::Moodle,
        Some(Site::Canvas) => IdKind::Canvas,
        Some(Site::Blackboard) | None => IdKind::School,
    }
}

fn identities(roster: &Roster) -> Vec<Identity> {
    let has_no_identifier = |person: &Person| person.identifiers().next().is_none();
    let mut namesakes = HashMap::<String, (usize, usize)>::new();
    for person in roster.people.iter().filter(|person| has_no_identifier(person)) {
        namesakes.entry(names::letters(&person.name)).or_default().1 += 1;
    }
    let mut all = Vec::new();
    for person in &roster.people {
        let mut identifiers = Identifiers::new();
        if let Some(id) = &person.id {
            identifiers.insert(id_kind(roster), vec![id_key(id)]);
        }
        if !person.aliases.is_empty() {
            identifiers.insert(IdKind::Alias, person.aliases.iter().map(|it| id_key(it)).collect());
        }
        if has_no_identifier(person) {
            let (seen, count) = namesakes.entry(names::letters(&person.name)).or_default();
            *seen += 1;
            identifiers.insert(IdKind::Namesake, vec![format!("{seen}/{count}")]);
        }
        all.push(Identity::new(person.shown_name(), identifiers));
    }
    all
}

/// For each listed person who is known, their index in `known`. The strongest evidence is used first.
fn pair_up(known: &[Identity], listed: &[Identity]) -> HashMap<usize, usize> {
    let ids_of = |people: &[Identity]| -> HashSet<String> {
        people.iter().flat_map(Identity::lasting_ids).collect()
    };
    let (known_ids, listed_ids) = (ids_of(known), ids_of(listed));
    // Two people with one name and different ids are namesakes, unless the ids were handed out again.
    let may_be_one_person = |old: &Identity, new: &Identity| {
        let were_ids_reassigned = old.lasting_ids().iter().any(|id| listed_ids.contains(id))
            || new.lasting_ids().iter().any(|id| known_ids.contains(id));
        !old.contradicts(new) || were_ids_reassigned
    };
    let mut pairing = Pairing { known, listed, pairs: HashMap::new() };
    pairing.by_keys(Identity::ids_with_name, |_, _| true);
    pairing.by_keys(|person| person.name_keys.clone(), may_be_one_person);
    pairing.by_keys(Identity::lasting_ids, |old, new| !old.contradicts(new));
    pairing.pairs
}

#[derive(Debug)]
struct Pairing<'a> {
    known: &'a [Identity],
    listed: &'a [Identity],
    pairs: HashMap<usize, usize>,
}

impl Pairing<'_> {
    /// Pairs two people who are not paired yet if they are the only two with some key.
    fn by_keys(
        &mut self,
        keys_of: impl Fn(&Identity) -> Vec<String>,
        is_allowed: impl Fn(&Identity, &Identity) -> bool,
    ) {
        let mut taken: HashSet<usize> = self.pairs.values().copied().collect();
        let mut holders = BTreeMap::<String, (Vec<usize>, Vec<usize>)>::new();
        for (index, person) in self.known.iter().enumerate().filter(|(at, _)| !taken.contains(at)) {
            for key in keys_of(person) {
                holders.entry(key).or_default().0.push(index);
            }
        }
        for (index, person) in self.listed.iter().enumerate() {
            if !self.pairs.contains_key(&index) {
                for key in keys_of(person) {
                    holders.entry(key).or_default().1.push(index);
                }
            }
        }
        for (old, new) in holders.values() {
            if let (&[old], &[new]) = (&old[..], &new[..])
                && is_allowed(&self.known[old], &self.listed[new])
                && !self.pairs.contains_key(&new)
                && taken.insert(old)
            {
                self.pairs.insert(new, old);
            }
        }
    }
}

impl Identity {
    fn new(name: &str, mut identifiers: Identifiers) -> Self {
        let mut name_keys =
            Vec::from_iter(names::keys(name).iter().map(|key| without_accents(key)));
        for keys in identifiers.values_mut().chain([&mut name_keys]) {
            keys.sort();
            keys.dedup();
        }
        Self { name_keys, identifiers }
    }

    fn ids(&self) -> impl Iterator<Item = (IdKind, &String)> {
        self.identifiers.iter().flat_map(|(&kind, ids)| ids.iter().map(move |id| (kind, id)))
    }

    fn ids_with_name(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for (kind, id) in self.ids() {
            keys.extend(self.name_keys.iter().map(|name| format!("{kind:?} {id} {name}")));
        }
        keys
    }

    /// The identifiers that stand for a person even if the name changes. A short id in the
    /// teacher's own table may be only a row number.
    fn lasting_ids(&self) -> Vec<String> {
        let is_lasting = |(kind, id): &(IdKind, &String)| match kind {
            IdKind::Moodle | IdKind::Canvas | IdKind::Alias => true,
            IdKind::School => id.chars().count() >= LEAST_ID_CHARS,
            IdKind::Namesake => false,
        };
        self.ids().filter(is_lasting).map(|(kind, id)| format!("{kind:?} {id}")).collect()
    }

    /// Whether the two have different identifiers of a kind that does not change.
    fn contradicts(&self, other: &Self) -> bool {
        let differ = |kind: &IdKind| match (self.identifiers.get(kind), other.identifiers.get(kind))
        {
            (Some(own), Some(others)) => Some(own.iter().all(|id| !others.contains(id))),
            _ => None,
        };
        let ids = [IdKind::School, IdKind::Moodle, IdKind::Canvas, IdKind::Alias];
        ids.iter().find_map(differ).unwrap_or(false)
    }
}
