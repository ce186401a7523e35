//! A report as HTML, for a student's feedback page.

use maud::{Markup, PreEscaped, html};

use super::section::Section;
use super::whole::Report;
use crate::Rules;
use crate::check::outcome::Verdict;
use crate::judge::format::position;
use crate::judge::table::Shape;
use crate::language::Lang;
use crate::show::explanation::Explanation;
use crate::show::layout::TextStyle;
use crate::show::picture;

pub fn markup(report: &Report, lang: Lang) -> Markup {
    let format = &report.problem.format;
    let is_drawn = format.shape() == Shape::Game && format.judge.rules == Rules::CLASSIC;
    let game = report.misjudged().filter(|_| is_drawn).map(|case| case.0[0]);
    html! {
        @for (index, section) in report.sections(TextStyle::plain(lang)).iter().flatten().enumerate() {
            @if index == 0 {
                h2.(tone(report.outcome.verdict())) { (section.heading) }
                (body(section, lang))
            } @else if section.steps.is_some() {
                details { summary { (section.heading) } (body(section, lang)) }
            } @else {
                @if !section.heading.is_empty() { h3 { (section.heading) } }
                (body(section, lang))
            }
            @if let Some(game) = game.filter(|_| section.game.is_some()) {
                figure { (PreEscaped(picture::squares(&Explanation::new(position(game)), lang).to_string())) }
            }
        }
    }
}

fn body(section: &Section, lang: Lang) -> Markup {
    html! {
        @if !section.prose.is_empty() {
            p {
                (section.prose)
                @if let Some(step) = section.lesson { " " span.quiet { (lang.see_the_lesson(step)) } }
            }
        }
        @if !section.lines.is_empty() { pre { (section.lines) } }
        @if let Some(edit) = &section.held_back {
            details { summary { (lang.show_the_change()) } pre { (edit) } }
        }
        @if let Some(picture) = &section.picture { figure { (PreEscaped(picture)) } }
    }
}

/// The class of the style sheet that colours a verdict.
pub fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "good",
        Verdict::NotRun => "quiet",
        _ => "bad",
    }
}
