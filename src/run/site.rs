//! How each site builds a program. Sites that set the same problem may differ, so the name that
//! was typed chooses, an alias too.

use crate::problem::Problem;

#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub defines: &'static [&'static str],
    pub c_standard: &'static str,
    pub cpp_standards: CppStandards,
    pub java_class: JavaClass,
}

#[derive(Clone, Copy, Debug)]
pub enum CppStandards {
    /// The student picks one, so any that builds the source will do.
    AnyOf(&'static [&'static str]),
    /// The site has one. The rest stand in for it where the compiler is too old to know it.
    FirstKnown(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JavaClass {
    Main,
    Any,
}

/// g++ 9 knows C++20 only as 2a, and clang 16 knows C++23 only as 2b.
const USUAL: Site = Site {
    defines: &["ONLINE_JUDGE"],
    c_standard: "gnu11",
    cpp_standards: CppStandards::AnyOf(&["gnu++17", "gnu++2a"]),
    java_class: JavaClass::Main,
};

const BAEKJOON: Site = Site { defines: &["ONLINE_JUDGE", "BOJ"], ..USUAL };

const KATTIS: Site = Site {
    defines: &[],
    c_standard: "gnu17",
    cpp_standards: CppStandards::FirstKnown(&["gnu++2b", "gnu++2a", "gnu++17"]),
    java_class: JavaClass::Any,
};

const LENIENT: Site = Site { java_class: JavaClass::Any, ..USUAL };

const SITES: &[(&str, Site)] = &[
    ("baekjoon-4342", BAEKJOON),
    ("baekjoon-13343", BAEKJOON),
    ("kattis-euclidsgame", KATTIS),
    ("kattis-blockgame2", KATTIS),
    ("codechef-matchs", LENIENT),
    ("codechef-gameaam", LENIENT),
    ("codejam-number-game", LENIENT),
];

impl Site {
    /// No site runs a teacher's own problem, so there the class of a Java program may have any name.
    pub fn of(problem: &Problem) -> Self {
        let site = SITES.iter().find(|(name, _)| *name == problem.site).map_or(USUAL, |row| row.1);
        if problem.is_a_teachers_own() { Self { java_class: JavaClass::Any, ..site } } else { site }
    }
}

#[test]
fn only_a_judges_own_problem_needs_a_class_named_main() {
    use crate::problem::keys::Keys;
    let class = |keys| Site::of(&Problem::new(keys).unwrap()).java_class;
    assert_eq!(class(Keys { seed: Some(7), ..Keys::default() }), JavaClass::Main);
    assert_eq!(class(Keys { max_number: Some(999), ..Keys::default() }), JavaClass::Any);
}

#[test]
fn each_site_is_that_of_a_judge() {
    for (name, _) in SITES {
        assert!(crate::judge::Judge::named(name).is_some(), "{name}");
    }
}
