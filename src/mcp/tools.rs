//! The tools and their arguments. None takes a folder, so none can leave the root.

use std::path::Path;

use rmcp::model::{JsonObject, Tool, ToolAnnotations};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::pages::CURSOR;
use crate::error::{Error, Result};
use crate::policy::CheckOptions;
use crate::report::{Format, Options, Report, ReportKind};
use crate::scanner::Scanner;
use crate::text::counted;

/// Start here: what the repository is, how to build and test it, its stack, stores, connections, conventions and open questions.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Brief {
    /// Any file or folder, from the repository root: gives the brief for the code there.
    unit: Option<String>,
    /// The most bytes; 8192 if left out.
    budget: Option<usize>,
}

/// One report in full, where the brief left something out.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Full {
    report: ReportKind,
    /// Any file or folder, from the repository root: keeps the unit that holds it.
    unit: Option<String>,
    /// For the inventory and the proposal: one field, such as `stack.services` or `tooling.test`, or a group, such as `org`.
    field: Option<String>,
    /// Leave nothing out of the text.
    #[serde(default)]
    details: bool,
    #[serde(default)]
    format: Format,
}

/// Routes with their handlers, tables, models, variables, packages, imports or images, each with its file and line.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Facts {
    /// `route`, `table`, `model`, `env`, `package`, `import`, `image`, or `use` for where each package is imported.
    kind: String,
    /// Keeps the facts whose value, file or attributes hold this text, in any letter case.
    contains: Option<String>,
    /// Any file or folder, from the repository root: keeps the unit that holds it.
    unit: Option<String>,
    #[serde(default)]
    format: Format,
}

/// Whether a condition holds, with the evidence. Signals are `package:NAME`, `import:MODULE`, `code:"text"`, `route:/a/**`, `table:NAME`, `path:GLOB` and `claim:FIELD=VALUE`; join them with `and`, `or` and `not`, as in `npm:react >= 18 and not npm:next`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Query {
    expression: String,
}

/// Why something was claimed or was not, or why a policy is broken: each signal with its evidence.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Explain {
    /// Such as `stack.databases=postgres`, just `postgres`, or a policy's id.
    subject: String,
    /// Any file or folder, from the repository root: explains it for the unit that holds it.
    unit: Option<String>,
}

/// The violations of the team's policies, each with its file and line.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Check {
    /// Built-in policies to run too, such as `lifecycle/end-of-life`.
    #[serde(default)]
    policies: Vec<String>,
    /// A git revision: keeps only what is new since then.
    since: Option<String>,
    /// The day to take for today, as YYYY-MM-DD.
    as_of: Option<String>,
    #[serde(default)]
    format: Format,
}

/// What a change does to units, claims, versions, packages, routes, tables, variables and connections.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Diff {
    /// A git revision, such as `HEAD` or `main`. `main...` is where this branch left `main`.
    old: String,
    /// Another; the files as they are now if left out.
    new: Option<String>,
    #[serde(default)]
    format: Format,
}

pub fn all() -> Vec<Tool> {
    vec![
        tool::<Brief>("brief"),
        tool::<Full>("report"),
        tool::<Facts>("facts"),
        tool::<Query>("query"),
        tool::<Explain>("explain"),
        tool::<Check>("check"),
        tool::<Diff>("diff"),
    ]
}

/// The comment on a type of arguments describes its tool.
fn tool<T: JsonSchema>(name: &'static str) -> Tool {
    let settings = SchemaSettings::draft2020_12()
        .with(|settings| (settings.inline_subschemas, settings.meta_schema) = (true, None));
    let mut schema = std::mem::take(settings.into_generator().into_root_schema_for::<T>().ensure_object());
    schema.shift_remove("title");
    schema["properties"][CURSOR] = json!({"type": "string", "description": "From the end of the previous page."});
    let about = schema.shift_remove("description").and_then(|text| text.as_str().map(String::from)).unwrap_or_default();
    Tool::new(name, about, schema).annotate(ToolAnnotations::new().read_only(true).idempotent(true).open_world(false))
}

fn parse<T: DeserializeOwned>(arguments: JsonObject) -> Result<T> {
    serde_json::from_value(arguments.into()).map_err(|error| Error::new(format!("bad arguments: {error}")))
}

fn narrowed(unit: Option<String>) -> Options {
    unit.into_iter().fold(Options::default(), Options::unit)
}

pub fn call(name: &str, arguments: JsonObject, scanner: &Scanner, root: &Path) -> Result<String> {
    Ok(match name {
        "brief" => {
            let Brief { unit, budget } = parse(arguments)?;
            scanner
                .open(root)?
                .brief(&budget.into_iter().fold(narrowed(unit), Options::budget))?
                .render(Format::Markdown)
        }
        "report" => {
            let Full { report, unit, field, details, format } = parse(arguments)?;
            let options = field.into_iter().fold(narrowed(unit), Options::field).details(details);
            with_warnings(&*scanner.open(root)?.report(report, &options)?, format)
        }
        "facts" => {
            let Facts { kind, contains, unit, format } = parse(arguments)?;
            let (mut list, wanted) =
                (scanner.open(root)?.facts(&[&kind], &narrowed(unit))?, contains.unwrap_or_default().to_lowercase());
            let all = list.facts.len();
            list.facts.retain(|fact| {
                [&fact.value, &fact.file]
                    .into_iter()
                    .chain(fact.attrs.values())
                    .any(|text| text.to_lowercase().contains(&wanted))
            });
            let count =
                (format != Format::Json).then(|| format!("{} of {}.\n", list.facts.len(), counted(all, "fact")));
            count.unwrap_or_default() + &with_warnings(&list, format)
        }
        "query" => with_warnings(&scanner.open(root)?.query(&parse::<Query>(arguments)?.expression)?, Format::Text),
        "explain" => {
            let Explain { subject, unit } = parse(arguments)?;
            with_warnings(&scanner.open(root)?.explain(&subject, &narrowed(unit))?, Format::Text)
        }
        "check" => {
            let Check { policies, since, as_of, format } = parse(arguments)?;
            scanner.open(root)?.check(&CheckOptions { policies, since, as_of })?.render(format)
        }
        "diff" => {
            let Diff { old, new, format } = parse(arguments)?;
            let new = new.map_or_else(|| scanner.open(root), |new| scanner.open_revision(root, &new))?;
            with_warnings(&scanner.open_revision(root, &old)?.diff(&new)?, format)
        }
        _ => {
            let names: Vec<_> = all().into_iter().map(|tool| tool.name).collect();
            return Err(
                Error::new(format!("there is no tool `{name}`")).with_help(format!("there are {}", names.join(", ")))
            );
        }
    })
}

/// A client shows no standard error, so the answer itself says what could not be read.
fn with_warnings(report: &(impl Report + ?Sized), format: Format) -> String {
    const MAX_SHOWN: usize = 5;
    let warnings = if format == Format::Json { &[] } else { report.unread() };
    let shown = warnings.iter().take(MAX_SHOWN).map(|one| format!("{}: {}", one.file, one.message));
    let rest = (warnings.len() > MAX_SHOWN).then(|| format!("and {} more", warnings.len() - MAX_SHOWN));
    let lines = shown.chain(rest).map(|text| format!("warning: {}\n", crate::report::output::plain(&text)));
    report.render(format) + &lines.collect::<String>()
}
