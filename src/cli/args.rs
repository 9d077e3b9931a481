//! Commands and flags.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::data::confidence::Level;
use crate::home::Home;
use crate::limits::{Limits, MEGABYTE};
use crate::report::{Format, ReportKind};
use crate::scan::Sources;
use crate::scanner::{Builder, Scanner};

const EXAMPLES: &str = "\
Examples:
  stackproof scan                                    what this repository uses
  stackproof scan --report brief                     what a newcomer or an agent must know
  stackproof scan ../shop --report project --format json
  stackproof scan --paths-from repos.txt --format json > all.jsonl
  stackproof facts --kind route                      every route, with its file and line
  stackproof query 'npm:react >= 18 and not npm:next'
  stackproof explain stack.databases=postgres        why it was claimed, or was not
  stackproof check --rules org/ --since main         the policies that this branch breaks
  stackproof diff main                               what this branch changes
  stackproof rules check team.yaml                   every mistake in a pack
  stackproof rules diff main .stackproof/rules --against .

Exit status: 0 done, 1 a check said no, 2 could not run.";

/// Says what a repository really uses, with evidence and confidence for every claim
#[derive(Parser)]
#[command(name = "stackproof", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub packs: PackArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report on one or more repositories
    #[command(after_help = EXAMPLES)]
    Scan(ScanArgs),
    /// List packages, imports, routes, tables, models, variable names and images
    Facts(FactsArgs),
    /// Test a heuristic against a repository; exits 1 if it does not hold
    Query(QueryArgs),
    /// Show why something was claimed, or was not
    Explain(ExplainArgs),
    /// Run policies against one or more repositories; exits 1 if one is broken
    Check(CheckArgs),
    /// Show what a change does; exits 1 if the sides differ
    Diff {
        /// A git revision, a folder, or a file from `stackproof scan --format json`. `main...` is where HEAD left main
        old: PathBuf,
        /// The same
        #[arg(default_value = ".")]
        new: PathBuf,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Serve one repository to a coding agent: the Model Context Protocol on standard input and output
    Mcp {
        #[arg(default_value = ".")]
        path: PathBuf,
    },
    /// Work on rule packs
    #[command(subcommand)]
    Rules(RulesCommand),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
pub enum RulesCommand {
    /// List every mistake in packs; exits 1 if there is one
    Check {
        /// Packs or folders of packs [default: your own, else the built-in ones]
        #[arg(value_name = "PACK", id = "named")]
        packs: Vec<PathBuf>,
    },
    /// Run the tests inside packs; exits 1 if one fails
    Test {
        /// Packs or folders of packs [default: your own, else the built-in ones]
        #[arg(value_name = "PACK", id = "named")]
        packs: Vec<PathBuf>,
        /// Run only the tests whose name holds this
        #[arg(long, value_name = "TEXT")]
        only: Option<String>,
    },
    /// Show what a change to packs says, and what it does to repositories
    Diff {
        /// A pack, a folder, REVISION:PATH, a revision of the other side's path, or `built-in`
        old: String,
        /// The same
        new: String,
        /// Scan this repository with both sides; may be repeated
        #[arg(long, value_name = "REPO")]
        against: Vec<PathBuf>,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// List the ids of the loaded rules, extractors and links
    List {
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Print an item as it stands after all layers
    Show {
        /// The id of a rule, choice, tally, use case, extractor or link
        id: String,
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Print the pack format as JSON Schema
    Schema,
    /// Write the built-in rules/ and data/ to a folder, to edit and use with --home
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Args)]
pub struct Repositories {
    /// Repositories; with several, JSON is one line for each [default: .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Also take the paths in this file, one on each line; - is standard input
    #[arg(long, value_name = "FILE")]
    pub paths_from: Option<PathBuf>,
    /// Read this git revision, of a bare clone too, in place of the files on disk
    #[arg(long, value_name = "REV")]
    pub rev: Option<String>,
    /// Its exit status is an answer, so it must not pass without having seen every repository.
    #[arg(skip)]
    pub is_gate: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ScanFormat {
    #[default]
    Text,
    Json,
    Markdown,
    /// One page with all reports
    Html,
    /// The direct dependencies and outside services
    Cyclonedx,
    /// The map as catalogue entities
    Backstage,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum CheckFormat {
    #[default]
    Text,
    Json,
    Markdown,
    Sarif,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub repositories: Repositories,
    /// Run this built-in policy too, such as lifecycle/end-of-life; may be repeated
    #[arg(long, value_name = "ID")]
    pub policy: Vec<String>,
    /// Leave out what this git revision already breaks. `main...` is where HEAD left main
    #[arg(long, value_name = "REV")]
    pub since: Option<String>,
    /// The day for ends of life and waivers, as YYYY-MM-DD [default: today]
    #[arg(long, value_name = "DATE")]
    pub as_of: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    pub format: CheckFormat,
}

#[derive(Args)]
pub struct ScanArgs {
    #[command(flatten)]
    pub repositories: Repositories,
    #[arg(long, value_enum, default_value_t)]
    pub report: ReportKind,
    #[arg(long, value_enum, default_value_t)]
    pub format: ScanFormat,
    /// The most bytes that the brief may have [default: 8192]
    #[arg(long, value_name = "BYTES")]
    pub budget: Option<usize>,
    /// Leave nothing out of the text; add evidence and questions to the project report's JSON
    #[arg(long)]
    pub details: bool,
    /// Show only the unit that holds this path; takes wildcards and may be repeated
    #[arg(long, value_name = "PATH")]
    pub unit: Vec<String>,
    /// Show only this field, or a group such as `stack`; may be repeated
    #[arg(long, value_delimiter = ',')]
    pub field: Vec<String>,
    /// Show only claims of at least this level
    #[arg(long, value_enum, value_name = "LEVEL")]
    pub min_level: Option<Level>,
    /// The user's request, whose language the report takes
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub prompt: Option<String>,
    /// A JSON file of use cases, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    pub use_cases: Option<PathBuf>,
    /// Read table names from this PostgreSQL, MySQL, MariaDB or SQLite database; may be repeated
    #[arg(long, value_name = "URL")]
    pub database_url: Vec<String>,
    /// The same, from an environment variable, which keeps the password out of the process list
    #[arg(long, value_name = "NAME")]
    pub database_url_env: Vec<String>,
}

#[derive(Args)]
pub struct FactsArgs {
    #[command(flatten)]
    pub repositories: Repositories,
    /// Only those of the unit that holds this path; takes wildcards and may be repeated
    #[arg(long, value_name = "PATH")]
    pub unit: Vec<String>,
    /// Only facts of this kind, which may be any that a pack makes; may be repeated
    #[arg(long, value_delimiter = ',')]
    pub kind: Vec<String>,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Args)]
pub struct QueryArgs {
    /// A heuristic, such as 'package:stripe and route:/**/webhook'
    pub expression: String,
    #[command(flatten)]
    pub repositories: Repositories,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// Such as stack.messaging=kafka; a policy's id; or a key of the project report, such as orm
    #[arg(value_name = "FIELD=VALUE")]
    pub claim: String,
    #[arg(default_value = ".")]
    pub path: PathBuf,
    /// Explain it for this unit; may be repeated
    #[arg(long, value_name = "PATH")]
    pub unit: Vec<String>,
    /// As for the project report
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub prompt: Option<String>,
    /// As for the project report
    #[arg(long, value_name = "FILE")]
    pub use_cases: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

/// Which packs to load, and how much to take on.
#[derive(Args)]
pub struct PackArgs {
    /// A pack or folder of packs to layer over the others; may be repeated
    #[arg(long, global = true, value_name = "FILE|DIR", help_heading = "Packs")]
    pub rules: Vec<PathBuf>,
    /// Drop the built-in rules; their extractors and prefixes stay, for your own rules to use
    #[arg(long, global = true, help_heading = "Packs")]
    pub no_builtin_rules: bool,
    /// Ignore the repository's own .stackproof/rules/
    #[arg(long, global = true, help_heading = "Packs")]
    pub no_project_rules: bool,
    /// Use this folder's rules/ and data/ in place of the embedded ones
    #[arg(long, global = true, env = "STACKPROOF_HOME", value_name = "DIR", help_heading = "Packs")]
    pub home: Option<PathBuf>,
    /// Skip larger manifests, lockfiles and config
    #[arg(long, global = true, value_name = "MB", default_value_t = Limits::default().file_bytes / MEGABYTE, help_heading = "Limits")]
    pub max_file_size: u64,
    /// Skip larger source files
    #[arg(long, global = true, value_name = "MB", default_value_t = Limits::default().source_bytes / MEGABYTE, help_heading = "Limits")]
    pub max_source_size: u64,
    /// Stop the walk after this many files
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().files, help_heading = "Limits")]
    pub max_files: usize,
    /// Refuse larger packs
    #[arg(long, global = true, value_name = "MB", default_value_t = Limits::default().pack_bytes / MEGABYTE, help_heading = "Limits")]
    pub max_pack_size: u64,
    /// Worker threads; the output is the same with any number [default: one for each core]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits")]
    pub threads: Option<NonZeroUsize>,
}

impl PackArgs {
    pub fn sources(&self) -> Sources {
        /// Offsets in a file are 32 bits wide.
        const MAX_MEGABYTES: u64 = 2047;
        let bytes = |megabytes: u64| megabytes.min(MAX_MEGABYTES) * MEGABYTE;
        let limits = Limits {
            file_bytes: bytes(self.max_file_size),
            source_bytes: bytes(self.max_source_size),
            files: self.max_files,
            pack_bytes: bytes(self.max_pack_size),
        };
        let home = Home { folder: self.home.clone(), limits };
        Sources {
            home,
            extra: self.rules.clone(),
            without_builtin_rules: self.no_builtin_rules,
            without_project_rules: self.no_project_rules,
            ..Sources::default()
        }
    }

    pub fn builder(&self) -> Builder {
        Builder { sources: self.sources() }
    }

    /// Never freed: the process is about to end, and freeing the packs would be a tenth of a small scan.
    pub fn load(&self) -> crate::error::Result<&'static Scanner> {
        Ok(Box::leak(Box::new(self.builder().build()?)))
    }

    pub fn start_threads(&self) {
        /// The readers recurse to the nesting limit, and a waiting worker takes other work onto its stack.
        const STACK_BYTES: usize = 16 << 20;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get));
        // It fails only if threads cannot start, and then rayon runs the work on this one.
        drop(pool.stack_size(STACK_BYTES).build_global());
    }
}
