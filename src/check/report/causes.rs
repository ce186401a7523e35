//! The names of a program's mistakes, with their advice.

use super::evidence::in_brief;
use super::reader::Reader;
use super::section::{Section, with_prose};
use crate::check::mistakes::form;
use crate::check::mistakes::solver::Named;
use crate::check::outcome::Failed;
use crate::check::run::program::Ending;
use crate::check::run::small_games::Answer;
use crate::check::shrink::{Search, Shrunk};
use crate::judge::format::Case;
use crate::language::Lang;

/// No method needs long for one game of numbers below this, unless it never ends.
const SMALL_GAME: u64 = 1000;

/// At a terminal the English name is given too, since the manual and the JSON go by it.
fn title(named: &Named, reader: &Reader, lang: Lang) -> String {
    let (title, name) = ((named.mistake.title)(lang), named.mistake.name);
    match reader {
        Reader::AtATerminal { .. } if title != name => format!("{title} ({name})"),
        _ => title,
    }
}

pub fn cause(named: &Named, reader: &Reader, lang: Lang) -> Section {
    with_prose(lang.likely_mistake(title(named, reader, lang)), named.advice.say(lang).into())
}

pub fn causes(failed: &Failed, reader: &Reader, lang: Lang) -> Vec<Section> {
    let (diagnosis, Shrunk { attempt, search }) = (&failed.diagnosis, &failed.smallest);
    let mut sections = Vec::new();
    if let Some(named) = &diagnosis.likely {
        let mut section = cause(named, reader, lang);
        if diagnosis.has_right_winners {
            section.prose = format!("{} {}", lang.winners_are_right(), section.prose);
        }
        sections.push(section);
    }
    let never_ends =
        matches!(attempt.run.ending, Ending::TimeLimit | Ending::OutputLimit | Ending::DiskLimit);
    let is_small = attempt.cases.len() == 1 && attempt.cases[0].largest_number() < SMALL_GAME;
    if never_ends && is_small && *search == Search::Complete && !diagnosis.fails_after_the_games {
        sections.push(with_prose(lang.endless_loop_heading(), lang.endless_loop()));
    }
    sections.extend(either(&diagnosis.alike, reader, lang));
    sections
}

/// A section for each of several mistakes that give the same answers.
pub fn either(alike: &[Named], reader: &Reader, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    for named in alike {
        let title = title(named, reader, lang);
        let heading =
            if sections.is_empty() { lang.either_this(title) } else { lang.or_this(title) };
        sections.push(with_prose(heading, named.advice.say(lang).into()));
    }
    sections
}

pub fn other_faults(failed: &Failed, reader: &Reader, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    for fault in &failed.diagnosis.others {
        let mut prose = fault.named.advice.say(lang).to_owned();
        // A slip of form is not the fault of any one game.
        if !form::SLIPS.contains(&fault.named.mistake) {
            prose = format!("{prose} {}", lang.shows_on(in_brief(&fault.shown_by).say(lang)));
        }
        sections.push(with_prose(lang.another_mistake(title(&fault.named, reader, lang)), prose));
    }
    let is_in_the_facts = |cases: &[Case]| match (cases, failed.meaningful_facts()) {
        ([Case(pairs)], Some(facts)) => facts.answers.answer(pairs[0]) == Some(Answer::Wrong),
        _ => false,
    };
    if let Some(cases) = failed.diagnosis.unexplained.as_ref().filter(|it| !is_in_the_facts(it)) {
        let prose = lang.another_fault(in_brief(cases).say(lang));
        sections.push(with_prose(lang.another_fault_heading(), prose));
    }
    sections
}
