//! `euclid audit`: what is wrong with a coach's tests, and which mistakes pass them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::json;
use tempfile::SpooledTempFile;

use crate::check::coverage::{Coverage, Gaps};
use crate::check::report::quoted as quoted_lines;
use crate::cli::args::Audit;
use crate::cli::terminal;
use crate::cli::test_files::{ANSWER_EXTENSIONS, inputs_at, validate_file};
use crate::judge::format::Format;
use crate::judge::validator::{Breach, Event};
use crate::language::Lang;
use crate::show::json::inert_text;
use crate::show::layout::Look;
use crate::show::quoting::inert;
use crate::trouble::{Context, Result, quoted};

pub fn run(args: &Audit, look: Look) -> Result<ExitCode> {
    let format = args.variation.format()?;
    let mut paths =
        args.paths.iter().map(|path| inputs_at(path)).collect::<Result<Vec<_>>>()?.concat();
    paths.sort();
    paths.dedup();
    let style = if args.json { Style::Json } else { Style::Text(look.lang) };
    let mut audit = Auditor {
        format: &format,
        coverage: Coverage::new(&format),
        invalid: Findings::new(style),
        wrong: Findings::new(style),
        cases: 0,
        unanswered: 0,
    };
    paths.iter().try_for_each(|path| audit.examine(path))?;
    let gaps = audit.coverage.gaps();
    let is_clean = audit.invalid.count + audit.wrong.count == 0 && gaps.survivors.is_empty();
    terminal::whoever_listens(match style {
        Style::Json => audit.print_json(&gaps),
        Style::Text(lang) => {
            let mut summary = vec![lang.audited(paths.len(), audit.cases, format.judge.name)];
            summary.extend((audit.unanswered > 0).then(|| lang.without_answers(audit.unanswered)));
            summary.extend(is_clean.then(|| lang.nothing_found()));
            terminal::print(summary.join("\n") + "\n").and_then(|()| audit.print_text(&gaps, look))
        }
    })?;
    Ok(ExitCode::from(u8::from(!is_clean)))
}

struct Auditor<'a> {
    format: &'a Format,
    coverage: Coverage<'a>,
    invalid: Findings,
    wrong: Findings,
    cases: u64,
    /// How many inputs have no answer file.
    unanswered: usize,
}

impl Auditor<'_> {
    fn examine(&mut self, path: &Path) -> Result {
        let beside = ANSWER_EXTENSIONS
            .map(|it| [it.into(), it.to_uppercase()].map(|it| path.with_extension(it)));
        let found =
            beside.into_iter().filter_map(|names| names.into_iter().find(|name| name.is_file()));
        let mut answers = found.map(AnswerFile::open).collect::<Result<Vec<_>>>()?;
        self.unanswered += usize::from(answers.is_empty());
        let (format, mut run, mut index) = (self.format, self.coverage.start_file(), 0);
        validate_file(path, format, |event| match event {
            Event::Breaches(line, breaches) => {
                self.invalid.add(path, line, Fault::Breaches(breaches.to_vec()))
            }
            Event::Case(pairs) => {
                pairs
                    .into_iter()
                    .filter(|pairs| format.allows(pairs))
                    .for_each(|pairs| run.take(pairs));
                let expected = pairs.map(|pairs| format.answer(index, pairs));
                (index, self.cases) = (index + 1, self.cases + 1);
                answers
                    .iter_mut()
                    .try_for_each(|file| file.compare(expected.as_deref(), &mut self.wrong))
            }
        })?;
        answers.into_iter().try_for_each(|file| file.finish(&mut self.wrong))
    }

    fn print_json(&mut self, gaps: &Gaps) -> Result {
        terminal::print_bytes(r#"{"invalid":["#)?;
        self.invalid.print()?;
        terminal::print_bytes(r#"],"wrong_answers":["#)?;
        self.wrong.print()?;
        let survivors: Vec<_> = gaps.survivors.iter().map(|mistake| mistake.name()).collect();
        let add: Vec<_> = gaps.remedy.iter().map(|cases| self.format.input(cases)).collect();
        terminal::print_bytes(format!(
            "],\"survivors\":{},\"add\":{}}}\n",
            json!(survivors),
            json!(add)
        ))
    }

    fn print_text(&mut self, gaps: &Gaps, look: Look) -> Result {
        let (lang, heading) =
            (look.lang, |text| terminal::print(format_args!("\n{}\n", look.bold(text))));
        for (findings, title) in [
            (&mut self.invalid, lang.invalid_heading()),
            (&mut self.wrong, lang.wrong_answers_heading()),
        ] {
            if findings.count > 0 {
                heading(title).and_then(|()| findings.print())?;
            }
        }
        if !gaps.survivors.is_empty() {
            heading(lang.survivors_heading())?;
            let names: Vec<_> = gaps.survivors.iter().map(|mistake| mistake.name()).collect();
            terminal::print(look.paragraph("  ", &names.join(", ")))?;
        }
        for (cases, number) in gaps.remedy.iter().zip(1..) {
            heading(lang.add_input(number, gaps.remedy.len()))?;
            let is_repeated = cases.len() > 6 && cases.iter().all(|case| *case == cases[0]);
            terminal::print(quoted_lines(
                &self.format.input(cases),
                if is_repeated { 5 } else { usize::MAX },
                lang,
            ))?;
            if is_repeated {
                terminal::print(look.paragraph("  ", &lang.add_repeated(cases.len())))?;
            }
        }
        Ok(())
    }
}

/// Read as `check` reads a program's output.
struct AnswerFile {
    path: PathBuf,
    text: Box<dyn BufRead>,
    line: Vec<u8>,
    lines: u64,
    has_ended: bool,
}

impl AnswerFile {
    fn open(path: PathBuf) -> Result<Self> {
        let file = File::open(&path).context(|lang| lang.cannot_read(quoted(&path)))?;
        let text =
            Box::new(BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file)));
        Ok(Self { path, text, line: Vec::new(), lines: 0, has_ended: false })
    }

    /// Whether there is another line. Only its start is kept.
    fn advance(&mut self) -> Result<bool> {
        self.line.clear();
        self.lines += 1;
        let mut read = || {
            self.text.by_ref().take(1 << 20).read_until(b'\n', &mut self.line)?;
            if self.line.ends_with(b"\n") { Ok(0) } else { self.text.skip_until(b'\n') }
        };
        read().context(|lang| lang.cannot_read(quoted(&self.path)))?;
        Ok(!self.line.is_empty())
    }

    fn compare(&mut self, expected: Option<&str>, wrong: &mut Findings) -> Result {
        if self.has_ended {
            return Ok(());
        }
        self.has_ended = !self.advance()?;
        match expected {
            _ if self.has_ended => wrong.add(&self.path, self.lines, Fault::Missing),
            Some(line) if line.as_bytes() != self.line.trim_ascii_end() => {
                wrong.add(&self.path, self.lines, Fault::ShouldBe(line.into()))
            }
            _ => Ok(()),
        }
    }

    fn finish(mut self, wrong: &mut Findings) -> Result {
        while self.advance()? {
            if !self.line.trim_ascii().is_empty() {
                wrong.add(&self.path, self.lines, Fault::Surplus)?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Style {
    Json,
    Text(Lang),
}

#[derive(PartialEq)]
enum Fault {
    Breaches(Vec<Breach>),
    ShouldBe(String),
    Missing,
    Surplus,
}

/// Lines in a row that have the same fault.
struct Stretch {
    path: PathBuf,
    lines: std::ops::RangeInclusive<u64>,
    fault: Fault,
}

/// A list that may be as long as the input, and so goes to a temporary file once it is long.
struct Findings {
    style: Style,
    text: BufWriter<SpooledTempFile>,
    last: Option<Stretch>,
    count: u64,
}

impl Findings {
    fn new(style: Style) -> Self {
        Self {
            style,
            text: BufWriter::new(tempfile::spooled_tempfile(1 << 20)),
            last: None,
            count: 0,
        }
    }

    fn add(&mut self, path: &Path, line: u64, fault: Fault) -> Result {
        match &mut self.last {
            Some(last)
                if last.lines.end() + 1 == line && last.fault == fault && last.path == path =>
            {
                last.lines = *last.lines.start()..=line;
            }
            _ => {
                self.write_last()?;
                self.last = Some(Stretch { path: path.into(), lines: line..=line, fault });
            }
        }
        self.count += 1;
        Ok(())
    }

    fn write_last(&mut self) -> Result {
        let Some(Stretch { path, lines, fault }) = self.last.take() else { return Ok(()) };
        let cause = |lang: Lang| match &fault {
            Fault::Breaches(breaches) => lang.breaches(breaches),
            Fault::ShouldBe(line) => lang.should_be(quoted(line)),
            Fault::Missing => lang.answers_missing(),
            Fault::Surplus => lang.answer_too_many(),
        };
        let (path, first, last) = (path.to_string_lossy(), *lines.start(), *lines.end());
        let written = match self.style {
            Style::Text(lang) if first == last => {
                writeln!(self.text, "  {}: {}", lang.at_line(inert(&path), first), cause(lang))
            }
            Style::Text(lang) => writeln!(
                self.text,
                "  {}: {}",
                lang.at_lines(inert(&path), first, last),
                cause(lang)
            ),
            Style::Json => {
                let (file, is_first_stretch) = (inert_text(&path), self.count == last - first + 1);
                let is_of_input = matches!(fault, Fault::Breaches(_));
                let cause = if is_of_input {
                    format!(",\"cause\":{}", inert_text(&cause(Lang::En)))
                } else {
                    String::new()
                };
                lines.into_iter().try_for_each(|line| {
                    let comma = if is_first_stretch && line == first { "" } else { "," };
                    write!(self.text, "{comma}{{\"file\":{file},\"line\":{line}{cause}}}")
                })
            }
        };
        written.context(Lang::cannot_use_temporary)
    }

    fn print(&mut self) -> Result {
        self.write_last()?;
        self.text.rewind().context(Lang::cannot_use_temporary)?;
        io::copy(self.text.get_mut(), &mut io::stdout().lock())
            .map(drop)
            .context(Lang::cannot_write_output)
    }
}
