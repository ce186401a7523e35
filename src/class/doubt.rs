//! Why a row needs the teacher's review.

use serde::{Deserialize, Serialize};

use crate::language::{Lang, Say, messages};
use crate::problem::points::Points;

/// A score from the teacher settles a doubt, unless [`Doubt::outlasts_a_score`] says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    // These are about who owns a submission.
    NoOwner {
        guess: Vec<String>,
        mentioned: Vec<String>,
    },
    /// The submission at this path has no owner, and mentions this student.
    MentionedBy(String),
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
    /// The variant holds the program's error about something that it could not have here.
    Hindered(String),
    WindowsOnly,
    OpensAFile,
    /// The program reached a limit that a browser measures differently from the command.
    LimitsOfThePage,

    // These are about the teacher's decisions.
    ScoreIsOutdated(Points),
    CommentIsOutdated(String),
    FileChoiceIsOutdated,
    /// The site has this grade, and the class did not export it.
    GradeOnSite(String),
    /// The teacher gave different scores to several submissions that are now one student's.
    DecidedScoresDiffer,
}

impl Doubt {
    pub fn outlasts_a_score(&self) -> bool {
        matches!(self, Self::NoOwner { .. } | Self::MentionedBy(_) | Self::DecidedScoresDiffer)
    }
}

impl Say for Doubt {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoOwner { guess, .. } if !guess.is_empty() => {
                lang.suggested_owner(guess.join(" + "))
            }
            Self::NoOwner { mentioned, .. } if mentioned.is_empty() => lang.not_on_the_roster(),
            Self::NoOwner { mentioned, .. } => lang.possible_owners(mentioned.join(", ")),
            Self::MentionedBy(path) => lang.may_own(path),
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
            Self::Form { winners_score } => lang.format_costs_points(winners_score),
            Self::CellPrints { winners_score } => lang.a_cell_prints(winners_score),
            Self::SeveralCells => lang.several_cells(),
            Self::NearTheTimeLimit => lang.near_the_time_limit(),
            Self::Unsteady => lang.is_unsteady(),
            Self::Hindered(line) => lang.was_hindered(line),
            Self::WindowsOnly => lang.may_work_on_windows(),
            Self::OpensAFile => lang.opens_a_file(),
            Self::LimitsOfThePage => lang.limits_of_the_page(),
            Self::ScoreIsOutdated(score) => lang.score_is_outdated(score),
            Self::CommentIsOutdated(comment) => lang.comment_is_outdated(comment),
            Self::FileChoiceIsOutdated => lang.file_choice_is_outdated(),
            Self::GradeOnSite(grade) => lang.grade_on_site(grade),
            Self::DecidedScoresDiffer => lang.decided_scores_differ(),
        }
    }
}

messages! {
    suggested_owner(names) { en: "The owner is not confirmed. Suggested: {names}.", ko: "누구의 제출물인지 확실하지 않습니다. 짐작되는 학생: {names}." }
    not_on_the_roster() { en: "This submission matches nobody on the roster.", ko: "명단에서 이 제출물의 학생을 찾지 못했습니다." }
    possible_owners(names) { en: "The owner is not confirmed. It could be: {names}.", ko: "누구의 제출물인지 알 수 없습니다. 가능성이 있는 학생: {names}." }
    may_own(path) { en: "{path} may belong to this student. Set the owner in that file's row.", ko: "{path} 제출물이 이 학생의 것일 수 있습니다. 그 제출물의 행에서 주인을 정하세요." }
    second_upload(other) { en: "This submission and {other} may be from the same student.", ko: "{other}[과] 같은 학생의 제출물일 수 있습니다." }
    same_name(file) { en: "The download has two files named {file}.", ko: "이름이 {file}인 파일이 두 개 있습니다." }
    many_programs(count) { en: "This submission has {count} programs, which may be from several students.", ko: "프로그램이 {count}개여서 여러 학생의 것일 수 있습니다." }
    not_graded_yet() { en: "Not graded yet.", ko: "아직 채점하지 않았습니다." }
    was_not_run(why) { en: "Not run: {why}.", ko: "실행하지 못했습니다: {why}." }
    another_was_not_run(file, why) { en: "{file} was not run: {why}.", ko: "{file} 파일은 실행하지 못했습니다: {why}." }
    another_gave_no_answer(file) { en: "{file} printed no answers, but may be the better program.", ko: "{file} 파일은 답을 하나도 출력하지 못했지만 더 나은 프로그램일 수 있습니다." }
    scores_differ(scores) { en: "The student's programs have different scores ({scores}). The highest is shown.", ko: "프로그램마다 점수가 달라({scores}) 가장 높은 점수를 적었습니다." }
    may_be_the_program(file) { en: "{file} was not run, but it contains both answers, so it may be the intended program.", ko: "{file} 파일은 실행하지 않았지만 두 출력 문구가 들어 있어 학생이 내려던 프로그램일 수 있습니다." }
    gave_no_answer() { en: "The program printed no answers.", ko: "답을 하나도 출력하지 못했습니다." }
    format_costs_points(score) { en: "With the correct output format, the score would be {score}.", ko: "출력 형식만 맞았다면 {score}점입니다." }
    a_cell_prints(score) { en: "The notebook prints extra lines, perhaps from a test cell. Without them, the score would be {score}.", ko: "노트북이 답 말고도 다른 줄을 출력합니다. 시험 삼아 만든 셀일 수 있으며, 그 줄을 빼면 {score}점입니다." }
    several_cells() { en: "Several cells of the notebook read input, so an old attempt may have consumed it.", ko: "노트북의 여러 셀이 입력을 읽으므로 예전 풀이가 입력을 가져갔을 수 있습니다." }
    near_the_time_limit() { en: "One run came close to the time limit.", ko: "실행 시간이 시간 제한에 가깝습니다." }
    is_unsteady() { en: "The result changes when the program is run again.", ko: "다시 실행하면 결과가 달라집니다." }
    was_hindered(line) { en: "The program may work on the student's computer. Here it fails with: {line}", ko: "학생의 컴퓨터에서는 잘 될 수도 있습니다. 여기서 난 오류: {line}" }
    may_work_on_windows() { en: "The program uses a Windows-only feature, and may be correct on Windows.", ko: "Windows 전용 기능을 쓰므로 Windows에서는 맞을 수도 있습니다." }
    opens_a_file() { en: "The program opens a file that was not available during grading, so the failure may not be a bug.", ko: "채점할 때는 없던 파일을 열려고 하므로 학생의 잘못이 아닐 수 있습니다." }
    limits_of_the_page() {
        en: "The program is at or near a time, memory or stack limit, and a browser measures these differently from a judge.",
        ko: "시간이나 메모리, 스택의 한도에 걸리거나 가까운데, 브라우저의 기준은 채점 사이트와 다릅니다."
    }
    score_is_outdated(score) {
        en: "You gave {score}, but the submissions, the automatic score or the site's grade have changed since. Enter a score again.",
        ko: "{score}점으로 정한 뒤에 제출물이나 자동 채점 점수, 사이트의 성적이 바뀌었습니다. 점수를 다시 입력하세요."
    }
    comment_is_outdated(comment) {
        en: "Your comment \"{comment}\" was written before this row changed, so the student will not see it.",
        ko: "\"{comment}\" 의견은 이 행이 바뀌기 전에 적은 것이어서 학생에게 보이지 않습니다."
    }
    file_choice_is_outdated() { en: "The submissions have changed since you chose a file.", ko: "파일을 고른 뒤에 제출물이 바뀌었습니다." }
    grade_on_site(grade) {
        en: "The site already has the grade \"{grade}\" for this student. It is replaced only if you enter a score.",
        ko: "사이트에 이미 \"{grade}\" 성적이 있습니다. 점수를 직접 입력해야만 그 성적을 덮어씁니다."
    }
    decided_scores_differ() { en: "You gave different scores to this student's submissions. Enter the final score in this row.", ko: "이 학생의 여러 제출물에 서로 다른 점수를 적었습니다. 반영할 점수를 이 행에 적으세요." }
}
