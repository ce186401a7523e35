//! Downloads and tables as teachers have them, with no program run.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use super::decisions;
use super::doubt::Doubt;
use super::download::{Lister, Store, Stored, Stream, Unpacker};
use super::roster::Roster;
use super::students::Class;
use super::work;
use crate::bundle::Bundle;
use crate::check::cases::random::Random;
use crate::error::Result;
use crate::language::Lang;
use crate::problem::points::Points;

struct InMemory(Arc<[u8]>);

impl Store for InMemory {
    fn open(&self) -> Result<Box<dyn Stream>> {
        Ok(Box::new(Cursor::new(self.0.clone())))
    }
}

/// A folder whose name ends in `.zip` becomes a zip. Each file holds its own name.
fn zipped(paths: &[&str]) -> Vec<u8> {
    let (mut zip, mut inner) = (Bundle::default(), BTreeMap::<&str, Vec<&str>>::new());
    for path in paths {
        match path.split_once(".zip/") {
            Some((name, rest)) => inner.entry(name).or_default().push(rest),
            None => zip
                .add(path, format!("input() # {}", path.rsplit('/').next().unwrap()).as_bytes())
                .unwrap(),
        }
    }
    for (name, paths) in inner {
        zip.add(&format!("{name}.zip"), &zipped(&paths)).unwrap();
    }
    zip.finish().unwrap()
}

fn class_in(zip: Vec<u8>, roster: Option<&str>, lang: Lang) -> Result<Class> {
    let lister = Lister { unpacker: &Unpacker::default(), lang, go_on: &|| Ok(()) };
    let size = zip.len() as u64;
    let download = lister.zip(String::new(), &Stored::new(InMemory(zip.into()), size))?;
    Ok(Class::new(&[download], roster.map(|text| read_roster(text).unwrap()).as_ref()))
}

fn read_roster(text: &str) -> Result<Roster> {
    Roster::read("roster.csv", text.as_bytes())
}

/// Each student's name, a `?` if they are in doubt, and their files.
fn told(class: &Class) -> String {
    let mut students = Vec::new();
    for student in &class.students {
        let files: Vec<_> = student.files.iter().map(|file| &*file.path).collect();
        students.push(format!(
            "{}{}: {}",
            student.name,
            if student.doubts.is_empty() { "" } else { "?" },
            files.join(" ")
        ));
    }
    students.sort();
    students.join("; ")
}

fn assert_students(roster: Option<&str>, rows: &[(&str, &str)]) {
    for (paths, wanted) in rows {
        let zip = zipped(&paths.split(' ').collect::<Vec<_>>());
        assert_eq!(told(&class_in(zip, roster, Lang::En).unwrap()), *wanted, "{paths}");
    }
}

#[test]
fn files_are_one_students_only_on_evidence() {
    assert_students(
        None,
        &[
            ("3반/a.py 3반/b/m.py 3반/b/r.py marks.xlsx __MACOSX/._a.py", "a: a.py; b: m.py r.py"),
            ("out/class.zip/in/a.py out/class.zip/in/b.py", "a: a.py; b: b.py"),
            (
                "x/y/A_1_assignsubmission_file/m.py x/z.zip/B_2_assignsubmission_file_m.py x/list.csv",
                "A: m.py; B: m.py",
            ),
            ("._1_assignsubmission_file .K_1_assignsubmission_file/m.py", ".K: m.py"),
            ("2_1_01_a.py 2_1_02_b.py", "2_1_01_a: 2_1_01_a.py; 2_1_02_b: 2_1_02_b.py"),
            ("hw_1_10_a.py hw_2_11_b.py", "hw_1_10_a: hw_1_10_a.py; hw_2_11_b: hw_2_11_b.py"),
            ("a_2026_1_m.py b_2026_2_m.py", "a_2026_1_m: a_2026_1_m.py; b_2026_2_m: b_2026_2_m.py"),
            ("kim_11_901_m.py kim_LATE_11_902_r-1.py lee_12_903_m.py", "kim: m.py r.py; lee: m.py"),
            (
                "anon_aB3dE_901_m.py LATE_anon_aB3dE_902_r.py anon_zZ9yY_903_m.py",
                "anon_aB3dE: r.py m.py; anon_zZ9yY: m.py",
            ),
            (
                "H_1_j_doe_attempt_2026-03-01-10-00-00_m.py H_1_j_doe_attempt_2026-03-01-10-00-00.txt H_1_k_doe_attempt_2026-03-01-11-00-00.txt",
                "j_doe: m.py; k_doe: ",
            ),
            ("a.py b/.DS_Store c/__pycache__/m.pyc", "a: a.py; b: ; c: "),
            ("a/m.py a/pyvenv.cfg a/Scripts/activate.py b.py", "a: m.py; b: b.py"),
            (
                "강민준.py 강민준(1).py 강민준_수정.py 강민.py",
                "강민: 강민.py; 강민준(1)?: 강민준(1).py; 강민준?: 강민준.py; 강민준_수정?: 강민준_수정.py",
            ),
            (
                "kim.py kim.cpp s1.py s10.py",
                "kim.cpp?: kim.cpp; kim.py?: kim.py; s10: s10.py; s1: s1.py",
            ),
        ],
    );
}

#[test]
fn a_roster_says_whose_a_file_is() {
    let roster =
        "학번,이름\n20260001,김민수\n20260002,김민\n20260003,이영희\n20260004,이영희\n7,Ann Lee\n";
    let class = |paths: &str| {
        let class = class_in(zipped(&paths.split(' ').collect::<Vec<_>>()), Some(roster), Lang::En)
            .unwrap();
        let with_work = class.students.iter().filter(|student| !student.is_missing());
        let shown = with_work.map(|student| {
            format!(
                "{}{}",
                student.id.as_ref().unwrap_or(&student.name),
                "?".repeat(student.doubts.len())
            )
        });
        shown.collect::<Vec<_>>().join(" ")
    };
    for (paths, wanted) in [
        ("1반/김민수과제.py 2반/김민/a.py 2반/20260004_이영희.py", "20260001 20260004 20260002"),
        ("이영희.py 김민수_김민.py", "김민수_김민? 이영희?"),
        ("120260001.py 7.py 김민지.py", "120260001? 7? 김민지?"),
        ("LeeAnn.py ann_lee2.py JoannLee.py", "JoannLee? 7"),
        ("x_7_assignsubmission_file/a.py", "7?"),
        ("y_9_assignsubmission_file/20260001.py y_9_assignsubmission_file/rules.py", "20260001"),
        ("김민수/a.py 김민수/20260002.py 20260003.py", "20260003 20260001?"),
    ] {
        assert_eq!(class(paths), wanted, "{paths}");
    }
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(place) = memchr::memmem::find(&bytes, old) {
        bytes[place..place + new.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn two_entries_of_one_name_are_both_kept() {
    let zip = replaced(zipped(&["kim.py", "kam.py", "lee.py"]), b"kam.py", b"kim.py");
    let class = class_in(zip, None, Lang::En).unwrap();
    assert_eq!(told(&class), "kim?: (2)/kim.py kim.py; lee: lee.py");
    assert!(class.students[0].doubts == [Doubt::SameName("kim.py".into())]);
}

#[test]
fn names_from_windows_are_read_in_the_teachers_code_page() {
    let mut zip = replaced(zipped(&["XXXX.py"]), b"XXXX", b"\xb1\xd4\xc4\xa2");
    let system = memchr::memmem::find(&zip, b"PK\x01\x02").unwrap() + 5;
    let mut name = |made_on: u8, lang| {
        zip[system] = made_on;
        class_in(zip.clone(), None, lang).unwrap().students.remove(0).name
    };
    assert_eq!(
        [name(0, Lang::Ko), name(0, Lang::En), name(3, Lang::Ko)],
        ["규칙", "▒╘─ó", "%B1%D4Ģ"]
    );
}

#[test]
fn a_zip_that_is_cut_short_is_not_taken_for_one_inside_it() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("kim.zip", stored).unwrap();
    std::io::Write::write_all(&mut zip, &zipped(&["a.py", "b.py"])).unwrap();
    let whole = zip.finish().unwrap().into_inner();
    for length in 0..whole.len() {
        assert!(class_in(whole[..length].to_vec(), None, Lang::En).is_err(), "{length}");
    }
}

/// What a student is marked on: each program's files, with their text.
fn marked_on(class: &Class, name: &str) -> Vec<String> {
    let student = class.students.iter().find(|student| student.name == name).unwrap();
    let mut seen = Vec::new();
    for project in work::programs(student, &Unpacker::default(), None)
        .into_iter()
        .flat_map(|program| program.project)
    {
        seen.extend(project.files.iter().map(|file| {
            format!("{} {} {:?}", project.path, file.path, file.source().map(|source| &source.text))
        }));
    }
    seen
}

#[test]
fn every_file_has_one_place_and_classmates_change_nothing() {
    const FOLDERS: [&str; 12] = [
        "a",
        "b",
        "b.zip",
        "1반.zip",
        "src",
        "venv",
        ".git",
        "20260001",
        "김철수",
        "A_1_assignsubmission_file",
        "B_2_assignsubmission_file_",
        "k_3_4_c.zip",
    ];
    const FILES: [&str; 9] = [
        "m#.py",
        "m(#).py",
        "k_3_#_m.py",
        "l_5_#_m.py",
        "20260002_#.py",
        "n#.xlsx",
        ".h#",
        "r#.pdf",
        "T_u_attempt_2026-01-01-00-00-00_#.py",
    ];
    const WATCHED: [&str; 2] =
        ["W_99_assignsubmission_file/main.py", "W_99_assignsubmission_file/p.zip/rules.py"];
    let alone = marked_on(&class_in(zipped(&WATCHED), None, Lang::En).unwrap(), "W");
    assert_eq!(alone.len(), 4);
    let mut random = Random::new(24);
    for round in 0..400 {
        let mut pick = |count: usize| random.roll(count as u64) as usize - 1;
        let above = ["", "top/", "x/y.zip/"][pick(3)];
        let mut paths = Vec::new();
        for number in 10..10 + pick(12) {
            let folders: String =
                (0..pick(4)).map(|_| format!("{}/", FOLDERS[pick(FOLDERS.len())])).collect();
            paths.insert(
                pick(paths.len() + 1),
                format!(
                    "{above}{folders}{}",
                    FILES[pick(FILES.len())].replace('#', &number.to_string())
                ),
            );
        }
        let is_watched = round % 4 > 1;
        paths.extend(WATCHED.iter().filter(|_| is_watched).map(|path| format!("{above}{path}")));
        let roster = (round % 2 == 1).then_some("id,name\n20260001,김철수\n20260002,이영희\n");
        let class = class_in(
            zipped(&paths.iter().map(|path| &**path).collect::<Vec<_>>()),
            roster,
            Lang::En,
        )
        .unwrap();
        for path in &paths {
            let shown = path.replace('/', std::path::MAIN_SEPARATOR_STR);
            let works = class
                .students
                .iter()
                .flat_map(|student| &student.files)
                .filter(|file| file.shown == shown)
                .count();
            let ignored = class
                .ignored
                .iter()
                .filter(|heap| std::path::Path::new(&shown).starts_with(heap))
                .count();
            assert_eq!(works + ignored, 1, "{path} among {paths:?}");
        }
        if is_watched {
            assert_eq!(marked_on(&class, "W"), alone, "{paths:?}");
        }
    }
}

fn gradebook(roster: &str, marks: &[Option<u64>]) -> String {
    let marks: Vec<_> = marks.iter().map(|mark| mark.map(Points::whole)).collect();
    let bytes = read_roster(roster).unwrap().gradebook(&marks, Points::whole(30), "Game").unwrap();
    String::from_utf8(bytes).unwrap().trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

#[test]
fn a_gradebook_changes_only_the_final_marks() {
    let moodle = "식별자,이름,상태,성적,최고 성적,피드백\n참가자 7,가,제출,3.00,10.00,<p>- 좋음</p>\n참가자 8,=나,제출,4.00,10.00,\n";
    assert_eq!(
        gradebook(moodle, &[Some(10), None]),
        moodle.replace("3.00", "3.33").replace("4.00", "").replace('=', "'=")
    );
    let canvas = "Student,ID,SIS User ID,Section,Old (5)\n  Points Possible,,,,10\n\"Kim, Mina\",11,x,A,9\n\"Lee, Jun\",12,y,A,8\n";
    assert_eq!(
        gradebook(canvas, &[None, Some(0)]),
        "Student,ID,Section,Game\n\"Lee, Jun\",12,A,0\n"
    );
    let own = "명렬표\n\n학년;학 번;성명\n2;0012;가\n;;\n2;2.0260001E7;나;반장\n";
    assert_eq!(
        gradebook(own, &[Some(30), None]),
        "학년,학 번,성명,,score\n2,0012,가,,30\n2,2.0260001E7,나,반장,\n"
    );
    for id in ["2.0260001E7", "20.260.001", "20 260 001", "20260001.0", "２０２６０００１"]
    {
        assert_eq!(
            read_roster(&format!("id;name\n-;-\n{id};a")).unwrap().people[0].id.as_deref(),
            Some("20260001")
        );
    }
}

#[test]
fn a_table_that_cannot_be_trusted_is_refused_with_the_cause() {
    for (text, cause) in [
        ("id,name\n2.02601E+11,a\n", "row 2: the spreadsheet has rounded"),
        ("id,name\n1,a\n01,b\n", "row 3: the id"),
        ("id,name\n1,\"a\n2,b\n", "quote"),
        ("who,what\na,b\n", "no column is headed"),
        ("Identifier,Status,Grade,Scale\nParticipant 1,x,,Good\n", "cannot be told"),
        ("i\0d\0", "CSV UTF-8"),
    ] {
        let said = read_roster(text).err().unwrap().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn decisions_survive_a_spreadsheet() {
    let class = class_in(
        zipped(&[
            "007.py",
            "3-1.py",
            "=a.py",
            "K_1_assignsubmission_file/m.py",
            "K_2_assignsubmission_file/m.py",
        ]),
        None,
        Lang::En,
    )
    .unwrap();
    let read = |rows: &str| {
        decisions::read(
            "m.csv",
            format!("Marks\nstudent;id;file;override;comment\n{rows}").as_bytes(),
            &class.students,
            Points::HUNDRED,
        )
    };
    let all = read("7;;007.py;1;\n01-Mar;;3-1.py;2,5;\n\n'=a;;;3;\"'- one\r\ntwo\"\nK;2.0;;5;\n")
        .unwrap();
    let scores: Vec<_> = all.iter().map(|decision| super::sheets::cell(decision.score)).collect();
    assert_eq!((scores.join(" "), &*all[2].comment), ("1 2.5 3  5".into(), "- one\ntwo"));
    for rows in ["nobody;;=a.py;1;", "K;3;;1;", "K;;;1;", "7;;;101;", "7;;;A;", "7;;;1;\n007;;;2;"]
    {
        assert!(read(rows).is_err(), "{rows}");
    }
}
