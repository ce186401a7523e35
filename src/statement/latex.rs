//! The statement as LaTeX, as the problem package format wants it.

use super::{Span, Statement};
use crate::language::Lang;
use crate::problem::Problem;

/// The preamble of a statement with Hangul, which the usual fonts lack.
const HANGUL_FONTS: &str = r"% A PDF needs LuaLaTeX and the Un fonts, or the package kotex.
\ifdefined\setsansfont\IfFontExistsTF{UnBatang}{\setmainfont{UnBatang}\setsansfont{UnDotum}\setmonofont{UnDotum}\normalfont}{}\fi
";
const CREDIT: &str = "% This Korean text is model-written.\n";

pub fn text(problem: &Problem, lang: Lang) -> String {
    let statement = Statement::new(problem, lang);
    let section = |heading: String, body: String| format!("\\section*{{{heading}}}\n{body}");
    let mut parts = vec![
        format!("\\problemname{{{}}}", escaped(&problem.title(lang))),
        statement.story.iter().map(|paragraph| spans(paragraph)).collect::<Vec<_>>().join("\n\n"),
        section(lang.input_heading(), spans(&statement.input)),
        section(lang.output_heading(), spans(&statement.output)),
    ];
    if !statement.subtasks.is_empty() {
        let mut table = format!(
            "\\begin{{tabular}}{{lll}}\n{} \\\\ \\hline\n",
            lang.subtask_columns().join(" & ")
        );
        for (number, (points, limit)) in (1..).zip(&statement.subtasks) {
            table += &format!("{number} & {points} & {} \\\\\n", spans(limit));
        }
        parts.push(section(
            lang.subtasks_heading(),
            format!("{}\n\n{table}\\end{{tabular}}", lang.subtasks_rule()),
        ));
    }
    let body = parts.join("\n\n");
    let fonts = if body.contains(|c| ('가'..='힣').contains(&c)) { HANGUL_FONTS } else { "" };
    format!("{}{fonts}{body}\n", if lang == Lang::Ko { CREDIT } else { "" })
}

fn spans(spans: &[Span]) -> String {
    let latex = |span: &Span| match span {
        Span::Text(text) => text.clone(),
        Span::Own(text) => escaped(text).replace('\n', "\\newline\n"),
        Span::Math(text) => {
            format!(
                "${}$",
                text.replace('≤', "\\le")
                    .replace('₁', "_1")
                    .replace('₂', "_2")
                    .replace(super::THIN_SPACE, "\\,")
            )
        }
        Span::Code(text) => format!("\\texttt{{{}}}", escaped(text).replace(' ', "\\ ")),
        Span::Stressed(text) => format!("\\emph{{{text}}}"),
    };
    spans.iter().map(latex).collect()
}

/// A teacher's words, as text whatever they hold.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        _ => c.into(),
    };
    let mut escaped = String::new();
    for character in text.chars() {
        // Braces keep a pair of these from joining into a dash or a quote.
        if "-`'<>,".contains(character) && escaped.ends_with(character) {
            escaped += "{}";
        }
        escaped += &escape(character);
    }
    escaped
}
