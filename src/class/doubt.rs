//! Why a mark needs the teacher's look.

use serde::{Deserialize, Serialize};

use crate::language::{Lang, Say, messages};
use crate::problem::points::Points;

/// A score of hers settles a doubt, unless [`Doubt::outlasts_her_score`] says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    // These are about whose the work is.
    /// The entry has no owner. The variant holds our guess, and the students whom its paths mention.
    NoOwner {
        guess: Vec<String>,
        mentioned: Vec<String>,
    },
    /// An entry that has no owner mentions this student.
    MentionedBy(String),
    ScoreWithoutOwner,
    SecondUpload(String),
    SameName(String),
    ManyPrograms(usize),

    // These are about which program counts.
    NotGradedYet,
    /// The file is empty if it is the row's only one.
    NotRun {
        file: String,
        why: String,
    },
    AnotherGaveNoAnswer(String),
    ScoresDiffer(Vec<(String, Points)>),
    Overlooked(String),

    // These are about what one program did.
    NoAnswer,
    Form {
        winners_score: Points,
    },
    CellPrints {
        winners_score: Points,
    },
    SeveralCells,
    NearTheTimeLimit,
    Unsteady,
    /// The variant holds the line in which the program says what it could not have here.
    Hindered(String),
    WindowsOnly,
    OpensAFile,
    /// The program met a limit that a browser measures otherwise than the command does.
    LimitsOfThePage,

    // These are about her decisions.
    Reopened {
        change: Change,
        earlier: Option<Points>,
    },
    HerScoresDiffer,
}

/// What has opened a decision again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Work,
    Problem,
}

impl Doubt {
    pub fn outlasts_her_score(&self) -> bool {
        matches!(self, Self::NoOwner { .. } | Self::MentionedBy(_) | Self::ScoreWithoutOwner)
    }
}

impl Say for Doubt {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoOwner { guess, .. } if !guess.is_empty() => {
                lang.may_be_the_work_of(guess.join(" + "))
            }
            Self::NoOwner { mentioned, .. } if mentioned.is_empty() => lang.not_on_the_roster(),
            Self::NoOwner { mentioned, .. } => lang.fits_several(mentioned.join(", ")),
            Self::MentionedBy(path) => lang.may_own(path),
            Self::ScoreWithoutOwner => lang.score_without_owner(),
            Self::SecondUpload(other) => lang.second_upload(other),
            Self::SameName(file) => lang.same_name(file),
            Self::ManyPrograms(count) => lang.many_programs(count),
            Self::NotGradedYet => lang.not_graded_yet(),
            Self::NotRun { file, why } if file.is_empty() => lang.was_not_run(why),
            Self::NotRun { file, why } => lang.another_was_not_run(file, why),
            Self::AnotherGaveNoAnswer(file) => lang.another_gave_no_answer(file),
            Self::ScoresDiffer(scores) => {
                let scores: Vec<_> =
                    scores.iter().map(|(file, score)| format!("{file}: {score}")).collect();
                lang.scores_differ(scores.join(", "))
            }
            Self::Overlooked(file) => lang.may_be_the_program(file),
            Self::NoAnswer => lang.gave_no_answer(),
            Self::Form { winners_score } => lang.form_costs_points(winners_score),
            Self::CellPrints { winners_score } => lang.a_cell_prints(winners_score),
            Self::SeveralCells => lang.several_cells(),
            Self::NearTheTimeLimit => lang.near_the_time_limit(),
            Self::Unsteady => lang.is_unsteady(),
            Self::Hindered(line) => lang.was_hindered(line),
            Self::WindowsOnly => lang.may_work_on_windows(),
            Self::OpensAFile => lang.opens_a_file(),
            Self::LimitsOfThePage => lang.limits_of_the_page(),
            Self::Reopened { change: Change::Problem, earlier: Some(score) } => {
                lang.problem_changed_since(score)
            }
            Self::Reopened { earlier: Some(score), .. } => lang.changed_since_score(score),
            Self::Reopened { earlier: None, .. } => lang.changed_since_decision(),
            Self::HerScoresDiffer => lang.her_scores_differ(),
        }
    }
}

messages! {
    may_be_the_work_of(names) { en: "We are not sure whose this is. Our guess: {names}.", ko: "누구의 제출물인지 확실하지 않습니다. 짐작되는 학생: {names}." }
    not_on_the_roster() { en: "It matches nobody on the roster.", ko: "명단에서 이 제출물의 학생을 찾지 못했습니다." }
    fits_several(names) { en: "We cannot tell whose this is. It may be that of: {names}.", ko: "누구의 제출물인지 알 수 없습니다. 가능성이 있는 학생: {names}." }
    may_own(path) { en: "{path} may be theirs: name its owner in its own row.", ko: "{path} 제출물이 이 학생의 것일 수 있습니다. 그 제출물의 행에서 주인을 정하세요." }
    score_without_owner() { en: "Your score counts for nobody until you name an owner.", ko: "주인을 정하기 전에는 적은 점수가 누구에게도 반영되지 않습니다." }
    second_upload(other) { en: "It may be the same student's as {other}.", ko: "{other}[과] 같은 학생의 제출물일 수 있습니다." }
    same_name(file) { en: "The download holds two files named {file}.", ko: "이름이 {file}인 파일이 두 개 있습니다." }
    many_programs(count) { en: "It holds {count} programs, which may be several students'.", ko: "프로그램이 {count}개여서 여러 학생의 것일 수 있습니다." }
    not_graded_yet() { en: "It has not been graded yet.", ko: "아직 채점하지 않았습니다." }
    was_not_run(why) { en: "Not run: {why}.", ko: "실행하지 못했습니다: {why}." }
    another_was_not_run(file, why) { en: "{file} was not run: {why}.", ko: "{file} 파일은 실행하지 못했습니다: {why}." }
    another_gave_no_answer(file) { en: "{file} answered no game, and may be the better program.", ko: "{file} 파일은 어느 게임에도 답하지 못했지만 더 나은 프로그램일 수 있습니다." }
    scores_differ(scores) { en: "Its programs score differently ({scores}), and the best is given.", ko: "프로그램마다 점수가 달라({scores}) 가장 높은 점수를 적었습니다." }
    may_be_the_program(file) { en: "{file} was not run, but has both answers in it, so it may be the program that was meant.", ko: "{file} 파일은 실행하지 않았지만 두 출력 문구가 들어 있어 학생이 내려던 프로그램일 수 있습니다." }
    gave_no_answer() { en: "It answered no game.", ko: "어느 게임에도 답하지 못했습니다." }
    form_costs_points(score) { en: "But for a fault of form it would score {score}.", ko: "형식의 잘못을 빼면 {score}점입니다." }
    a_cell_prints(score) { en: "The notebook prints other lines too, as a cell with a test does. Without them it would score {score}.", ko: "노트북이 답 말고도 다른 줄을 출력합니다. 시험 삼아 만든 셀일 수 있으며, 그 줄을 빼면 {score}점입니다." }
    several_cells() { en: "Several cells of the notebook read input, so an old attempt may have taken it.", ko: "노트북의 여러 셀이 입력을 읽으므로 예전 풀이가 입력을 가져갔을 수 있습니다." }
    near_the_time_limit() { en: "A run took about as long as the time limit.", ko: "실행 시간이 시간 제한에 가깝습니다." }
    is_unsteady() { en: "It does differently when it is run again.", ko: "다시 실행하면 결과가 달라집니다." }
    was_hindered(line) { en: "It may work on its author's machine, since here it says: {line}", ko: "학생의 컴퓨터에서는 잘 될 수도 있습니다. 여기서 난 오류: {line}" }
    may_work_on_windows() { en: "It uses what only Windows has, and may be right there.", ko: "Windows 전용 기능을 쓰므로 Windows에서는 맞을 수도 있습니다." }
    opens_a_file() { en: "It opens a file that it did not have here, so the fault may be ours.", ko: "채점할 때는 없던 파일을 열려고 하므로 학생의 잘못이 아닐 수 있습니다." }
    limits_of_the_page() {
        en: "It meets or nears a limit of time, memory or stack, which a browser measures otherwise than a judge.",
        ko: "시간이나 메모리, 스택의 한도에 걸리거나 가까운데, 브라우저의 기준은 채점 사이트와 다릅니다."
    }
    changed_since_score(score) { en: "The work has changed since you gave it {score}.", ko: "{score}점으로 정한 뒤에 제출물이 바뀌었습니다." }
    problem_changed_since(score) { en: "The problem has changed since you gave it {score}, and our score with it.", ko: "{score}점으로 정한 뒤에 문제가 바뀌어 채점 결과도 달라졌습니다." }
    changed_since_decision() { en: "The work or its score has changed since your comment or your choice of file.", ko: "의견을 적거나 파일을 고른 뒤에 제출물이나 채점 결과가 바뀌었습니다." }
    her_scores_differ() { en: "You gave different scores to several entries of this student. Type the one that counts in this row.", ko: "이 학생의 여러 제출물에 서로 다른 점수를 적었습니다. 반영할 점수를 이 행에 적으세요." }
}
