//! `feedback.zip`: the students' pages, in the form that Moodle's upload takes.

use std::collections::{BTreeMap, HashMap};

use crate::bundle::Bundle;
use crate::class::feedback;
use crate::class::grading::Class;
use crate::class::holdings::Holdings;
use crate::class::ids::StudentId;
use crate::class::rows::row::Row;
use crate::class::sites::{Account, Site};
use crate::error::Result;
use crate::language::{Lang, messages};

#[derive(Debug)]
pub struct MoodleFeedback<'a> {
    pages: Vec<(Address<'a>, &'a Row<'a>)>,
    /// The indices of the rows that have a final score and no page.
    left_out: BTreeMap<Obstacle, Vec<usize>>,
}

/// Moodle shows a page to everyone behind its folder's number.
#[derive(Clone, Copy, Debug)]
struct Address<'a> {
    number: &'a str,
    folder_name: &'a str,
    /// The name at the top of the page.
    title: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    NoNumber,
    GroupDiffers,
}

impl<'a> MoodleFeedback<'a> {
    /// There is none unless the roster or a submission is from Moodle.
    pub fn plan(class: &'a Class, rows: &'a [Row<'a>]) -> Option<Self> {
        let accounts = accounts(class);
        let has_a_worksheet =
            class.state.roster.as_ref().is_some_and(|it| it.roster.site() == Some(Site::Moodle));
        let mut submissions = class.state.submissions.iter();
        if !has_a_worksheet
            && submissions.all(|it| moodle_account(&it.stored.entry.account).is_none())
        {
            return None;
        }
        let mut plan = Self { pages: Vec::new(), left_out: BTreeMap::new() };
        let mut readers = BTreeMap::<&str, (Address, Vec<usize>)>::new();
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.is_an_active_student()) {
            let (person, account) =
                (class.state.person(row.student()?), accounts.get(&row.student()?));
            let is_in_a_group = person.is_some_and(|person| person.group.is_some());
            let address = match (account, row.student_id) {
                (_, Some(number)) if has_a_worksheet && !is_in_a_group => {
                    let folder_name =
                        account.filter(|it| it.id == number).map_or(row.name, |it| &it.name);
                    Address { number, folder_name, title: row.name }
                }
                (Some(Account { name, id, .. }), _) if !id.is_empty() => Address {
                    number: id,
                    folder_name: name,
                    title: if is_in_a_group { name } else { row.name },
                },
                _ => {
                    plan.leave_out(Obstacle::NoNumber, &[index], rows);
                    continue;
                }
            };
            readers.entry(address.number).or_insert((address, Vec::new())).1.push(index);
        }
        for (address, members) in readers.into_values() {
            let first = &rows[members[0]];
            if !members.iter().all(|&member| have_same_page(first, &rows[member])) {
                plan.leave_out(Obstacle::GroupDiffers, &members, rows);
            } else if first.final_score().is_some() {
                plan.pages.push((address, first));
            }
        }
        Some(plan)
    }

    fn leave_out(&mut self, obstacle: Obstacle, indices: &[usize], rows: &[Row]) {
        for &index in indices.iter().filter(|&&index| rows[index].final_score().is_some()) {
            self.left_out.entry(obstacle).or_default().push(index);
        }
    }

    pub fn zip(&self, class: &Class) -> Result<Vec<u8>> {
        let mut zip = Bundle::default();
        for (Address { number, folder_name, title }, row) in &self.pages {
            // Moodle splits the folder's name at `_`.
            let name =
                folder_name.replace(|c: char| matches!(c, '_' | '/' | '\\') || c.is_control(), " ");
            let path = format!("{name}_{number}_assignsubmission_file_/feedback.html");
            zip.add(&path, feedback::whole(title, row, class).as_bytes())?;
        }
        zip.finish()
    }

    /// A sentence for each reason why some students have no page. `captions` has one for each row.
    pub fn left_out(&self, captions: &[String], lang: Lang) -> Vec<String> {
        let sentence = |(obstacle, indices): (&Obstacle, &Vec<usize>)| {
            let names = Vec::from_iter(indices.iter().map(|&index| &*captions[index])).join(", ");
            match obstacle {
                Obstacle::NoNumber => lang.no_moodle_number(names),
                Obstacle::GroupDiffers => lang.group_pages_differ(names),
            }
        };
        self.left_out.iter().map(sentence).collect()
    }
}

fn moodle_account(account: &Option<Account>) -> Option<&Account> {
    account.as_ref().filter(|account| account.site == Site::Moodle)
}

/// The latest Moodle account that is known to be each student's, or their group's.
fn accounts(class: &Class) -> HashMap<StudentId, &Account> {
    let (holdings, mut accounts) = (Holdings::new(&class.record, &class.state), HashMap::new());
    for submission in &class.state.submissions {
        let Some(account) = moodle_account(&submission.stored.entry.account) else { continue };
        let holders = &submission.stored.evidence.account_holders;
        let is_a_group =
            holders.iter().any(|&it| class.state.person(it).is_some_and(|it| it.group.is_some()));
        // An account that several namesakes may hold is its owner's, if the owner is one of them.
        let mut owners = holdings.owners(submission).students().to_vec();
        owners.retain(|owner| holders.is_empty() || holders.contains(owner));
        if is_a_group {
            accounts.extend(holders.iter().map(|&member| (member, account)));
        } else if let [owner] = owners[..] {
            accounts.insert(owner, account);
        }
    }
    accounts
}

fn have_same_page(one: &Row, other: &Row) -> bool {
    (one.final_score(), &one.typed.comment, one.file())
        == (other.final_score(), &other.typed.comment, other.file())
}

messages! {
    no_moodle_number(names) {
        en: "feedback.zip has no page for these students, because no upload or worksheet gives a Moodle number for them or their group: {names}. Send them their pages from the feedback folder.",
        ko: "다음 학생은 본인이나 조의 Moodle 번호를 알 수 없어 feedback.zip에 넣지 못했습니다: {names}. feedback 폴더의 파일을 따로 보내 주세요."
    }
    group_pages_differ(names) {
        en: "feedback.zip has no page for these students, because Moodle shows one page to a whole group, and the members' scores or comments differ: {names}. Send them their pages from the feedback folder.",
        ko: "Moodle은 한 조에 같은 파일을 보여 주는데 조원끼리 점수나 의견이 달라 다음 학생은 feedback.zip에 넣지 못했습니다: {names}. feedback 폴더의 파일을 따로 보내 주세요."
    }
}
