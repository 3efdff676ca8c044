//! The command line. Everything but the window works without a display.

mod arguments;
mod engine;
mod print;

use crate::analysis::Sweep;
use crate::export::{Catalogue, Report, Site, Summary, SweepReport, to_json};
use crate::platform::desktop;
use crate::rule::{self, LONGEST_SOURCE_BYTES};
use crate::scene::{CUSTOM_LANE, check_rule, in_lane};
use crate::setup::Link;
use crate::text::{Message, Texts, msg};
use arguments::{Arguments, Command, Format, engine_ids};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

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

pub fn main() -> ExitCode {
    let texts = Texts::english();
    let (messages, status) = match execute(&texts) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader had seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (vec![msg!("cli-cannot-write", why = error.to_string())], 1),
        Err(Failure::System(message)) => (vec![message], 1),
        Err(Failure::Input(messages)) => (messages, BAD_INPUT),
    };
    messages.iter().for_each(|message| complain(&texts.get(message)));
    ExitCode::from(status)
}

fn complain(words: &str) {
    eprintln!("timestep-lab: {}", print::plain(words));
}

fn execute(texts: &Texts) -> Result<(), Failure> {
    let arguments = Arguments::from_environment()?;
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let printed = match arguments.command {
        Command::Open => {
            // A whole address says where the site is, too.
            let from_link = || {
                arguments
                    .link
                    .iter()
                    .filter(|part| part.starts_with("http"))
                    .find_map(|part| Site::read(part))
            };
            return desktop::open(read_link(&arguments)?, arguments.site.clone().or_else(from_link))
                .map_err(Failure::System);
        }
        Command::Help => writeln!(out, "{}", texts.get(&msg!("cli-help"))),
        Command::Version => writeln!(out, "timestep-lab {}", env!("CARGO_PKG_VERSION")),
        Command::List if arguments.format == Format::Json => {
            writeln!(out, "{}", to_json(&Catalogue::new(texts)))
        }
        Command::List => print::catalogue(out, &Catalogue::new(texts), texts),
        Command::Print => {
            let dialect = arguments.dialect.ok_or_else(|| msg!("cli-no-engine", options = engine_ids()))?;
            write!(
                out,
                "{}",
                engine::file(&read_link(&arguments)?.setup, arguments.lane.as_deref(), dialect)?
            )
        }
        Command::Sweep => {
            let link = read_link(&arguments)?;
            let mistake = link.setup.rules.iter().find_map(|(lane, source)| {
                let finding = check_rule(link.setup.scene, &link.setup.values, source).err()?;
                Some(in_lane(lane, finding.message))
            });
            let swept = mistake.map_or_else(|| Sweep::new(&link.setup)?.finish(), Err)?;
            match arguments.format {
                Format::Json => writeln!(out, "{}", to_json(&SweepReport::new(&link, &swept, texts))),
                _ => print::sweep(out, &swept, texts),
            }
        }
        Command::Run => {
            let link = read_link(&arguments)?;
            let (report, run) = Report::run(&link, texts).map_err(Failure::Input)?;
            report.notices.iter().for_each(|notice| complain(notice));
            match arguments.format {
                Format::Json => writeln!(out, "{}", to_json(&report)),
                Format::Csv => print::csv(out, &run),
                Format::Table => {
                    print::summary(out, &Summary::new(&run, &link.show.lanes_of(&run), texts), &report)
                }
            }
        }
    };
    printed.and_then(|()| out.flush()).map_err(Failure::Output)
}

fn read_link(arguments: &Arguments) -> Result<Link, Failure> {
    let (mut link, problems) = Link::read(&arguments.link.iter().map(String::as_str).collect::<Vec<_>>());
    if !problems.is_empty() {
        return Err(Failure::Input(problems));
    }
    if let Some(path) = &arguments.rule {
        link.setup.rules.insert(CUSTOM_LANE.id, read_rule(path)?);
    }
    Ok(link)
}

/// Takes UTF-8 or, by its byte-order mark, UTF-16, as Notepad and PowerShell write them.
fn read_rule(path: &Path) -> Result<String, Message> {
    const MOST_BYTES: u64 = 2 * LONGEST_SOURCE_BYTES as u64 + 4;
    let mut bytes = Vec::new();
    std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)).map_err(
        |error| msg!("cli-cannot-read", path = path.display().to_string(), why = error.to_string()),
    )?;
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let source = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    if source.len() > LONGEST_SOURCE_BYTES {
        return Err(in_lane(CUSTOM_LANE.id, rule::too_long()));
    }
    Ok(source.replace("\r\n", "\n").replace('\r', "\n"))
}
