//! What to tell the author of each mistake.

use super::Mistake;
use crate::language::Lang;

struct Phrase {
    en: &'static str,
    ko: &'static str,
}
use crate::{Position, Rules};

const A_CHOICE_WINS: Phrase = Phrase {
    en: "A quotient of 2 or more always wins.",
    ko: "몫이 2 이상이면 항상 이깁니다.",
};

impl Lang {
    fn say(self, phrase: Phrase) -> &'static str {
        if self == Self::En { phrase.en } else { phrase.ko }
    }

    pub fn advice(self, mistake: Mistake, rules: Rules) -> String {
        let more = match mistake {
            Mistake::EqualNumbers => {
                self.equal_numbers_go_to(self.player(rules.winner(&Position::new(1, 1))))
            }
            Mistake::ChoiceThreshold | Mistake::ExhaustiveSearch
                if rules.ratio_test().is_some() =>
            {
                self.say(A_CHOICE_WINS).into()
            }
            _ => return self.say(phrase(mistake)).into(),
        };
        format!("{} {more}", self.say(phrase(mistake)))
    }
}

fn phrase(mistake: Mistake) -> Phrase {
    let (en, ko) = match mistake {
        Mistake::SwappedWinners => (
            "Every answer names the other player. Check who moves first, and whether the last move wins or loses.",
            "모든 답이 반대입니다. 누가 먼저 두는지, 마지막 수를 두는 쪽이 이기는지 지는지 확인하세요.",
        ),
        Mistake::ConstantAnswer => (
            "The program gives one answer to every game. Look for a condition that is always true, such as a division that should round down.",
            "모든 게임에 같은 답을 냅니다. 정수 나눗셈이어야 할 곳이 실수 나눗셈인 경우처럼 언제나 참인 조건이 있는지 찾아보세요.",
        ),
        Mistake::StepParity => (
            "The program counts the divisions of Euclid's algorithm, as if each player had to take the most. A player may take less, and so choose who faces what follows.",
            "언제나 최대한 많이 뺀다고 보고 유클리드 호제법의 나눗셈 횟수만 셉니다. 몫이 2 이상이면 덜 빼서 다음 상태를 누가 받을지 고를 수 있습니다.",
        ),
        Mistake::FirstQuotientOnly => (
            "The program calls every forced move a loss. The opponent may be forced too: follow the forced moves until someone has a choice.",
            "첫 몫이 1이면 무조건 진다고 판단합니다. 상대도 선택권이 없을 수 있으니 누군가 주도권을 쥘 때까지 따라가야 합니다.",
        ),
        Mistake::EqualNumbers => (
            "The program fails only when the two numbers are equal.",
            "두 수가 같을 때만 틀립니다.",
        ),
        Mistake::ChoiceThreshold => {
            ("The program misses some choices.", "선택권이 있는 경우를 일부 놓칩니다.")
        }
        Mistake::AssumesOrder => (
            "The program works for one order of the two numbers only. Either may be the larger: sort them first.",
            "두 수가 특정한 순서일 때만 맞습니다. 어느 쪽이 더 클지 모르니 먼저 크기순으로 정렬하세요.",
        ),
        Mistake::TextOrder => (
            "The program fails only where the numbers compare differently as text, in which \"9\" comes after \"10\". Compare or sort them as numbers.",
            "문자열로 비교하면 순서가 달라지는 경우에만 틀립니다. 문자열로는 \"9\"가 \"10\"보다 큽니다. 수로 비교하거나 정렬하세요.",
        ),
        Mistake::StepLimit => (
            "The program gives up on a long run of forced moves. Fibonacci neighbours have over 40 in 32 bits, and over 80 in 64.",
            "강제되는 수가 길게 이어지면 끝까지 따라가지 못합니다. 이웃한 피보나치 수에서는 32비트에서 40수, 64비트에서 80수 넘게 이어집니다.",
        ),
        Mistake::FloatRatio => (
            "The program is wrong only near the golden ratio, which no decimal or floating-point number holds exactly. Use whole numbers: for b > a, compare b × (b − a) with a².",
            "비가 황금비에 가까울 때만 틀립니다. 소수나 부동소수점으로는 황금비를 정확히 나타낼 수 없으니, b > a일 때 b × (b − a)와 a²을 정수로 비교하세요.",
        ),
        Mistake::Overflow => (
            "The program starts to fail just where a number, its double, a sum, a square or a quotient outgrows its type. Use a wider integer.",
            "입력값이나 그 두 배, 합, 제곱, 몫이 자료형의 범위를 넘는 지점부터 틀립니다. 더 큰 정수 자료형을 쓰세요.",
        ),
        Mistake::TableTooSmall => (
            "That is how an array fails when the numbers are its index. No table is needed: follow the moves of the one game.",
            "입력값을 배열의 인덱스로 쓸 때 이렇게 됩니다. 표를 만들 필요 없이 주어진 게임의 수만 따라가면 됩니다.",
        ),
        Mistake::ExhaustiveSearch => (
            "The program's work grows with the choices in a game, as when it tries each multiple or takes them one at a time.",
            "배수를 하나씩 시도하거나 한 번씩 빼는 것처럼, 둘 수 있는 수가 많을수록 일이 늘어납니다.",
        ),
        Mistake::FirstCaseOnly => (
            "Only the first case is answered. Keep reading to the end of the input.",
            "첫 번째 케이스만 답했습니다. 입력이 끝날 때까지 계속 읽으세요.",
        ),
        Mistake::LeftoverState => (
            "Each case is answered rightly alone, so something is left over from an earlier one. Reset your variables for each case.",
            "따로 입력하면 모두 맞습니다. 앞 케이스의 값이 남아 있으니 케이스마다 변수를 초기화하세요.",
        ),
        Mistake::Flaky => (
            "The same input gets different answers from run to run. Look for random numbers, or memory that is read before it is set.",
            "같은 입력인데 실행할 때마다 답이 다릅니다. 난수나 초기화하지 않은 메모리를 쓰는지 확인하세요.",
        ),
        Mistake::NoOutput => (
            "The program prints nothing. Use standard input and output, not files, and flush any buffer before the end.",
            "아무것도 출력하지 않습니다. 파일 대신 표준 입출력을 쓰고, 끝나기 전에 버퍼를 비우세요(flush).",
        ),
        Mistake::LetterCase => (
            "The answers are right but for their letter case, which counts.",
            "답은 맞지만 대소문자가 다릅니다. 대소문자도 채점 대상입니다.",
        ),
        Mistake::Spacing => (
            "The answers are right but for spaces or line breaks. Print each on its own line, with nothing between.",
            "답은 맞지만 공백이나 줄바꿈이 다릅니다. 답을 한 줄에 하나씩, 빈 줄 없이 출력하세요.",
        ),
        Mistake::Prompt => (
            "The answers are right, but come with other text, such as a prompt. Print only the answers; notes can go to stderr.",
            "답은 맞지만 입력 안내문 같은 다른 글이 함께 출력됩니다. 답만 출력하고, 나머지는 표준 에러로 보내세요.",
        ),
        Mistake::OtherJudge => (
            "The winners are right. Change the words, or choose that judge.",
            "승자는 맞습니다. 문구를 고치거나 그 채점 사이트를 고르세요.",
        ),
        Mistake::Misspelling => (
            "The winners are right, but the words must be exactly the judge's.",
            "승자는 맞지만 문구가 문제에 적힌 것과 정확히 같아야 합니다.",
        ),
        Mistake::AnswersTerminator => (
            "There is one answer too many: `0 0` ends the input and is not a game.",
            "답이 하나 더 출력되었습니다. `0 0`은 입력의 끝을 뜻하며 게임이 아닙니다.",
        ),
        Mistake::ExitCode => (
            "The answers are right, but the program then exits with a code that is not 0. Stop when the cases end, and in C write `int main` and return 0.",
            "답은 맞지만 그 뒤에 0이 아닌 코드로 종료합니다. 케이스가 끝나면 멈추고, C에서는 `int main`에서 0을 반환하세요.",
        ),
    };
    Phrase { en, ko }
}
