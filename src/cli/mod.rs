//! The command line: parses arguments, calls the library and prints.

mod args;
mod console;
mod fleet;
mod gate;
mod inspect;
mod rules;
mod scan;

use std::borrow::Cow;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::error::Result;
use crate::text::secrets::Secrets;
use args::{Cli, Command};

/// How a command that could run ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Done = 0,
    /// A check said no.
    No = 1,
    CouldNotRun = 2,
}

impl Verdict {
    fn of(passed: bool) -> Verdict {
        if passed { Verdict::Done } else { Verdict::No }
    }
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let verdict = parse().map_or(Ok(Verdict::CouldNotRun), dispatch).unwrap_or_else(|error| {
        console::show_error(&error);
        Verdict::CouldNotRun
    });
    ExitCode::from(verdict as u8)
}

/// A mistaken argument is quoted back, so it is redacted like any other message.
fn parse() -> Option<Cli> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Some(cli),
        Err(error) => error,
    };
    match Secrets::built_in().redact_arguments(&error.to_string()) {
        Cow::Owned(redacted) if error.use_stderr() => console::note(redacted.trim_end()),
        _ => error.exit(),
    }
    None
}

fn dispatch(Cli { command, packs }: Cli) -> Result<Verdict> {
    packs.start_threads();
    match command {
        // From inside the pool, handing out work does not put the caller to sleep.
        Command::Scan(args) => rayon::scope(|_| scan::run(args, &packs)),
        Command::Facts(args) => rayon::scope(|_| inspect::facts(args, &packs)),
        Command::Query(args) => inspect::query(args, &packs),
        Command::Explain(args) => inspect::explain(args, &packs),
        Command::Check(args) => gate::check(args, &packs),
        Command::Diff { old, new, format } => gate::diff(&old, &new, format, &packs),
        Command::Mcp { path } => crate::mcp::serve(&path, packs.builder()).map(|()| Verdict::Done),
        Command::Rules(command) => rules::run(command, &packs),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "stackproof", &mut script);
            console::print(&String::from_utf8_lossy(&script)).map(|_| Verdict::Done)
        }
    }
}
