//! `euclid new`: a problem file to start from.

use uuid::Uuid;

use crate::cli::args::New;
use crate::cli::setting::path_word;
use crate::cli::terminal;
use crate::error::{Result, quoted};
use crate::language::messages;
use crate::problem::keys::Keys;
use crate::problem::{Problem, file};
use crate::show::layout::TextStyle;
use crate::system::files;

/// Too many to guess, and few enough digits for any reader of TOML.
const SEEDS: u64 = 1_000_000_000_000_000;

pub fn run(args: &New, style: TextStyle) -> Result {
    let fresh = Keys {
        seed: Some(Uuid::new_v4().as_u64_pair().1 % SEEDS),
        uuid: Some(Uuid::new_v4()),
        ..Keys::default()
    };
    let given = args.keys.get()?;
    files::save_new(&args.file, file::write(&Problem::new(given.or(fresh))?, style.lang))?;
    terminal::print(style.lang.wrote_problem(quoted(&args.file), path_word(&args.file)))
}

messages! {
    wrote_problem(name, path) {
        en: "Wrote {name}. Edit it to add subtasks, and then run:\n  euclid package euclid --problem {path}\n  euclid grade class.zip --problem {path} --out results\n",
        ko: "{name} 파일을 만들었습니다. 열어서 서브태스크를 추가한 뒤 다음을 실행하세요.\n  euclid package euclid --problem {path}\n  euclid grade class.zip --problem {path} --out results\n"
    }
}
