//! An explanation as text: the verdict, the divisions, three arguments and the best play.

use anyhow::Result;
use dashu_int::IBig;
use euclid_game::{Method, Natural, Player, Rules};

use super::{Division, Explanation, Kind, Turn};
use crate::terminal::{Abridged, bold, fits, in_colour_of, pair, paragraph, shortened, table};
use crate::text::Lang;

const MAX_DIVISIONS: usize = 16;
const MAX_MOVES: usize = 20;
/// Numbers in sentences: any that fits 64 bits is shown whole.
const NUMBER_WIDTH: usize = 20;
const MIN_NUMBER_WIDTH: usize = 11;

pub fn page(explanation: &Explanation, lang: Lang) -> Result<String> {
    let page = Page { explanation, lang };
    let sections = [
        (lang.divisions_heading(), page.divisions()),
        (lang.control_heading(), page.control()),
        (lang.backward_heading(), page.backward()),
        (lang.ratio_heading(), page.ratio()?),
        (lang.line_heading(lang.player(explanation.winner)), best_play(explanation, lang)),
    ];
    let body: String =
        sections.map(|(heading, text)| format!("\n{}\n{text}", bold(heading))).concat();
    let mut rules = vec![lang.how_to_play(), lang.goal(Rules::CLASSIC)];
    rules.extend(body.contains("…(").then(|| lang.hidden_digits()));
    let verdict =
        lang.verdict(lang.player(explanation.winner), pair(&explanation.position, NUMBER_WIDTH));
    Ok(format!("{}\n{}{body}", bold(verdict), paragraph("", &rules.join(" "))))
}

struct Page<'a> {
    explanation: &'a Explanation,
    lang: Lang,
}

impl Page<'_> {
    fn numbered_divisions(&self) -> impl DoubleEndedIterator<Item = (usize, &Division)> {
        self.explanation.divisions.iter().enumerate().map(|(index, division)| (index + 1, division))
    }

    fn divisions(&self) -> String {
        let lang = self.lang;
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
        let mut lines = widest_that_fits(|width| {
            let row = |&(number, division): &(usize, &Division)| {
                let Division { start, quotient, end, kind, opening, .. } = division;
                let mut row = vec![number.to_string()];
                row.extend(
                    [start.larger(), start.smaller(), quotient, end.smaller()]
                        .map(|number| shortened(number, width)),
                );
                row.push(coloured_name(opening.player, lang));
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
        let (lang, forced) = (self.lang, self.explanation.forced_moves());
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
        paragraph("  ", &sentences.join(" "))
    }

    fn backward(&self) -> String {
        let lang = self.lang;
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
            .find(|lines| fits(lines))
            .unwrap_or_default();
        let result = match Method::Backward.winner(&self.explanation.position) {
            Player::First => lang.backward_win(),
            Player::Second => lang.backward_loss(),
        };
        paragraph("  ", &lang.backward_rule())
            + &lines.join("\n")
            + "\n"
            + &paragraph("  ", &result)
    }

    fn ratio(&self) -> Result<String> {
        let (lang, position) = (self.lang, &self.explanation.position);
        let signed = |number: &Natural| number.to_string().parse::<IBig>();
        let (a, b) = (signed(position.smaller())?, signed(position.larger())?);
        let (millionths, rest) = (&b * 1_000_000 / &a, &b * 1_000_000 % &a);
        let decimals = format!(".{:06}", &millionths % 1_000_000);
        let decimals = if rest == IBig::ZERO {
            decimals.trim_end_matches('0').trim_end_matches('.').into()
        } else {
            decimals + "…"
        };
        let form = (&b * (&b - &a) - &a * &a).to_string();
        let (sign, size) = form.strip_prefix('-').map_or(("", &*form), |size| ("−", size));
        let sums = widest_that_fits(|width| {
            let [whole, gap, a, b] = [&millionths / 1_000_000, &b - &a, a.clone(), b.clone()]
                .map(|number| shortened(number, width));
            vec![
                format!("    {b} / {a} = {whole}{decimals}"),
                format!("    {b} × {gap} − {a}² = {sign}{}", shortened(size, width)),
            ]
        });
        let result = match Method::Ratio.winner(position) {
            winner if a == b => lang.equal_numbers(lang.player(winner)),
            winner @ Player::First => lang.above_phi(lang.player(winner)),
            winner @ Player::Second => lang.below_phi(lang.player(winner)),
        };
        Ok(paragraph("  ", &lang.ratio_rule())
            + &sums.join("\n")
            + "\n"
            + &paragraph("  ", &result))
    }
}

/// The game played out, a move a line.
pub fn best_play(explanation: &Explanation, lang: Lang) -> String {
    let shown = Abridged::new(explanation.line(), MAX_MOVES);
    let lines = widest_that_fits(|width| {
        let row = |Turn { player, from, played }: &&Turn| {
            let [larger, multiple, smaller] = [from.larger(), &played.multiple, from.smaller()]
                .map(|number| shortened(number, width));
            vec![
                coloured_name(*player, lang),
                format!("{larger} − {multiple} × {smaller}"),
                "→".into(),
                pair(&played.leaves, width),
            ]
        };
        table(&shown.kept.iter().map(row).collect::<Vec<_>>())
    });
    let lines = shown.with_gap(lines, |count| format!("  {}", lang.moves_left_out(count)));
    lines.join("\n") + "\n"
}

/// The lines with the most digits of each number that the terminal has room for.
fn widest_that_fits(lines_for: impl Fn(usize) -> Vec<String>) -> Vec<String> {
    let mut tries = (MIN_NUMBER_WIDTH + 1..=NUMBER_WIDTH).rev().map(&lines_for);
    tries.find(|lines| fits(lines)).unwrap_or_else(|| lines_for(MIN_NUMBER_WIDTH))
}

fn coloured_name(player: Player, lang: Lang) -> String {
    in_colour_of(player, lang.player(player))
}

fn short(number: &Natural) -> String {
    shortened(number, NUMBER_WIDTH)
}
