//! What the class file keeps, and when a saved result is used again.

use crate::class::results::Tools;
use crate::class::testing::{Week, open, run, zipped};
use crate::problem::values::SourceLanguage;

#[test]
fn a_result_is_reused_only_for_the_same_program_problem_and_tool() {
    let mut week = Week::new("Ann.py=1|Bo.py=2|Cy.py=2", "");
    assert_eq!(week.runs, 3);
    assert_eq!(week.add("Ann.py=1|Bo.py=3").runs, 1);
    assert_eq!(week.set_problem("title=Another").runs, 0);
    assert_eq!(week.set_problem("seed=1").runs, 3);
    let mut runs_with = |language, version: &str| {
        week.class.use_tools(Tools::from([(language, version.into())]));
        run(&mut week.class)
    };
    let (python, java) = (SourceLanguage::Python, SourceLanguage::Java);
    let runs = [
        runs_with(python, "3.9"),
        runs_with(python, "3.9"),
        runs_with(java, "17"),
        runs_with(python, "3.14"),
    ];
    assert_eq!(runs, [3, 0, 0, 3]);
}

#[test]
fn build_output_and_environments_stay_out_of_the_class_file() {
    let week = Week::new("a/m.py=1|a/data.bin=2|a/x64/Debug/m.exe=3|a/venv/lib.py=4|b.py=5", "");
    let files = &week.class.state.submissions[0].stored.entry.files;
    let is_kept = |file| week.class.files.contains(&crate::class::fingerprint::content_of(file));
    let kept = Vec::from_iter(files.iter().map(|file| (&*file.path, is_kept(file))));
    assert_eq!(kept, [("data.bin", true), ("m.py", true), ("x64/Debug/m.exe", false)]);
}

#[test]
fn a_file_that_is_not_a_whole_class_file_is_refused() {
    let whole = std::fs::read(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/stored/class-file-1/class.euclid"
    ))
    .unwrap();
    assert!(open(whole.clone()).is_ok());
    for bytes in [zipped(&["a.py"]), whole[..whole.len() / 2].to_vec(), Vec::new()] {
        assert!(open(bytes).unwrap_err().to_string().contains("not a class file"));
    }
    let mut newer = crate::bundle::Bundle::default();
    newer.add("format.json", br#"{"version": 2}"#).unwrap();
    assert!(open(newer.finish().unwrap()).unwrap_err().to_string().contains("newer release"));
}
