//! Whose files are whose, for downloads as teachers have them.

use crate::check::cases::random::Random;
use crate::class::rows::row::joined_captions;
use crate::class::testing::Week;

/// Each entry with its files.
fn entries(files: &str) -> String {
    let class = Week::new(files, "").class;
    let mut lines = Vec::new();
    for row in class.rows() {
        let entries = row.submissions.iter().map(|submission| &submission.stored.entry);
        let files: Vec<_> =
            entries.flat_map(|entry| &entry.files).map(|file| &*file.path).collect();
        let is_alike = row.note(crate::language::Lang::En).contains("same student");
        lines.push(format!("{}{}: {}", row.name, if is_alike { "?" } else { "" }, files.join(" ")));
    }
    lines.join("; ")
}

#[test]
fn with_no_roster_each_entry_or_account_is_a_student() {
    for (files, wanted) in [
        ("3반/a.py|3반/b/m.py|3반/b/r.py|marks.xlsx|__MACOSX/._a.py", "a: a.py; b: m.py r.py"),
        ("out/class.zip/in/a.py|out/class.zip/in/b.py", "a: a.py; b: b.py"),
        (
            "x/y/A_1_assignsubmission_file/m.py|x/z.zip/B_2_assignsubmission_file_m.py|x/list.csv",
            "A: m.py; B: m.py",
        ),
        ("._1_assignsubmission_file|.K_1_assignsubmission_file/m.py", ".K: m.py"),
        ("2_1_01_a.py|2_1_02_b.py", "2_1_01_a: 2_1_01_a.py; 2_1_02_b: 2_1_02_b.py"),
        ("hw_1_10_a.py|hw_2_11_b.py", "hw_1_10_a: hw_1_10_a.py; hw_2_11_b: hw_2_11_b.py"),
        ("a_2026_1_m.py|b_2026_2_m.py", "a_2026_1_m: a_2026_1_m.py; b_2026_2_m: b_2026_2_m.py"),
        ("kim_11_901_m.py|kim_LATE_11_902_r-1.py|lee_12_903_m.py", "kim: m.py r.py; lee: m.py"),
        (
            "anon_aB3dE_901_m.py|LATE_anon_aB3dE_902_r.py|anon_zZ9yY_903_m.py",
            "anon_aB3dE: r.py m.py; anon_zZ9yY: m.py",
        ),
        (
            "H_1_j_doe_attempt_2026-03-01-10-00-00_m.py|H_1_j_doe_attempt_2026-03-01-10-00-00.txt|H_1_k_doe_attempt_2026-03-01-11-00-00.txt",
            "j_doe: m.py; k_doe: ",
        ),
        ("a.py|b/.DS_Store|c/__pycache__/m.pyc", "a: a.py; b: ; c: "),
        ("a/m.py|a/pyvenv.cfg|a/Scripts/activate.py|b.py", "a: m.py; b: b.py"),
        (
            "강민준.py|강민준(1).py|강민준_수정.py|강민.py",
            "강민: 강민.py; 강민준?: 강민준.py; 강민준(1)?: 강민준(1).py; 강민준_수정?: 강민준_수정.py",
        ),
        (
            "kim.py|kim.cpp|s1.py|s10.py",
            "kim.cpp?: kim.cpp; kim.py?: kim.py; s1: s1.py; s10: s10.py",
        ),
        ("kim.py||kim.py", "kim: kim.py; kim: kim.py"),
    ] {
        assert_eq!(entries(files), wanted, "{files}");
    }
}

/// The ids of the students who have a final score or need review, and each entry without an owner with its suggested owner.
fn owners(files: &str, roster: &str) -> String {
    let class = Week::new(files, roster).class;
    let mut words = Vec::new();
    for row in class.rows() {
        match (row.student_id, row.status.into()) {
            (_, "missing") => {}
            (Some(id), "sure") => words.push(id.into()),
            (Some(id), _) => words.push(format!("{id}?")),
            (None, _) => words.push(format!("[{}: {}]", row.name, joined_captions(&row.guess))),
        }
    }
    words.join(" ")
}

const ROSTER: &str = "id,name\n1001,김민수\n1002,김민\n1003,이영희\n1004,이영희\n7,Ann Lee\n0312,Lian\n2026,Li An\nj.doe,Jo Doe\n";

#[test]
fn a_typed_name_is_sure_only_where_two_things_agree() {
    for (files, wanted) in [
        // An id beside its name, or either of them alone in the class's habit.
        ("1반/김민수.py|2반/김민/a.py|2반/최종 1004_이영희 진짜.py", "1001 1002 1004"),
        ("hw2_1001.py|hw2_김민.py|HW2 LeeAnn.py|j.doe.py", "1001 1002 7 j.doe"),
        (
            "hw2_1001.py|hw2_김민.py",
            "1001? 1002? [hw2_1001: 김민수 (1001)] [hw2_김민: 김민 (1002)]",
        ),
        ("7_ann_lee_final.py|07.py", "7 [07: ]"),
        // Another word, another student, or a namesake.
        ("김민수과제.py|김민.py", "1001? 1002 [김민수과제: 김민수 (1001)]"),
        ("Ann Lee 0312.py|김민.py", "1002 7? 0312? [Ann Lee 0312: Ann Lee (7) + Lian (0312)]"),
        ("game_0312.py|김민.py", "1002 0312? [game_0312: Lian (0312)]"),
        (
            "이영희.py|1003_김민.py",
            "1002? 1003? 1004? [1003_김민: 김민 (1002) + 이영희 (1003)] [이영희: ]",
        ),
        ("김민수/a.py|김민수/1002.py|1003.py", "1001? 1002? 1003 [김민수: 김민수 (1001)]"),
        ("김민수/김민수와이영희.py|김민.py", "1001? 1002 1003? 1004? [김민수: 김민수 (1001)]"),
        // A name inside a longer one, or across a break between words.
        ("김민지.py|JoannLee.py|11001.py|김민수.py", "1001 [11001: ] [JoannLee: ] [김민지: ]"),
        ("li_an.py|Julian.py", "2026 [Julian: ]"),
        // A folder around several students.
        ("Fall 2026/김민수.py|Fall 2026/x.py", "1001 [x: ]"),
        ("Fall 2026/x.py|Fall 2026/y.py", "[x: ] [y: ]"),
        ("2026/a/김민수.py|2026/a/김민.py|2026/x.py|Lian.py", "1001 1002 0312 [x: ]"),
        (
            "김민수/main.py|김민수/tests/1002.in|김민수/tests/1003.in|Lian.py",
            "1001? 1002? 1003? 0312 [김민수: 김민수 (1001)]",
        ),
        ("김민수.py||김민/main.py|김민/rules.txt", "1001 1002"),
    ] {
        assert_eq!(owners(files, ROSTER), wanted, "{files}");
    }
}

#[test]
fn a_file_may_use_any_identifier_and_leave_out_accents_and_apostrophes() {
    let roster = "Student ID,Name,Username,Mail\n#1,María Díaz,md12,md@x.org\n#2,Sean ONeil,so34,so@x.org\n\
        #3,José Paz,jp56,jp@x.org\n#4,Jose Paz,jp78,jp2@x.org\n#5,Ann D'Arcy,ad90,ad@x.org\n";
    for (files, wanted) in [
        ("Maria Diaz.py|Seán O’Neil.py|ann darcy.py", "1 2 5"),
        ("José Paz.py|md12.py|so@x.org.py", "1 2 3"),
        ("Jose Paz.py|María Díaz's.py", "1? 4 [María Díaz's: María Díaz (1)]"),
        ("Maria Diaz_9_assignsubmission_file/a.py", "1"),
        ("T_md12_poging_2026-03-01-10-00-00_a.py|T_so34_poging_2026-03-01-10-00-00.txt", "1 2?"),
    ] {
        assert_eq!(owners(files, roster), wanted, "{files}");
    }
}

#[test]
fn a_sites_number_is_never_compared_with_the_teachers_own_ids() {
    for (files, wanted) in [
        ("민수 김_1002_assignsubmission_file/a.py", "1001"),
        ("Stranger_1002_assignsubmission_file/a.py", "[Stranger: ]"),
        ("leeann_1001_55_a.py|doejo_1002_56_a.py", "7 j.doe"),
        (
            "T_j.doe_attempt_2026-03-01-10-00-00_a.py|T_1001_attempt_2026-03-01-10-00-00_a.py",
            "1001 j.doe",
        ),
        ("이영희_1003_assignsubmission_file/a.py", "1003? 1004? [이영희: ]"),
        ("이영희_1003_assignsubmission_file/game 1004.py", "1004"),
        ("Nick_9_assignsubmission_file/1001.py|Nick_9_assignsubmission_file/rules.h", "1001"),
        (
            "김민_5_assignsubmission_file/a.py|김민_6_assignsubmission_file/a.py",
            "1002? [김민: 김민 (1002)] [김민: 김민 (1002)]",
        ),
        ("김민_5_assignsubmission_file/김민수.py", "1001? 1002? [김민: 김민 (1002)]"),
    ] {
        assert_eq!(owners(files, ROSTER), wanted, "{files}");
    }
}

#[test]
fn a_sites_own_table_goes_by_its_numbers_or_its_groups() {
    let named = "ID,Name,Status,Note,Max\n参加者1,Ann Lee,x,,9.00\n参加者2,Ann Lee,y,,9.00\n参加者4342,Bo,x,,9.00\n";
    let anonymous =
        "ID,Status,Bewertung,Bestwertung\nTeilnehmer/in1,x,,\"9,00\"\nTeilnehmer/in2,y,,\"9,00\"\n";
    let groups = "Identifier,Status,Group,Grade,Max\nParticipant 1,x,Blue,,9.00\nParticipant 2,x,Red_1,,9.00\nParticipant 3,x,Blue,,9.00\nParticipant 4,x,Idle,,9.00\n";
    let canvas = "LastName,FirstName,ID,Section\nPoints Possible,,,\nLee,Ann,11,A\nLee,Ann,12,A\n";
    for (files, roster, wanted) in [
        ("Ann Lee_2_assignsubmission_file/4342.py", named, "2"),
        (
            "Bo_2_assignsubmission_file/a.py|Ann Lee_1_assignsubmission_file/a.py",
            named,
            "1 2? 4342? [Bo: ]",
        ),
        ("Teilnehmerin_2_assignsubmission_file/a.py", anonymous, "2"),
        ("Blue_2_assignsubmission_file/a.py", anonymous, "[Blue: ]"),
        ("Blue_2_assignsubmission_file/a.py|Red 1_4_assignsubmission_file/a.py", groups, "1 2 3"),
        ("leeann_12_901_a.py|leeann_12_902_b.py", canvas, "12"),
        ("leeann_13_901_a.py|1_11_902_b.py", canvas, "11 [leeann: ]"),
    ] {
        assert_eq!(owners(files, roster), wanted, "{files}");
    }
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
    let mut random = Random::new(24);
    let mut hashes = Vec::new();
    for round in 0..400 {
        let mut pick = |count: usize| random.roll(count as u64) as usize - 1;
        let above = ["", "top/", "x/y.zip/"][pick(3)];
        let mut paths = Vec::new();
        for number in 10..11 + pick(12) {
            let folders: String =
                (0..pick(4)).map(|_| format!("{}/", FOLDERS[pick(FOLDERS.len())])).collect();
            let file = FILES[pick(FILES.len())].replace('#', &number.to_string());
            paths.insert(pick(paths.len() + 1), format!("{above}{folders}{file}"));
        }
        paths.extend(WATCHED.iter().filter(|_| round % 4 > 1).map(|path| format!("{above}{path}")));
        let roster =
            if round % 2 == 1 { "id,name\n20260001,김철수\n20260002,이영희\n" } else { "" };
        let class = Week::new(&paths.join("|"), roster).class;
        let submissions = &class.state.submissions;
        for path in &paths {
            let shown = format!("1.zip/{path}").replace('/', std::path::MAIN_SEPARATOR_STR);
            let files = submissions.iter().flat_map(|it| &it.stored.entry.files);
            let works = files.filter(|file| file.shown == shown).count();
            let heaps = class.record.steps[1].ignored.iter();
            let ignored =
                heaps.filter(|heap| std::path::Path::new(&shown).starts_with(heap)).count();
            assert_eq!(works + ignored, 1, "{path} among {paths:?}");
        }
        if let Some(watched) = submissions.iter().find(|it| it.stored.entry.name == "W") {
            let programs = watched.programs.iter();
            hashes.push(
                programs.map(|program| program.runnable.clone().unwrap()).collect::<Vec<_>>(),
            );
        }
    }
    assert_eq!((hashes.len(), hashes[0].len()), (200, 2));
    assert!(hashes.iter().all(|programs| *programs == hashes[0]));
}
