//! Mistakes that the smallest failure shows by itself: slips of format, and state left over.

use crate::Player;
use crate::judge::{Judge, Layout};

use super::format::Format;
use super::mistakes::{Known, Mistake};
use super::shrink::Search;
use super::trial::{Failure, Verdict, lines};
use crate::show::text::Phrase;

/// A wrong answer, line by line.
struct Output<'a> {
    expected: Vec<&'a str>,
    got: Vec<&'a str>,
    judge: Judge,
    search: Search,
}

type Fits = fn(&Output) -> bool;

const SLIPS: &[Known<Fits>] = &[
    Known {
        name: "letter-case",
        fits: |output| output.each_line(|expected, got| expected.eq_ignore_ascii_case(got)),
        advice: Phrase {
            en: "The answer is right but for its letter case, which counts.",
            ko: "답은 맞지만 대소문자가 다릅니다. 대소문자도 채점 대상입니다.",
        },
    },
    Known {
        name: "other-judge",
        fits: |output| {
            Judge::all().iter().any(|other| {
                output.each_line(|expected, got| output.in_words_of(other, expected) == Some(got))
            })
        },
        advice: Phrase {
            en: "The winner is right, but in another judge's words. Change the words, or choose that judge with --judge.",
            ko: "승자는 맞지만 다른 채점 사이트의 문구를 출력했습니다. 문구를 고치거나 --judge로 그 사이트를 고르세요.",
        },
    },
    Known {
        name: "spacing",
        fits: |output| {
            let unspaced = |lines: &[&str]| lines.concat().replace([' ', '\t'], "");
            unspaced(&output.expected) == unspaced(&output.got)
        },
        advice: Phrase {
            en: "The answers are right but for spaces or line breaks. Print each on its own line, with nothing between.",
            ko: "답은 맞지만 공백이나 줄바꿈이 다릅니다. 답을 한 줄에 하나씩, 빈 줄 없이 출력하세요.",
        },
    },
    Known {
        name: "answers-terminator",
        fits: |output| {
            let extra = output.got.strip_prefix(&output.expected[..]);
            output.judge.layout == Layout::PairsUntilZeros
                && matches!(extra, Some([last]) if output.winner_in(last).is_some())
        },
        advice: Phrase {
            en: "There is one answer too many: `0 0` ends the input and is not a game.",
            ko: "답이 하나 더 출력되었습니다. `0 0`은 입력의 끝을 뜻하며 게임이 아닙니다.",
        },
    },
    Known {
        name: "prompt",
        fits: |output| {
            let mut got = output.got.iter();
            let has_answers = output.expected.iter().all(|expected| {
                got.any(|line| {
                    line.strip_suffix(expected)
                        .is_some_and(|start| !start.ends_with(char::is_alphanumeric))
                })
            });
            has_answers
                && output
                    .got
                    .iter()
                    .any(|line| !line.is_empty() && output.winner_in(line).is_none())
        },
        advice: Phrase {
            en: "The answer comes with other text, such as a prompt. Print only the answers; notes can go to stderr.",
            ko: "답과 함께 입력 안내문 같은 다른 글이 출력되었습니다. 답만 출력하고, 나머지는 표준 에러로 보내세요.",
        },
    },
    Known {
        name: "first-case-only",
        fits: |output| output.needs_two_cases() && output.got == output.expected[..1],
        advice: Phrase {
            en: "Only the first case is answered. Keep reading to the end of the input.",
            ko: "첫 번째 케이스만 답했습니다. 입력이 끝날 때까지 계속 읽으세요.",
        },
    },
    Known {
        name: "leftover-state",
        fits: |output| {
            output.needs_two_cases() && output.got.len() == 2 && output.got[0] == output.expected[0]
        },
        advice: Phrase {
            en: "Each of these cases is answered rightly alone. Something is left over from the first: reset your variables for each case.",
            ko: "따로 입력하면 두 케이스 모두 맞습니다. 앞 케이스의 값이 남아 있으니 케이스마다 변수를 초기화하세요.",
        },
    },
];

pub fn find(failure: &Failure, format: Format, search: Search) -> Option<Mistake> {
    let [expected, got] = [&failure.expected, &failure.got].map(|text| lines(text).collect());
    let output = Output { expected, got, judge: format.0, search };
    let slip =
        SLIPS.iter().find(|slip| failure.verdict() == Verdict::WrongAnswer && (slip.fits)(&output));
    slip.map(Known::mistake)
}

impl Output<'_> {
    fn each_line(&self, fits: impl Fn(&str, &str) -> bool) -> bool {
        self.expected.len() == self.got.len()
            && self.expected.iter().zip(&self.got).all(|(expected, got)| fits(expected, got))
    }

    fn winner_in(&self, line: &str) -> Option<Player> {
        [Player::First, Player::Second]
            .into_iter()
            .find(|&player| self.judge.word(player) == Some(line))
    }

    fn in_words_of(&self, other: &Judge, line: &str) -> Option<&'static str> {
        other.word(self.winner_in(line)?)
    }

    /// A complete search has tried each of two cases alone.
    fn needs_two_cases(&self) -> bool {
        self.expected.len() == 2 && self.search == Search::Complete
    }
}
