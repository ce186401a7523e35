//! Random weeks, compared with a small model of the five rules that shares no code with the class.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::cases::random::Random;
use crate::class::changes::Guard;
use crate::class::testing::{Week, columns, csv_of, rows_of};

const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Dee", "Eve"];
/// A file of this name matches nobody.
const STRAY: &str = "main";

type Name = &'static str;

#[derive(Clone, Debug, PartialEq)]
struct Upload {
    file: Name,
    /// Its first word is the program's percentage.
    content: String,
    suggested: Option<Name>,
}

/// What undo takes back.
#[derive(Clone, Debug, PartialEq)]
struct World {
    roster: BTreeSet<Name>,
    uploads: Vec<Upload>,
    total: usize,
    has_long_time_limit: bool,
}

/// A student's submissions and automatic percentage.
type Seen = (BTreeSet<String>, Option<usize>);

#[derive(Debug, Default)]
struct Model {
    worlds: Vec<World>,
    owners: BTreeMap<String, Name>,
    percentages: Vec<(Name, Seen, usize)>,
    comments: Vec<(Name, Seen, String)>,
}

/// A copy of `marks.csv`, with what it showed.
#[derive(Clone, Debug)]
struct Copy {
    csv: String,
    seen: BTreeMap<Name, Seen>,
    total: usize,
}

impl Model {
    fn world(&self) -> &World {
        self.worlds.last().unwrap()
    }

    fn change(&mut self, change: impl FnOnce(&mut World)) {
        let mut world = self.world().clone();
        change(&mut world);
        if world != *self.world() {
            self.worlds.push(world);
        }
    }

    fn upload(&mut self, file: Name, content: &str) {
        let previous = self.world().uploads.iter().rfind(|upload| upload.file == file);
        if previous.is_some_and(|previous| previous.content == content) {
            return;
        }
        let suggested = previous.and_then(|previous| self.owners.get(&previous.content)).copied();
        self.change(|world| {
            world.uploads.push(Upload { file, content: content.into(), suggested })
        });
    }

    fn owner(&self, upload: &Upload) -> Option<Name> {
        if upload.file == STRAY {
            self.owners.get(&upload.content).copied()
        } else {
            Some(upload.file)
        }
    }

    /// The content and percentage of the latest upload of each name that is the student's.
    fn programs(&self, student: Name) -> Vec<(String, usize)> {
        let own = self.world().uploads.iter().filter(|upload| self.owner(upload) == Some(student));
        let latest: BTreeMap<Name, &String> =
            own.map(|upload| (upload.file, &upload.content)).collect();
        let percentage = |content: &str| match content.split(' ').next().unwrap().parse().unwrap() {
            _ if content.contains("slow") && !self.world().has_long_time_limit => 0,
            percentage => percentage,
        };
        latest.into_values().map(|content| (content.clone(), percentage(content))).collect()
    }

    fn seen(&self, student: Name) -> Seen {
        let (contents, percentages): (_, Vec<usize>) = self.programs(student).into_iter().unzip();
        (contents, percentages.into_iter().max())
    }

    fn is_suggested(&self, student: Name) -> bool {
        let last = self.world().uploads.iter().rfind(|upload| upload.suggested == Some(student));
        last.is_some_and(|upload| self.owner(upload).is_none())
    }

    /// `None` if nothing was ever decided, and `Some(None)` if no decision applies now.
    fn standing<'a, T>(&self, all: &'a [(Name, Seen, T)], student: Name) -> Option<Option<&'a T>> {
        let own = Vec::from_iter(all.iter().filter(|(name, ..)| *name == student));
        let applies = own.iter().rfind(|(_, seen, _)| *seen == self.seen(student));
        own.first().map(|_| applies.map(|(.., value)| value))
    }

    fn final_percentage(&self, student: Name) -> Option<usize> {
        let automatic: BTreeSet<usize> =
            self.programs(student).into_iter().map(|it| it.1).collect();
        match self.standing(&self.percentages, student) {
            _ if self.is_suggested(student) => None,
            Some(decided) => decided.copied(),
            None if self.standing(&self.comments, student) == Some(None) || automatic.len() > 1 => {
                None
            }
            None => automatic.first().copied(),
        }
    }

    fn roster(&self) -> String {
        let listed = (1001..).zip(NAMES).filter(|(_, name)| self.world().roster.contains(name));
        format!("id,name\n{}", String::from_iter(listed.map(|(id, name)| format!("{id},{name}\n"))))
    }

    fn copy_of(&self, week: &Week) -> Copy {
        let seen = NAMES.into_iter().map(|name| (name, self.seen(name))).collect();
        Copy { csv: week.csv(), seen, total: self.world().total }
    }

    fn assert_agrees_with(&self, week: &Week) {
        let line = |name: &Name| match self.final_percentage(name) {
            Some(percentage) => format!("{name} {}", points(percentage, self.world().total)),
            None => name.to_string(),
        };
        let gradebook = Vec::from_iter(self.world().roster.iter().map(line)).join("; ");
        assert_eq!(
            columns(&week.text("gradebook.csv"), "name score"),
            gradebook,
            "{self:#?}\n{}",
            week.csv()
        );
        for (id, name) in (1001..).zip(NAMES) {
            let page = week.outputs.get(&format!("feedback/{name}_{id}.html"));
            let page = String::from_utf8_lossy(page.map_or(&[], |page| page));
            let shown =
                self.comments.iter().map(|(.., text)| text).filter(|text| page.contains(*text));
            let due = self
                .standing(&self.comments, name)
                .flatten()
                .filter(|_| self.world().roster.contains(name));
            assert_eq!(Vec::from_iter(shown), Vec::from_iter(due), "{name}");
        }
    }
}

fn points(percentage: usize, total: usize) -> String {
    ((percentage * total) as f64 / 100.0).to_string()
}

struct Dice(Random);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.roll(count as u64) as usize - 1
    }

    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }
}

/// Makes one edit in a copy, and then filters, sorts and repeats its rows.
fn edit(
    copy: &Copy,
    step: usize,
    model: &mut Model,
    contents: &[String],
    dice: &mut Dice,
) -> String {
    let mut rows = rows_of(&copy.csv);
    let headings = ["file", "override", "comment", "owner"];
    let [file, score, comment, owner] =
        headings.map(|it| rows[0].iter().position(|own| own == it).unwrap());
    let edited = 1 + dice.below(rows.len() - 1);
    let row = &mut rows[edited];
    match NAMES.into_iter().find(|name| row[0] == *name) {
        None => {
            let student = dice.pick(&Vec::from_iter(model.world().roster.clone()));
            let download: usize = row[file].split('.').next().unwrap().parse().unwrap();
            model.owners.insert(contents[download - 1].clone(), student);
            // Spelling the same owner in a new way makes this a new edit.
            row[owner] = format!("{student} ({step})");
        }
        Some(name) if dice.below(3) == 0 => {
            row[comment] = format!("Comment {step}.");
            model.comments.push((name, copy.seen[name].clone(), row[comment].clone()));
        }
        Some(name) => {
            let percentage = step + 1;
            row[score] = points(percentage, copy.total);
            model.percentages.push((name, copy.seen[name].clone(), percentage));
        }
    }
    let mut kept = vec![rows[0].clone(), rows[edited].clone()];
    kept.extend(rows[1..].iter().rev().filter(|_| dice.below(3) > 0).cloned());
    csv_of(kept)
}

#[test]
fn the_gradebook_equals_the_models_after_every_step() {
    let (mut dice, mut outdated, mut decided) = (Dice(Random::new(37)), 0, 0);
    for _ in 0..25 {
        let first = Upload { file: NAMES[0], content: "100".into(), suggested: None };
        let world = World {
            roster: NAMES.into(),
            uploads: vec![first],
            total: 100,
            has_long_time_limit: false,
        };
        let mut model = Model { worlds: vec![world], ..Model::default() };
        let mut week = Week::new("Ann.py=100", &model.roster());
        // `contents` has the content of each download, and `applied` each table that was ever applied.
        let (mut contents, mut copies, mut applied) = (vec![String::new()], Vec::new(), Vec::new());
        for step in 0..40 {
            copies.push(model.copy_of(&week));
            match dice.below(12) {
                0..=3 => {
                    let (file, content) = match dice.pick(&["0", "40", "100", "100 slow"]) {
                        content if dice.below(4) == 0 => (STRAY, format!("{content} stray {step}")),
                        content => (dice.pick(&NAMES), content.to_owned()),
                    };
                    model.upload(file, &content);
                    week.try_adding(&format!("{file}.py={content}"), Guard::Off).unwrap();
                    contents.push(content);
                }
                4 => {
                    let name = dice.pick(&NAMES[1..]);
                    model.change(|world| world.roster = &world.roster ^ &BTreeSet::from([name]));
                    week.set_roster(&model.roster());
                }
                5 => {
                    let (total, limit) = (dice.pick(&[10, 100]), dice.pick(&[2, 9]));
                    model.change(|world| {
                        (world.total, world.has_long_time_limit) = (total, limit == 9)
                    });
                    let keys = [(total == 10, "subtask=10"), (limit == 9, "time-limit=9")];
                    week.set_problem(
                        &Vec::from_iter(keys.iter().filter(|it| it.0).map(|it| it.1)).join("&"),
                    );
                }
                6 if model.worlds.len() > 1 => {
                    model.worlds.pop();
                    week.undo();
                }
                7 => {
                    let unedited = copies.iter().map(|copy| copy.csv.clone());
                    week.apply(&dice.pick(&Vec::from_iter(unedited.chain(applied.clone()))));
                }
                _ => {
                    let index = if dice.below(3) == 0 { dice.below(copies.len()) } else { step };
                    let csv = edit(&copies[index], step, &mut model, &contents, &mut dice);
                    week.apply(&csv);
                    applied.push(csv);
                }
            }
            model.assert_agrees_with(&week);
            outdated += NAMES
                .iter()
                .filter(|it| model.standing(&model.percentages, it) == Some(None))
                .count();
            decided += week.show("status").matches("decided").count();
        }
    }
    assert!(outdated > 200 && decided > 200, "{outdated} {decided}");
}
