//! With a roster: an entry's owner is sure only where two things agree, and otherwise it is a suggestion.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::grouping::{Grouped, Ownership};
use super::mentions::{Mentions, People};
use crate::class::names::{NameIndex, letters};
use crate::class::roster::Roster;
use crate::class::roster::moodle::name_key;
use crate::class::sites::{Account, Site};
use crate::class::table::cells::id_key;

/// A word is the class's habit, as `hw2` may be, once the entries of this many students have it.
const STUDENTS_IN_A_HABIT: usize = 3;

/// What a site's name for an entry says of its owner.
#[derive(Debug)]
enum BySite {
    /// The site agrees with the roster on these owners.
    Sure(People),
    /// The roster is that site's own table, and does not bear out the site's name or number.
    Contradicted(People),
    /// The roster is that site's own table, and has nobody with this account's number.
    NotListed,
    /// The site's name is that of none of the roster, or of these namesakes.
    Open(People),
}

pub fn find_owners(entries: &mut [Grouped], roster: &Roster) {
    let evidence = Evidence::new(entries, roster);
    for grouped in entries.iter_mut() {
        grouped.ownership = evidence.ownership(grouped);
    }
    // Two accounts in one download are two people, even if the roster has only one of that name.
    let mut accounts = HashMap::<(usize, Vec<usize>), usize>::new();
    let key = |grouped: &Grouped| (grouped.download, grouped.ownership.sure.clone());
    for grouped in entries.iter().filter(|grouped| grouped.entry.account.is_some()) {
        *accounts.entry(key(grouped)).or_default() += 1;
    }
    for grouped in entries.iter_mut().filter(|grouped| grouped.entry.account.is_some()) {
        let is_contested = accounts[&key(grouped)] > 1;
        let ownership = &mut grouped.ownership;
        if is_contested && !ownership.sure.is_empty() {
            ownership.mentioned = std::mem::take(&mut ownership.sure);
            ownership.guess = ownership.mentioned.clone();
        }
    }
}

#[derive(Debug)]
struct Evidence<'a> {
    roster: &'a Roster,
    by_name: NameIndex<usize>,
    by_id: HashMap<String, usize>,
    by_alias: HashMap<String, People>,
    habit: HashSet<String>,
    /// The members of each group of a Moodle worksheet.
    members: HashMap<String, People>,
    /// Whether the names in Moodle's download mostly agree with those of the same numbers in the
    /// worksheet. They do not if the numbers are those of groups, or of another assignment.
    are_numbers_of_participants: bool,
}

impl<'a> Evidence<'a> {
    fn new(entries: &[Grouped], roster: &'a Roster) -> Self {
        let by_name = NameIndex::new(roster.people.iter().map(|person| &*person.name).enumerate());
        let (mut by_alias, mut by_id) = (HashMap::<_, People>::new(), HashMap::new());
        for (place, person) in roster.people.iter().enumerate() {
            for alias in &person.aliases {
                by_alias.entry(id_key(alias)).or_default().insert(place);
            }
            by_id.extend(person.id.as_ref().map(|id| (id_key(id), place)));
        }
        let mut members = HashMap::<_, People>::new();
        for (place, person) in roster.people.iter().enumerate() {
            if let Some(group) = &person.group {
                members.entry(name_key(group)).or_default().insert(place);
            }
        }
        let habit = habit_of(entries);
        let mut evidence = Self {
            roster,
            by_name,
            by_id,
            by_alias,
            habit,
            members,
            are_numbers_of_participants: true,
        };
        if let Some(anonymous) = roster.anonymous_name() {
            let (mut agreeing, mut numbered) = (0, 0);
            for account in entries.iter().filter_map(|grouped| grouped.entry.account.as_ref()) {
                let Some(person) = evidence.with_id(&account.id) else { continue };
                let (theirs, ours) = (letters(&account.name), letters(&roster.people[person].name));
                // Before version 4.1, Moodle put the name of a group in front of each member's.
                let agrees = theirs == letters(anonymous)
                    || evidence.by_name.find(&account.name).contains(&person)
                    || (!ours.is_empty() && theirs.ends_with(&ours));
                (agreeing, numbered) = (agreeing + usize::from(agrees), numbered + 1);
            }
            evidence.are_numbers_of_participants = 2 * agreeing >= numbered;
        }
        evidence
    }

    fn with_id(&self, id: &str) -> Option<usize> {
        self.by_id.get(&id_key(id)).copied()
    }

    fn by_site(&self, account: &Account) -> BySite {
        let mut named = self.by_name.find(&account.name);
        if self.roster.site() != Some(account.site) {
            // Blackboard's user is the school's own id. Moodle's and Canvas's numbers are not.
            if account.site == Site::Blackboard && self.roster.site().is_none() {
                named.extend(self.with_id(&account.id));
                named.extend(self.by_alias.get(&id_key(&account.id)).into_iter().flatten());
            }
            return if named.len() == 1 { BySite::Sure(named) } else { BySite::Open(named) };
        }
        let people = &self.roster.people;
        if !self.members.is_empty() {
            let members = self.members.get(&name_key(&account.name)).cloned().unwrap_or_default();
            let groups: HashSet<_> = members.iter().map(|&place| &people[place].group).collect();
            // Students who are in no group share one upload with no number, but are not a team.
            return if groups.len() == 1 && !account.id.is_empty() {
                BySite::Sure(members)
            } else {
                BySite::Contradicted(members)
            };
        }
        match self.with_id(&account.id).filter(|_| self.are_numbers_of_participants) {
            Some(person) if named.is_empty() || named.contains(&person) => {
                BySite::Sure(People::from([person]))
            }
            None if self.are_numbers_of_participants => BySite::NotListed,
            numbered => BySite::Contradicted(named.into_iter().chain(numbered).collect()),
        }
    }

    fn ownership(&self, Grouped { entry, mentions, .. }: &Grouped) -> Ownership {
        let mut all = Mentions::default();
        for part in mentions {
            all.add(part);
        }
        let by_site = entry.account.as_ref().map(|account| self.by_site(account));
        if by_site.is_some() && self.roster.site().is_some() {
            // A student does not know the site's numbers, so `4342.py` in an upload is nobody's id.
            (all.ids, all.short_ids) = Default::default();
        }
        let (sure, holders) = match by_site {
            Some(BySite::Sure(owners)) => {
                (Some(owners.clone()).filter(|owners| mentions_only(&all, owners)), owners)
            }
            Some(BySite::NotListed) => return Ownership::default(),
            Some(BySite::Contradicted(people)) => (None, people),
            Some(BySite::Open(namesakes)) => {
                all.names.extend(Some(namesakes.clone()).filter(|people| !people.is_empty()));
                (self.by_typed_names(&all, mentions), namesakes)
            }
            None => (self.by_typed_names(&all, mentions), People::new()),
        };
        let account_holders = Vec::from_iter(holders.clone());
        if let Some(sure) = sure {
            return Ownership {
                sure: Vec::from_iter(sure),
                account_holders,
                ..Ownership::default()
            };
        }
        let is_a_group = holders.iter().any(|&person| self.roster.people[person].group.is_some());
        let outermost = mentions.iter().find(|part| !part.everyone().is_empty());
        let guess = match outermost {
            _ if holders.len() == 1 || is_a_group => holders.clone(),
            Some(part) if holders.is_empty() => guess_from(part),
            _ => People::new(),
        };
        let mentioned = Vec::from_iter(&all.everyone() | &holders);
        Ownership {
            guess: Vec::from_iter(guess),
            mentioned,
            account_holders,
            ..Ownership::default()
        }
    }

    /// The one student whose id agrees with their name, or whose id or name follows the class's habit.
    fn by_typed_names(&self, all: &Mentions, parts: &[Mentions]) -> Option<People> {
        let short_ids = all.short_ids.iter().filter(|(_, word)| !self.habit.contains(word));
        let ids = short_ids.map(|(person, _)| person).chain(&all.ids);
        let mut candidates: People =
            ids.copied().filter(|&person| all.has_name_of(person)).collect();
        if candidates.is_empty() {
            for part in parts {
                if part.other_words.iter().all(|word| self.habit.contains(word)) {
                    candidates.extend(part.names.iter().filter(|all| all.len() == 1).flatten());
                    candidates.extend(&part.ids);
                }
            }
        }
        Some(candidates).filter(|owner| owner.len() == 1 && mentions_only(all, owner))
    }
}

/// Whether nobody else is mentioned. A name that an owner shares with others counts as the owner's.
fn mentions_only(mentions: &Mentions, owners: &People) -> bool {
    mentions.ids.is_subset(owners)
        && mentions
            .names
            .iter()
            .chain(&mentions.partial)
            .all(|namesakes| !namesakes.is_disjoint(owners))
}

/// Those whom one name of a file or folder mentions, unless it leaves a choice between namesakes.
fn guess_from(part: &Mentions) -> People {
    let mut guess = part.ids.clone();
    for namesakes in part.names.iter().chain(&part.partial) {
        match namesakes.len() {
            1 => guess.extend(namesakes),
            _ if namesakes.is_disjoint(&part.ids) => return People::new(),
            _ => {}
        }
    }
    guess
}

fn habit_of(entries: &[Grouped]) -> HashSet<String> {
    let mut users = HashMap::<&String, BTreeSet<People>>::new();
    for part in entries.iter().flat_map(|grouped| &grouped.mentions) {
        let people = if part.ids.is_empty() { part.everyone() } else { part.ids.clone() };
        for word in part.other_words.iter().filter(|_| !people.is_empty()) {
            users.entry(word).or_default().insert(people.clone());
        }
    }
    users.retain(|_, students| students.len() >= STUDENTS_IN_A_HABIT);
    users.into_keys().cloned().collect()
}
