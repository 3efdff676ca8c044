//! `timestep-lab diagnose`: Check my script, for files and folders.

mod files;
mod output;

use super::arguments::{Arguments, Format};
use super::input::name_of;
use super::terminal::{self, complain};
use super::{BAD_INPUT, Failure};
use crate::platform::files::texts_for;
use crate::script::{self, Options, Report};
use crate::setup::Show;
use crate::text::{Message, Texts, msg};
use files::{Found, Source};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

/// The exit status with `--strict`.
const DEPENDS: u8 = 3;
/// Each may use as much memory as one script is allowed.
const MOST_THREADS: usize = 4;
/// Shorter work needs no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

struct Checked {
    path: PathBuf,
    report: Result<Report, Message>,
}

impl Checked {
    fn has_verdict(&self, verdict: &str) -> bool {
        self.report.as_ref().is_ok_and(|report| report.verdict == verdict)
    }
}

/// Gives the exit status.
pub fn run(arguments: &Arguments, texts: &Texts, out: &mut impl Write) -> Result<u8, Failure> {
    let options = Options { engine: arguments.engine, skips_motion: true, ..Options::default() };
    match &arguments.paths[..] {
        [] => return Err(msg!("check-cli-no-path").into()),
        [path] if arguments.fixes && !path.is_dir() && arguments.format == Format::Table => {
            return fix(path, &options, arguments.is_strict, texts, out);
        }
        _ if arguments.fixes => return Err(msg!("check-cli-fix-one-file").into()),
        _ => {}
    }
    let all = check_all(&files::find(&arguments.paths, options.engine), &options, texts);
    let problems: Vec<_> = all.iter().filter_map(|checked| checked.report.as_ref().err().cloned()).collect();
    if problems.len() == all.len() {
        return Err(problems.into());
    }
    for problem in &problems {
        complain(&texts.get(problem));
    }
    let written = match arguments.format {
        Format::Json => output::json(out, &all, texts),
        Format::Csv => output::csv(out, &all, texts),
        _ => output::table(out, &all, texts),
    };
    // The status still tells when the reader has left early.
    if let Err(error) = written.and_then(|()| out.flush())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        return Err(error.into());
    }
    let fails = arguments.is_strict && all.iter().any(|checked| checked.has_verdict("depends"));
    Ok(match (problems.is_empty(), fails) {
        (false, _) => BAD_INPUT,
        (true, true) => DEPENDS,
        (true, false) => 0,
    })
}

fn fix(
    path: &Path,
    options: &Options,
    is_strict: bool,
    texts: &Texts,
    out: &mut impl Write,
) -> Result<u8, Failure> {
    let source = Source::read(path)?;
    let mended = script::mend(&source.text, options, texts);
    let after = script::diagnose(&mended, options, texts);
    let is_changed = mended != source.text;
    if !is_changed {
        complain(&texts.get(&msg!(
            "check-cli-unchanged",
            name = name_of(path),
            why = after.sentence.clone()
        )));
    } else if after.verdict == "depends" {
        complain(&texts.get(&msg!(
            "check-cli-partly-fixed",
            name = name_of(path),
            why = after.sentence.clone()
        )));
    }
    if io::stdout().is_terminal() {
        out.write_all(mended.as_bytes())?;
        out.flush()?;
    } else {
        terminal::write_file(&source.restore(&mended))?;
    }
    let depends = || if is_changed { script::diagnose(&source.text, options, texts) } else { after }.verdict == "depends";
    Ok(if is_strict && depends() { DEPENDS } else { 0 })
}

fn check_all(found: &[Found], options: &Options, texts: &Texts) -> Vec<Checked> {
    let bar = ProgressBar::with_draw_target(Some(found.len() as u64), ProgressDrawTarget::hidden());
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len}") {
        bar.set_style(style);
    }
    let reports: Vec<_> = found.iter().map(|_| OnceLock::new()).collect();
    let (next, language) = (AtomicUsize::new(0), texts.language);
    let work = |texts: &Texts| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(file) = found.get(index) else { return };
            reports[index].get_or_init(|| check(file, options, texts));
            bar.inc(1);
            if bar.is_hidden() && bar.elapsed() > PATIENCE && io::stderr().is_terminal() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS).min(found.len());
    thread::scope(|scope| {
        for _ in 1..threads {
            // Without another thread it only takes longer.
            _ = thread::Builder::new()
                .stack_size(8 << 20)
                .spawn_scoped(scope, || work(&texts_for(&Show { lang: Some(language), ..Show::default() })));
        }
        work(texts);
    });
    bar.finish_and_clear();
    let pairs = found.iter().zip(reports);
    pairs
        .filter_map(|(file, report)| Some(Checked { path: file.path.clone(), report: report.into_inner()? }))
        .collect()
}

fn check(file: &Found, options: &Options, texts: &Texts) -> Result<Report, Message> {
    if let Some(problem) = &file.problem {
        return Err(problem.clone());
    }
    let mut report = script::diagnose(&Source::read(&file.path)?.text, options, texts);
    // Only the page needs these, and they are most of a report's size.
    for fix in report.causes.iter_mut().filter_map(|cause| cause.fix.as_mut()) {
        fix.script = String::new();
    }
    Ok(report)
}
