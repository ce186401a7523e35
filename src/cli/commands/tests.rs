//! `euclid tests` and `euclid package`: the cases of `check`, as files for a coach.

use crate::check::Settings;
use crate::check::cases::test_set::TestFile;
use crate::check::coverage::best_tests;
use crate::cli::args::{Package, SetOptions, Tests};
use crate::cli::{package, terminal, test_files};
use crate::show::layout::Look;
use crate::system::files::EmptyFolder;
use crate::trouble::{Result, quoted};

pub fn run(args: &Tests, look: Look) -> Result {
    let (settings, folder) = (args.set.cases.settings()?, EmptyFolder::new(&args.dir)?);
    let (tests, gaps) = chosen(&args.set, &settings, look);
    folder.fill(&test_files::written(&tests, &settings.format, args.layout))?;
    let done = look.lang.wrote_tests(tests.len(), settings.format.judge.name, quoted(&args.dir));
    terminal::print(format_args!("{done}\n{gaps}"))
}

pub fn package(args: &Package, look: Look) -> Result {
    let (settings, folder) = (args.set.cases.settings()?, EmptyFolder::new(&args.dir)?);
    let (tests, gaps) = chosen(&args.set, &settings, look);
    folder.fill(&package::files(&tests, &settings, args.format))?;
    let done = look.lang.wrote_package(tests.len(), settings.format.judge.name, quoted(&args.dir));
    terminal::print(format_args!("{done}\n{gaps}"))
}

/// The tests, and under a limit on their number what there is to say of the mistakes that pass.
fn chosen(options: &SetOptions, settings: &Settings, look: Look) -> (Vec<TestFile>, String) {
    let (tests, survivors) =
        best_tests(settings, options.max_tests.map_or(usize::MAX, |most| most as usize));
    let names: Vec<_> = survivors.iter().map(|mistake| mistake.name()).collect();
    let gaps = if names.is_empty() {
        look.lang.all_caught()
    } else {
        look.lang.still_pass(names.join(", "))
    };
    (tests, options.max_tests.map(|_| look.paragraph("", &gaps)).unwrap_or_default())
}
