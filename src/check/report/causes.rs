//! The names of a program's mistakes, with their advice.

use super::evidence::in_brief;
use super::reader::Reader;
use super::section::{Section, with_prose};
use crate::check::diagnose::Diagnosis;
use crate::check::mistakes::solver::{MistakeKind, Named};
use crate::language::{Lang, messages};

/// A terminal also shows the English name, because the manual and the JSON use it.
fn title(named: &Named, reader: &Reader, lang: Lang) -> String {
    let (title, name) = ((named.mistake.title)(lang), named.mistake.name);
    match reader {
        Reader::Terminal { .. } if title != name => format!("{title} ({name})"),
        _ => title,
    }
}

/// The mistake that explains the input shown, or those that the tests cannot tell apart.
pub fn main(diagnosis: &Diagnosis, reader: &Reader, lang: Lang) -> Option<Section> {
    if let Some(named) = &diagnosis.likely {
        let mut advice = named.advice.say(lang).to_owned();
        if diagnosis.has_right_winners {
            advice = format!("{} {advice}", lang.winners_are_right());
        }
        return Some(with_prose(lang.likely_mistake(title(named, reader, lang)), advice));
    }
    let titles = Vec::from_iter(diagnosis.alike.iter().map(|named| title(named, reader, lang)));
    let heading = lang.one_of_these_mistakes(titles.join(", "));
    (!titles.is_empty()).then(|| with_prose(heading, lang.mistakes_look_alike()))
}

/// The evidence for the main cause, and the advice for each mistake that it may be.
pub fn details(diagnosis: &Diagnosis, reader: &Reader, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    if let Some(named @ Named { proof: Some(proof), .. }) = &diagnosis.likely {
        let heading = lang.evidence_for(title(named, reader, lang));
        sections.push(with_prose(heading, proof.say(lang).into()));
    }
    for named in &diagnosis.alike {
        let heading = lang.possible_mistake(title(named, reader, lang));
        sections.push(with_prose(heading, named.advice.say(lang).into()));
    }
    sections
}

pub fn others(diagnosis: &Diagnosis, reader: &Reader, lang: Lang) -> Vec<Section> {
    let mut sections = Vec::new();
    for fault in &diagnosis.others {
        let mut prose = fault.named.advice.say(lang).to_owned();
        // An output format error does not belong to any one game.
        if fault.named.mistake.kind != MistakeKind::OutputFormat {
            prose = format!("{prose} {}", lang.shows_on(in_brief(&fault.shown_by).say(lang)));
        }
        sections.push(with_prose(lang.another_mistake(title(&fault.named, reader, lang)), prose));
    }
    if let Some(cases) = &diagnosis.unexplained {
        let prose = lang.also_fails_on(in_brief(cases).say(lang));
        sections.push(with_prose(lang.another_failure(), prose));
    }
    sections
}

messages! {
    likely_mistake(name) { en: "Likely mistake: {name}", ko: "의심되는 실수: {name}" }
    winners_are_right() { en: "Every winner is correct.", ko: "승자는 모두 맞습니다." }
    one_of_these_mistakes(names) { en: "One of these mistakes: {names}", ko: "다음 실수 중 하나입니다: {names}" }
    mistakes_look_alike() {
        en: "They give the same answers, so the tests cannot tell them apart. The details describe each one.",
        ko: "답이 똑같이 나오는 실수여서 테스트로는 구별할 수 없습니다. 각각의 설명은 자세한 내용에 있습니다."
    }
    possible_mistake(name) { en: "Possible mistake: {name}", ko: "가능한 실수: {name}" }
    evidence_for(name) { en: "Evidence for {name}", ko: "판단 근거: {name}" }
    another_mistake(name) { en: "Another mistake: {name}", ko: "또 다른 실수: {name}" }
    shows_on(input) { en: "For example, the program fails on {input}.", ko: "예를 들어 {input}에서 틀립니다." }
    another_failure() { en: "Another failure", ko: "또 다른 반례" }
    also_fails_on(input) {
        en: "The program also fails on {input}, for a different reason. Fix the first mistake, and check again.",
        ko: "{input}에서도 다른 이유로 틀립니다. 첫 번째 실수를 고친 뒤 다시 채점해 보세요."
    }
}
