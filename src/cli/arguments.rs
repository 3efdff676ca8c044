//! What was asked for on the command line.

use crate::export::Site;
use crate::param::refusal;
use crate::rule::Dialect;
use crate::text::{Message, msg};
use lexopt::prelude::*;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Open,
    Run,
    Sweep,
    Print,
    List,
    Help,
    Version,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Table,
    Json,
    Csv,
}

pub struct Arguments {
    pub command: Command,
    /// Links and `KEY=VALUE` pairs.
    pub link: Vec<String>,
    pub rule: Option<PathBuf>,
    pub format: Format,
    pub site: Option<Site>,
    pub dialect: Option<Dialect>,
    pub lane: Option<String>,
}

impl Arguments {
    pub fn from_environment() -> Result<Self, Message> {
        let usage = |error: lexopt::Error| msg!("cli-usage", why = error.to_string());
        let mut parser = lexopt::Parser::from_env();
        let mut asked = Self {
            command: Command::Open,
            link: Vec::new(),
            rule: None,
            format: Format::Table,
            site: None,
            dialect: None,
            lane: None,
        };
        while let Some(argument) = parser.next().map_err(usage)? {
            let is_first = asked.command == Command::Open && asked.link.is_empty();
            match argument {
                Short('h') | Long("help") => return Ok(Self { command: Command::Help, ..asked }),
                Short('V') | Long("version") => return Ok(Self { command: Command::Version, ..asked }),
                Long("rule") if asked.command != Command::List => {
                    asked.rule = Some(parser.value().map_err(usage)?.into())
                }
                Long("site") if asked.command == Command::Open => {
                    let typed = parser.value().and_then(|site| site.string()).map_err(usage)?;
                    asked.site = Some(
                        Site::read(&typed).ok_or_else(|| refusal("--site", &typed, msg!("allowed-site")))?,
                    );
                }
                Long("as") if asked.command == Command::Print => {
                    asked.dialect = Some(dialect(&parser.value().map_err(usage)?.to_string_lossy())?);
                }
                Long("lane") if asked.command == Command::Print => {
                    asked.lane = Some(parser.value().and_then(|lane| lane.string()).map_err(usage)?);
                }
                Long("format") if !matches!(asked.command, Command::Open | Command::Print) => {
                    asked.format = format(&parser.value().map_err(usage)?.to_string_lossy(), asked.command)?;
                }
                Value(word) if asked.command != Command::List => match word.string().map_err(usage)? {
                    word if is_first && word == "run" => asked.command = Command::Run,
                    word if is_first && word == "sweep" => asked.command = Command::Sweep,
                    word if is_first && word == "print" => asked.command = Command::Print,
                    word if is_first && word == "list" => asked.command = Command::List,
                    word if is_first && word == "help" => {
                        return Ok(Self { command: Command::Help, ..asked });
                    }
                    word if is_first && !word.is_empty() && word.chars().all(char::is_alphabetic) => {
                        return Err(msg!("cli-unknown-command", word = word));
                    }
                    word => asked.link.push(word),
                },
                other => return Err(usage(other.unexpected())),
            }
        }
        Ok(asked)
    }
}

pub fn engine_ids() -> String {
    Dialect::ALL.map(Dialect::id).join(", ")
}

fn dialect(typed: &str) -> Result<Dialect, Message> {
    let found = Dialect::ALL.into_iter().find(|dialect| dialect.id().eq_ignore_ascii_case(typed));
    found.ok_or_else(|| refusal("--as", typed, msg!("allowed-choice", options = engine_ids())))
}

fn format(typed: &str, command: Command) -> Result<Format, Message> {
    match typed.to_lowercase().as_str() {
        "table" => Ok(Format::Table),
        "json" => Ok(Format::Json),
        "csv" if command == Command::Run => Ok(Format::Csv),
        _ => {
            let options = if command == Command::Run { "table, json, csv" } else { "table, json" };
            Err(refusal("--format", typed, msg!("allowed-choice", options = options)))
        }
    }
}
