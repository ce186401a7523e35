//! A report as HTML, for a student's feedback page.

use maud::{Markup, PreEscaped, html};

use super::section::{Content, Section};
use super::whole::Report;
use crate::check::outcome::Verdict;
use crate::language::Lang;
use crate::show::layout::TextStyle;

pub fn markup(report: &Report, lang: Lang) -> Markup {
    let Content { parts, details } = report.content(TextStyle::plain(lang));
    html! {
        h2.(tone(report.outcome.verdict())) { (parts[0][0].heading) }
        (body(&parts[0][0], lang))
        @for section in parts.iter().flatten().skip(1) { (with_heading(section, lang)) }
        @if !details.is_empty() {
            details {
                summary { (lang.show_the_details()) }
                @for section in &details { (with_heading(section, lang)) }
            }
        }
    }
}

fn with_heading(section: &Section, lang: Lang) -> Markup {
    html! {
        @if !section.heading.is_empty() { h3 { (section.heading) } }
        (body(section, lang))
    }
}

fn body(section: &Section, lang: Lang) -> Markup {
    html! {
        @if !section.prose.is_empty() { p { (section.prose) } }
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
