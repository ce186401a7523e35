//! An explanation as text: the verdict, the divisions, three arguments and the best play.

use super::{Division, Explanation, Turn};
use crate::show::layout::{Abridged, NUMBER_WIDTH, TextStyle, pair, shortened, table};
use crate::show::text::PlayerNames;
use crate::{Player, Rules};

const MAX_DIVISIONS: usize = 16;
const MAX_MOVES: usize = 20;
const MIN_NUMBER_WIDTH: usize = 11;

pub fn page(explanation: &Explanation, style: TextStyle) -> String {
    let (page, lang) = (Page { explanation, style }, style.lang);
    let sections = [
        (lang.divisions_heading(), page.divisions()),
        (lang.control_heading(), style.paragraph("  ", &explanation.control(lang))),
        (lang.backward_heading(), page.backward()),
        (lang.ratio_heading(), page.ratio()),
        (
            lang.line_heading(lang.player(explanation.winner)),
            play_table(explanation.line(), &PlayerNames::usual(lang), style),
        ),
    ];
    let body: String =
        sections.map(|(heading, text)| format!("\n{}{text}", style.heading(&heading))).concat();
    let mut rules = vec![lang.how_to_play(), lang.goal(Rules::CLASSIC), lang.terms()];
    rules.extend(body.contains("…(").then(|| lang.hidden_digits()));
    style.heading(&explanation.verdict(lang)) + &style.paragraph("", &rules.join(" ")) + &body
}

#[derive(Debug)]
struct Page<'a> {
    explanation: &'a Explanation,
    style: TextStyle,
}

impl Page<'_> {
    fn numbered_divisions(&self) -> impl DoubleEndedIterator<Item = (usize, &Division)> {
        self.explanation.divisions.iter().enumerate().map(|(index, division)| (index + 1, division))
    }

    fn divisions(&self) -> String {
        let lang = self.style.lang;
        let shown = Abridged::new(self.numbered_divisions(), MAX_DIVISIONS);
        let with_columns = |columns: &[usize]| {
            widest_that_fits(self.style, |width| {
                let cells = shown.kept.iter().map(|&(number, division)| {
                    division.cells(
                        number,
                        width,
                        coloured_name(division.opening.player, self.style),
                        lang,
                    )
                });
                let chosen =
                    |row: Vec<String>| columns.iter().map(|&column| row[column].clone()).collect();
                table(
                    &[lang.division_columns()]
                        .into_iter()
                        .chain(cells)
                        .map(chosen)
                        .collect::<Vec<_>>(),
                )
            })
        };
        // A narrow terminal does without what the other columns imply.
        let choices = [&[0, 1, 2, 3, 4, 5, 6][..], &[0, 1, 2, 3, 5, 6], &[0, 1, 2, 3, 5]];
        let fitting = choices.into_iter().map(with_columns).find(|lines| self.style.fits(lines));
        let mut lines = fitting.unwrap_or_else(|| with_columns(&[1, 2, 3]));
        let rows = shown
            .with_gap(lines.split_off(1), |count| format!("  {}", lang.divisions_left_out(count)));
        self.style.lines(&[lines, rows].concat())
    }

    fn backward(&self) -> String {
        let lang = self.style.lang;
        let with_columns = |most: usize| {
            let shown = Abridged::new(self.numbered_divisions().rev(), most);
            let row = |label: String, cell: &dyn Fn(usize, &Division) -> String| {
                let cells = shown.kept.iter().map(|&(number, division)| cell(number, division));
                [vec![label], shown.with_gap(cells.collect(), |_| "…".into())].concat()
            };
            let lines = table(&[
                row(lang.division(), &|number, _| number.to_string()),
                row(lang.quotient(), &|_, division| {
                    shortened(&division.quotient, MIN_NUMBER_WIDTH)
                }),
                row(lang.mover(), &|_, division| {
                    if division.mover_wins { lang.wins() } else { lang.loses() }
                }),
            ]);
            let left_out =
                shown.gap.map(|(_, count)| format!("  {}", lang.divisions_left_out(count)));
            lines.into_iter().chain(left_out).collect::<Vec<_>>()
        };
        let lines = (3..=MAX_DIVISIONS)
            .rev()
            .map(with_columns)
            .find(|lines| self.style.fits(lines))
            .unwrap_or_else(|| with_columns(3));
        self.argument(lang.backward_rule(), &lines, self.explanation.backward_result(lang))
    }

    fn ratio(&self) -> String {
        if !self.explanation.has_a_ratio_argument() {
            return self.style.paragraph("  ", &self.explanation.ratio_result(self.style.lang));
        }
        let sums = widest_that_fits(self.style, |width| {
            self.explanation.ratio_sums(width).map(|sum| format!("    {sum}")).into()
        });
        self.argument(
            self.style.lang.ratio_rule(),
            &sums,
            self.explanation.ratio_result(self.style.lang),
        )
    }

    fn argument(&self, rule: String, working: &[String], result: String) -> String {
        self.style.paragraph("  ", &rule)
            + &self.style.lines(working)
            + &self.style.paragraph("  ", &result)
    }
}

/// The game played out, a move a line.
pub fn play_table<'a>(
    turns: impl IntoIterator<Item = &'a Turn>,
    names: &PlayerNames,
    style: TextStyle,
) -> String {
    let shown = Abridged::new(turns.into_iter().zip(1usize..), MAX_MOVES);
    let lines = widest_that_fits(style, |width| {
        let row = |(turn, number): &(&Turn, usize)| {
            let leaves = pair(&turn.played.leaves, width);
            vec![
                number.to_string(),
                style.in_colour_of(turn.player, names.of(turn.player)),
                turn.sum(width),
                "→".into(),
                leaves,
            ]
        };
        table(&shown.kept.iter().map(row).collect::<Vec<_>>())
    });
    let lines = shown.with_gap(lines, |count| format!("  {}", style.lang.moves_left_out(count)));
    style.lines(&lines)
}

/// The lines with the most digits of each number that the terminal has room for.
fn widest_that_fits(style: TextStyle, lines_for: impl Fn(usize) -> Vec<String>) -> Vec<String> {
    let mut tries = (MIN_NUMBER_WIDTH + 1..=NUMBER_WIDTH).rev().map(&lines_for);
    tries.find(|lines| style.fits(lines)).unwrap_or_else(|| lines_for(MIN_NUMBER_WIDTH))
}

fn coloured_name(player: Player, style: TextStyle) -> String {
    style.in_colour_of(player, &style.lang.player(player))
}
