//! The steps of a program beside best play, so that its author sees where the two part.

use std::collections::BTreeMap;

use super::section::{Section, StepShown};
use crate::check::cases::numbers::larger_first;
use crate::check::run::trace::{Step, Trace};
use crate::excerpt::clipped;
use crate::judge::format::{Case, Format, Pair, position};
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::quoting::spelled_out;
use crate::show::explanation::best_line;
use crate::show::layout::{TextStyle, left_aligned};

/// Source is cut to this length, so that a row with its number and values fits 80 columns.
const SOURCE_CHARS: usize = 38;
const VALUES_CHARS: usize = 30;

/// `misjudged` is the case that best play is shown for, if there is one.
pub fn section(
    trace: &Trace,
    source: &str,
    misjudged: Option<&Case>,
    may_blame: impl Fn(usize) -> bool,
    format: &Format,
    style: TextStyle,
) -> Section {
    let (lang, source): (Lang, Vec<&str>) = (style.lang, source.lines().collect());
    let game = misjudged.filter(|_| format.shape() == Shape::Game);
    let mut follower = game.map(|case| Follower::new(case.0[0], format));
    let mut steps = Vec::new();
    for step in &trace.steps {
        let values: Vec<String> =
            step.values.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        let remark = follower.as_mut().and_then(|follower| follower.remark(step, &may_blame, lang));
        steps.push(StepShown {
            line: step.line,
            source: spelled_out(source.get(step.line.wrapping_sub(1)).unwrap_or(&"").trim()),
            values: spelled_out(&values.join(", ")),
            has_parted: remark.is_some() && follower.as_ref().is_some_and(|it| it.has_parted),
            remark: remark.unwrap_or_default(),
            moves: follower.as_ref().map_or(0, |follower| follower.moves),
            left_out: step.left_out,
        });
    }
    let prose = if trace.is_unfinished { lang.steps_go_on() } else { String::new() };
    Section {
        heading: lang.steps_heading(),
        prose,
        lines: table(&steps, lang),
        steps: Some(steps),
        ..Section::default()
    }
}

fn table(steps: &[StepShown], lang: Lang) -> String {
    let row = |step: &StepShown| {
        vec![
            step.line.to_string(),
            clipped(&step.source, SOURCE_CHARS),
            clipped(&step.values, 4 * VALUES_CHARS),
        ]
    };
    let rows = left_aligned(&steps.iter().map(row).collect::<Vec<_>>());
    let mut text = String::new();
    for (step, row) in steps.iter().zip(rows.lines()) {
        if let Some(count) = step.left_out {
            text += &format!("  {}\n", lang.steps_left_out(count));
        }
        text += &format!("  {row}\n");
        if !step.remark.is_empty() {
            text += &format!("      ↑ {}\n", step.remark);
        }
    }
    text
}

/// Watches the two variables that hold the game, for as long as they follow best play.
#[derive(Debug)]
struct Follower {
    /// The positions of best play from the start, as its table shows them.
    best: Vec<Pair>,
    moves: usize,
    has_parted: bool,
    names: Option<[String; 2]>,
    numbers: BTreeMap<String, u64>,
}

impl Follower {
    fn new(game: Pair, format: &Format) -> Self {
        let mut best = vec![game];
        for turn in best_line(format.judge.rules, &position(game)) {
            best.push(
                turn.played.leaves.numbers().each_ref().map(|number| number.to_u64().unwrap_or(0)),
            );
        }
        Self { best, moves: 0, has_parted: false, names: None, numbers: BTreeMap::new() }
    }

    fn remark(
        &mut self,
        step: &Step,
        may_blame: impl Fn(usize) -> bool,
        lang: Lang,
    ) -> Option<String> {
        let changed: Vec<(&String, u64)> = step
            .values
            .iter()
            .filter_map(|(name, value)| Some((name, value.parse().ok()?)))
            .collect();
        self.numbers.extend(changed.iter().map(|&(name, number)| (name.clone(), number)));
        // After a gap the program's position is unknown.
        self.has_parted |= step.left_out.is_some();
        if self.has_parted {
            return None;
        }
        let [larger, smaller] = larger_first(self.best[self.moves]);
        if let [(first, x), (second, y), ..] = changed[..]
            && larger_first([x, y]) == [larger, smaller]
        {
            self.names = Some([first.clone(), second.clone()]);
        }
        let now = larger_first(self.names.as_ref()?.each_ref().map(|name| self.numbers[name]));
        let next = *self.best.get(self.moves + 1)?;
        if now == larger_first(next) {
            self.moves += 1;
            return Some(lang.as_in_best_play(self.moves, position(next)));
        }
        let rest = if now[0] == smaller { now[1] } else { now[0] };
        let is_a_move = now.contains(&smaller)
            && rest < larger
            && rest != smaller
            && (larger - rest) % smaller == 0;
        if !is_a_move {
            return None;
        }
        self.has_parted = true;
        if !may_blame(step.line) {
            return None;
        }
        self.moves += 1;
        Some(lang.parts_from_best_play(position(now), position(next)))
    }
}

messages! {
    steps_heading() { en: "The lines that the program ran, and what they changed", ko: "프로그램이 실행한 줄과 바뀐 값" }
    steps_go_on() { en: "The program was still running after the last of these lines.", ko: "마지막 줄 이후에도 계속 실행 중이었습니다." }
    steps_left_out(count) { en: "… {count} steps left out …", ko: "… {count}단계 생략 …" }
    as_in_best_play(number, game) { en: "{game}, the same as after move {number} of best play", ko: "{game}: 최적의 진행에서 {number}번째 차례가 끝난 상태와 같습니다" }
    parts_from_best_play(own, best) {
        en: "the program moves to {own} here, but the best move is to {best}",
        ko: "여기서 {own}[으로] 가지만, 최적의 진행은 {best}[으로] 갑니다"
    }
}
