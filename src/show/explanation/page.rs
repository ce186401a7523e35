//! An explanation as text: the verdict, the divisions, three arguments and the best play.

use crate::{Method, Natural, Player, Rules};
use dashu_int::IBig;
use dashu_int::ops::{DivRem, UnsignedAbs};

use super::{Division, Explanation, Kind, Turn};
use crate::number::golden::form;
use crate::show::layout::{Abridged, Look, pair, shortened, table};

const MAX_DIVISIONS: usize = 16;
const MAX_MOVES: usize = 20;
/// Numbers in sentences: any that fits 64 bits is shown whole.
const NUMBER_WIDTH: usize = 20;
const MIN_NUMBER_WIDTH: usize = 11;

pub fn page(explanation: &Explanation, look: Look) -> String {
    let (page, lang) = (Page { explanation, look }, look.lang);
    let sections = [
        (lang.divisions_heading(), page.divisions()),
        (lang.control_heading(), page.control()),
        (lang.backward_heading(), page.backward()),
        (lang.ratio_heading(), page.ratio()),
        (lang.line_heading(lang.player(explanation.winner)), play_table(explanation.line(), look)),
    ];
    let body: String =
        sections.map(|(heading, text)| format!("\n{}\n{text}", look.bold(heading))).concat();
    let mut rules = vec![lang.how_to_play(), lang.goal(Rules::CLASSIC)];
    rules.extend(body.contains("…(").then(|| lang.hidden_digits()));
    let verdict =
        lang.verdict(lang.player(explanation.winner), pair(&explanation.position, NUMBER_WIDTH));
    format!("{}\n{}{body}", look.bold(verdict), look.paragraph("", &rules.join(" ")))
}

struct Page<'a> {
    explanation: &'a Explanation,
    look: Look,
}

impl Page<'_> {
    fn numbered_divisions(&self) -> impl DoubleEndedIterator<Item = (usize, &Division)> {
        self.explanation.divisions.iter().enumerate().map(|(index, division)| (index + 1, division))
    }

    fn divisions(&self) -> String {
        let lang = self.look.lang;
        let shown = Abridged::new(self.numbered_divisions(), MAX_DIVISIONS);
        let heading = vec![
            "#".into(),
            lang.larger(),
            lang.smaller(),
            lang.quotient(),
            lang.remainder(),
            lang.turn(),
            lang.kind_of_move(),
        ];
        let mut lines = widest_that_fits(self.look, |width| {
            let row = |&(number, division): &(usize, &Division)| {
                let Division { start, quotient, end, kind, opening, .. } = division;
                let mut row = vec![number.to_string()];
                row.extend(
                    [start.larger(), start.smaller(), quotient, end.smaller()]
                        .map(|number| shortened(number, width)),
                );
                row.push(coloured_name(opening.player, self.look));
                row.push(match kind {
                    Kind::Forced => lang.forced(),
                    Kind::Choice => lang.choice(),
                    Kind::Finish => lang.finish(),
                });
                row
            };
            table(
                &[heading.clone()]
                    .into_iter()
                    .chain(shown.kept.iter().map(row))
                    .collect::<Vec<_>>(),
            )
        });
        let rows = shown
            .with_gap(lines.split_off(1), |count| format!("  {}", lang.divisions_left_out(count)));
        [lines, rows].concat().join("\n") + "\n"
    }

    fn control(&self) -> String {
        let (lang, forced) = (self.look.lang, self.explanation.forced_moves());
        let Division { start, end, kind, reply, .. } = &self.explanation.divisions[forced];
        let winner = Method::Control.winner(&self.explanation.position);
        let (player, opponent, game) =
            (lang.player(winner), lang.player(winner.opponent()), pair(start, NUMBER_WIDTH));
        let mut sentences = match forced {
            0 => vec![],
            1 => vec![lang.one_forced_move()],
            _ => vec![lang.forced_moves(forced)],
        };
        if *kind == Kind::Finish {
            sentences.push(lang.can_finish(
                player,
                game,
                short(start.smaller()),
                short(start.larger()),
            ));
        } else {
            sentences.push(lang.has_a_choice(player, opponent, game, pair(end, NUMBER_WIDTH)));
            sentences.push(if reply.is_some() {
                lang.keeps(player)
            } else {
                lang.hands_over(player, opponent)
            });
        }
        self.look.paragraph("  ", &sentences.join(" "))
    }

    fn backward(&self) -> String {
        let lang = self.look.lang;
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
            .find(|lines| self.look.fits(lines))
            .unwrap_or_default();
        let result = match Method::Backward.winner(&self.explanation.position) {
            Player::First => lang.backward_win(),
            Player::Second => lang.backward_loss(),
        };
        self.look.paragraph("  ", &lang.backward_rule())
            + &lines.join("\n")
            + "\n"
            + &self.look.paragraph("  ", &result)
    }

    fn ratio(&self) -> String {
        let (look, lang, position) = (self.look, self.look.lang, &self.explanation.position);
        let (a, b) = position.ordered();
        let (millionths, rest) = (b * 1_000_000u32).div_rem(a);
        let decimals = format!(".{:06}", &millionths % 1_000_000u32);
        let decimals = if rest.is_zero() {
            decimals.trim_end_matches('0').trim_end_matches('.').into()
        } else {
            decimals + "…"
        };
        let form = form(a, b);
        let (sign, size) = (if form < IBig::ZERO { "−" } else { "" }, form.unsigned_abs());
        let sums = widest_that_fits(look, |width| {
            let [whole, gap, a, b] = [&millionths / 1_000_000u32, b - a, a.clone(), b.clone()]
                .map(|number| shortened(number, width));
            vec![
                format!("    {b} / {a} = {whole}{decimals}"),
                format!("    {b} × {gap} − {a}² = {sign}{}", shortened(&size, width)),
            ]
        });
        let result = match Method::Ratio.winner(position) {
            winner if a == b => lang.equal_numbers(lang.player(winner)),
            winner @ Player::First => lang.above_phi(lang.player(winner)),
            winner @ Player::Second => lang.below_phi(lang.player(winner)),
        };
        self.look.paragraph("  ", &lang.ratio_rule())
            + &sums.join("\n")
            + "\n"
            + &self.look.paragraph("  ", &result)
    }
}

/// The game played out, a move a line.
pub fn play_table<'a>(turns: impl IntoIterator<Item = &'a Turn>, look: Look) -> String {
    let shown = Abridged::new(turns, MAX_MOVES);
    let lines = widest_that_fits(look, |width| {
        let row = |Turn { player, from, played }: &&Turn| {
            let [larger, multiple, smaller] = [from.larger(), &played.multiple, from.smaller()]
                .map(|number| shortened(number, width));
            vec![
                coloured_name(*player, look),
                format!("{larger} − {multiple} × {smaller}"),
                "→".into(),
                pair(&played.leaves, width),
            ]
        };
        table(&shown.kept.iter().map(row).collect::<Vec<_>>())
    });
    let lines = shown.with_gap(lines, |count| format!("  {}", look.lang.moves_left_out(count)));
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The lines with the most digits of each number that the terminal has room for.
fn widest_that_fits(look: Look, lines_for: impl Fn(usize) -> Vec<String>) -> Vec<String> {
    let mut tries = (MIN_NUMBER_WIDTH + 1..=NUMBER_WIDTH).rev().map(&lines_for);
    tries.find(|lines| look.fits(lines)).unwrap_or_else(|| lines_for(MIN_NUMBER_WIDTH))
}

fn coloured_name(player: Player, look: Look) -> String {
    look.in_colour_of(player, look.lang.player(player))
}

fn short(number: &Natural) -> String {
    shortened(number, NUMBER_WIDTH)
}
