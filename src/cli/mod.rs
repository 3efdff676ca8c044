//! The command line. Everything but the window works without a display.

mod arguments;
mod diagnose;
mod engine;
mod grades;
mod input;
mod print;
mod terminal;

use crate::analysis::Sweep;
use crate::draw::Palette;
use crate::export::{self, CaptureReport, Catalogue, Report, Site, Summary, SweepReport, to_json};
use crate::figure::Figure;
use crate::guide;
use crate::lesson::{answer_key, as_gift};
use crate::platform::{desktop, files, pixels};
use crate::run::CUSTOM_LANE;
use crate::run::keys::DURATION;
use crate::setup::{FigurePart, Link, Part, Theme};
use crate::text::{Message, Texts, Unit, msg};
use arguments::{Arguments, Command, Format, engine_ids};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use terminal::complain;

const BAD_INPUT: u8 = 2;

enum Failure {
    Input(Vec<Message>),
    /// Not the user's doing.
    System(Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(vec![message])
    }
}

impl From<Vec<Message>> for Failure {
    fn from(messages: Vec<Message>) -> Self {
        Self::Input(messages)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn main() -> ExitCode {
    let mut texts = Texts::english();
    let (messages, status) = match execute(&mut texts) {
        Ok(status) => return ExitCode::from(status),
        // The reader had seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (vec![msg!("cli-cannot-write", why = error.to_string())], 1),
        Err(Failure::System(message)) => (vec![message], 1),
        Err(Failure::Input(messages)) => (messages, BAD_INPUT),
    };
    for message in &messages {
        complain(&texts.get(message));
    }
    ExitCode::from(status)
}

/// Scripts read this output, so it follows the key `lang` and not the system. JSON is always in English.
/// Gives the exit status.
fn execute(texts: &mut Texts) -> Result<u8, Failure> {
    let arguments = Arguments::from_environment()?;
    let out = &mut terminal::output();
    match arguments.command {
        Command::Help => writeln!(out, "{}", texts.get(&msg!("cli-help")))?,
        Command::Version => writeln!(out, "timestep-lab {}", env!("CARGO_PKG_VERSION"))?,
        Command::Guide => {
            let [folder] = &arguments.paths[..] else { return Err(msg!("cli-no-folder").into()) };
            let made = guide::files(arguments.site.as_ref())
                .map_err(|why| msg!("labelled", label = "guide", words = why))?;
            std::fs::create_dir_all(folder.join(guide::PICTURES))?;
            for (name, bytes) in made {
                std::fs::write(folder.join(name), bytes)?;
            }
        }
        _ => {
            let (mut link, problems) =
                Link::read(&arguments.link.iter().map(String::as_str).collect::<Vec<_>>());
            if arguments.format != Format::Json {
                *texts = files::texts_for(&link.show);
            }
            if !problems.is_empty() {
                return Err(problems.into());
            }
            if arguments.command == Command::Diagnose {
                return diagnose::run(&arguments, texts, out);
            }
            if arguments.command == Command::Grades {
                return grades::run(&arguments, texts, out);
            }
            if let Some(path) = &arguments.rule {
                link.setup.rules.insert(CUSTOM_LANE.id, input::rule(path)?.into());
            }
            execute_on(link, &arguments, texts, out)?;
        }
    }
    out.flush()?;
    Ok(0)
}

fn execute_on(
    mut link: Link,
    arguments: &Arguments,
    texts: &Texts,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let capture = drive_by_capture(&mut link, arguments, texts)?;
    let lesson =
        arguments.lesson.as_deref().map(|path| input::checked_lesson(path, arguments, texts)).transpose()?;
    match (arguments.command, lesson) {
        (Command::Check, Some((lesson, posed))) => writeln!(
            out,
            "{}",
            texts.get(&msg!("cli-lesson-fine", title = lesson.title.replace('\n', " "), count = posed.len()))
        )?,
        (Command::Answers, Some((lesson, posed))) => {
            let key = if arguments.format == Format::Gift { as_gift } else { answer_key };
            write!(out, "{}", print::plain(&key(&lesson, &posed, texts)))?
        }
        (Command::Check | Command::Answers, None) => return Err(msg!("cli-no-lesson").into()),
        (Command::List, _) if arguments.format == Format::Json => {
            writeln!(out, "{}", to_json(&Catalogue::new(texts)))?
        }
        (Command::List, _) => print::catalogue(out, &Catalogue::new(texts), texts)?,
        (Command::Print, _) => {
            let dialect = arguments.dialect.ok_or_else(|| msg!("cli-no-engine", options = engine_ids()))?;
            write!(out, "{}", engine::file(&link.setup, arguments.lane.as_deref(), dialect)?)?;
        }
        (Command::Sweep, _) => sweep(&link, arguments.format, texts, out)?,
        (Command::Run, _) => run(&link, capture, arguments.format, texts, out)?,
        _ => {
            // A whole address says where the site is, too.
            let from_link = || {
                arguments
                    .link
                    .iter()
                    .filter(|part| part.starts_with("http"))
                    .find_map(|part| Site::read(part))
            };
            desktop::open(link, arguments.site.clone().or_else(from_link), arguments.lesson.clone())
                .map_err(Failure::System)?;
        }
    }
    Ok(())
}

/// Says what was understood of `--frames`, and puts the stretch that will run into the link.
fn drive_by_capture(
    link: &mut Link,
    arguments: &Arguments,
    texts: &Texts,
) -> Result<Option<CaptureReport>, Message> {
    let Some(path) = &arguments.frames else { return Ok(None) };
    let (capture, index) = input::capture(path, arguments, texts)
        .map_err(|why| msg!("labelled", label = input::name_of(path), words = why))?;
    let (stream, from) = (&capture.streams[index], arguments.from.unwrap_or(0.0));
    let total = stream.times.total().to_f64();
    if from >= total {
        return Err(msg!(
            "cli-from-too-late",
            from = Unit::Second.about(from),
            total = Unit::Second.about(total)
        ));
    }
    let mut said = Vec::new();
    if arguments.format != Format::Json {
        said.extend(
            [capture.source()]
                .into_iter()
                .chain((!stream.process.is_empty()).then(|| stream.name()))
                .chain([stream.figures().words()]),
        );
    }
    if capture.streams.len() > 1 && arguments.process.is_none() {
        said.push(msg!("cli-other-streams", options = input::streams(&capture, 1, texts)));
    }
    for message in said.iter().chain(&capture.remarks()) {
        complain(&texts.get(message));
    }
    let values = &mut link.setup.values;
    values.set_frames(stream.times.stretch(from, values.number(DURATION)));
    Ok(Some(CaptureReport::new(&capture, stream)))
}

fn run(
    link: &Link,
    capture: Option<CaptureReport>,
    format: Format,
    texts: &Texts,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if format == Format::Gif && io::stdout().is_terminal() {
        return Err(msg!("cli-gif-to-terminal").into());
    }
    let (report, run) = Report::run(link, texts)?;
    let hints = if format == Format::Json { &[] } else { &report.hints[..] };
    for notice in report.notices.iter().chain(hints) {
        complain(notice);
    }
    let lanes = link.show.lanes_of(&run);
    Ok(match format {
        Format::Json => writeln!(out, "{}", to_json(&Report { capture, ..report })),
        Format::Csv => export::write_csv(out, &run),
        Format::Gif => terminal::write_file(&pixels::animation(link, texts)?),
        Format::Svg if link.show.is_figure() => {
            let (show, needs_sweep) = (&link.show, link.show.figure.has(FigurePart::Sweep));
            let swept = needs_sweep.then(|| Sweep::new(&link.setup)?.finish()).transpose()?;
            let (figure, palette) =
                (Figure::finished(&run, swept.as_ref(), show), show.figure.palette(None, show.is_dark()));
            write!(out, "{}", export::figure_as_svg(figure, export::FIGURE_WIDTH, &palette, texts).0)
        }
        Format::Svg => {
            let palette = Palette::plain(link.show.theme == Some(Theme::Dark));
            let moments: Vec<_> = lanes.into_iter().map(|lane| run.end(lane)).collect();
            write!(out, "{}", export::graphs_as_svg(&moments, !link.show.hides(Part::Stage), palette, texts))
        }
        Format::Table | Format::Gift => print::summary(out, &Summary::new(&run, &lanes, texts), &report),
    }?)
}

fn sweep(link: &Link, format: Format, texts: &Texts, out: &mut impl Write) -> Result<(), Failure> {
    let setup = &link.setup;
    let sweep = Sweep::new(setup)?;
    // What is bad input for `run` is so here, though the sweep may not try the link's own frame rates.
    Report::run(link, texts)?;
    let swept = sweep.finish()?;
    if format == Format::Json {
        return Ok(writeln!(out, "{}", to_json(&SweepReport::new(link, &swept, texts)))?);
    }
    for hint in &export::hints(link, texts) {
        complain(hint);
    }
    Ok(print::sweep(out, &swept, texts)?)
}
