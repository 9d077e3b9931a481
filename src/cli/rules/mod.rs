//! The `rules` commands.

mod test;

use std::path::{Path, PathBuf};

use miette::Severity;

use super::args::{PackArgs, RulesCommand};
use super::{Verdict, console};
use crate::error::problem::{self, Located};
use crate::error::{Error, Result};
use crate::home::PROJECT_RULES;
use crate::pack::format::PackFile;
use crate::pack::verify::Trust;
use crate::pack::{Layer, Pack, Parsed};
use crate::review::diff::RuleDiff;
use crate::review::lint;
use crate::review::list::RuleList;
use crate::review::show::ShownItem;
use crate::scan::Library;
use crate::text::counted;

/// Where the built-in packs' first lines tell editors to find the schema.
const SCHEMA_FILE: &str = "docs/pack.schema.json";

pub fn run(command: RulesCommand, packs: &PackArgs) -> Result<Verdict> {
    match command {
        RulesCommand::Check { packs: named } => check(&Subject::load(&named, packs)?),
        RulesCommand::Test { packs: named, only } => test::run(&Subject::load(&named, packs)?, only.as_deref()),
        RulesCommand::Diff { old, new, against, format } => {
            console::show(&RuleDiff::new(&old, &new, &against, &packs.sources())?, format).map(|_| Verdict::Done)
        }
        RulesCommand::List { format } => {
            let list = RuleList::new(packs.load()?.library.open(Path::new("."))?.rules());
            console::show(&list, format).map(|_| Verdict::Done)
        }
        RulesCommand::Show { id, format } => {
            let shown = ShownItem::new(&id, packs.load()?.library.open(Path::new("."))?.rules())?;
            console::show(&shown, format).map(|_| Verdict::Done)
        }
        RulesCommand::Schema => console::print(&schema()).map(|_| Verdict::Done),
        RulesCommand::Export { folder } => export(&folder, packs),
    }
}

/// The packs that a command was pointed at, loaded over the others.
struct Subject {
    library: Library,
    /// Those that belong to the home, which is loaded anyway.
    in_home: Vec<PathBuf>,
    first_named: Option<Layer>,
}

impl Subject {
    fn load(named: &[PathBuf], packs: &PackArgs) -> Result<Subject> {
        let mut sources = packs.sources();
        sources.with_tests = true;
        // One of the repository's own packs may need the prefixes and extractors of the others.
        let needs_project = Path::new(PROJECT_RULES).canonicalize().is_ok_and(|own| {
            named.is_empty()
                || named.iter().any(|path| path.canonicalize().is_ok_and(|path| path.starts_with(&own) && path != own))
        });
        if needs_project && !sources.without_project_rules {
            sources.extra.insert(0, PROJECT_RULES.into());
        }
        let first_named = (!named.is_empty()).then_some(Layer::Extra(sources.extra.len()));
        let home = packs.home.as_deref().and_then(|home| home.canonicalize().ok());
        let mut in_home = Vec::new();
        for path in named {
            let real = path.canonicalize().map_err(|error| Error::unreadable(path, error))?;
            match home.as_ref().and_then(|home| real.strip_prefix(home).ok()).filter(|below| below.starts_with("rules"))
            {
                Some(below) => in_home.push(below.to_owned()),
                None => sources.named.push(path.clone()),
            }
        }
        Ok(Subject { library: Library::load(&sources)?, in_home, first_named })
    }

    /// With none named: the user's own packs, or the built-in ones if there are no others.
    fn packs(&self) -> Vec<&Pack> {
        let all = &self.library.parsed.packs;
        let is_meant = |pack: &&Pack| match self.first_named {
            Some(first) => {
                pack.layer >= first || self.in_home.iter().any(|below| Path::new(pack.name()).starts_with(below))
            }
            None => !pack.source.is_embedded() || all.iter().all(|pack| pack.source.is_embedded()),
        };
        all.iter().filter(is_meant).collect()
    }
}

fn check(subject: &Subject) -> Result<Verdict> {
    let (packs, none) = (subject.packs(), Parsed::default());
    let trust = if packs.iter().any(|pack| pack.source.is_embedded()) { Trust::Nothing } else { Trust::Embedded };
    let (rules, mut problems) = subject.library.check(&none, trust);
    problems.extend(lint::lint(&packs, &rules));
    let own: Vec<&Pack> = packs.iter().copied().filter(|pack| !pack.source.is_embedded()).collect();
    // Tests cannot run while a pack is broken, but a pack with none is known to test nothing.
    let can_run =
        !problems.iter().any(Located::is_error) || own.iter().all(|pack| !pack.source.text.contains("tests:"));
    if can_run {
        problems.extend(lint::untested(&own, &subject.library));
    }
    problem::sort(&mut problems);
    problems.iter().for_each(|problem| console::note(console::draw(problem)));
    let mistakes = problems.iter().filter(|located| located.problem.severity != Severity::Advice).count();
    let found = if mistakes == 0 { "no mistakes".into() } else { counted(mistakes, "mistake") };
    console::print(&format!("{} checked, {found}\n", counted(packs.len(), "pack"))).map(|_| Verdict::of(mistakes == 0))
}

fn schema() -> String {
    format!("{:#}\n", schemars::schema_for!(PackFile).as_value())
}

fn export(folder: &Path, packs: &PackArgs) -> Result<Verdict> {
    let home = packs.sources().home;
    let mut files: Vec<(String, String)> =
        home.files("rules")?.into_iter().chain(home.tables()?).map(|file| (file.name, file.text.into())).collect();
    files.extend(home.files("data/languages")?.into_iter().map(|file| (file.name, file.text.into())));
    files.push((SCHEMA_FILE.into(), schema()));
    let differs =
        |(name, text): &&(String, String)| std::fs::read(folder.join(name)).is_ok_and(|bytes| bytes != text.as_bytes());
    if let Some((name, _)) = files.iter().find(differs) {
        let error = Error::new(format!("{} exists and differs; nothing was written", folder.join(name).display()));
        return Err(error.with_help("export to a new folder, then compare the two with `stackproof rules diff`"));
    }
    for (name, text) in &files {
        let path = folder.join(name);
        let written =
            std::fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| std::fs::write(&path, text));
        written.map_err(|error| Error::new(format!("cannot write {}: {error}", path.display())))?;
    }
    console::note(format_args!(
        "Wrote {}. Run with --home {} to use them.",
        counted(files.len(), "file"),
        folder.display()
    ));
    Ok(Verdict::Done)
}
