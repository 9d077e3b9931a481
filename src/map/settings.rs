//! What the placeholders in an address stand for. Text that is read here goes into no result.

use std::borrow::Cow;
use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::owners::Directory;
use super::{NodeId, loose};
use crate::fact::{Fact, FileId};
use crate::scan::Scan;
use crate::template::reference;
use crate::text::secrets::REDACTED;
use crate::text::{is_word, paths};

/// Stands where a placeholder has no value.
const UNKNOWN: &str = "\u{fffd}";
/// Settings that refer to each other could otherwise multiply without end. An address needs far less.
const MAX_VALUES: usize = 16;
const MAX_STEPS: usize = 200;
const MAX_BYTES: usize = 4096;

/// One text that an address may be, and the settings that gave it.
#[derive(Clone, Default)]
pub struct Filled<'f> {
    pub text: String,
    pub settings: Vec<&'f Fact>,
}

pub struct Settings<'f> {
    scan: &'f Scan<'f>,
    given: FxHashMap<(NodeId, String), Vec<&'f Fact>>,
    /// By folder.
    inherited: FxHashMap<(&'f str, String), Vec<&'f Fact>>,
    files: RefCell<FxHashMap<FileId, String>>,
}

/// The filling of one address.
struct Trail<'f> {
    node: NodeId,
    /// The settings that are being filled, which cannot stand for themselves.
    open: Vec<&'f Fact>,
    steps: usize,
}

impl<'f> Settings<'f> {
    pub fn new(facts: &'f [Fact], directory: &Directory<'_, 'f>, scan: &'f Scan<'f>) -> Self {
        let (given, inherited, files) = Default::default();
        let mut settings = Settings { scan, given, inherited, files };
        for fact in facts {
            if fact.flag("inherited") {
                let folder = paths::parent(scan.repo.path(fact.file));
                settings.inherited.entry((folder, loose(&fact.value))).or_default().push(fact);
            }
            for node in directory.owners(fact).0 {
                settings.given.entry((node, loose(&fact.value))).or_default().push(fact);
            }
        }
        settings
    }

    pub fn fill(&self, connection: &'f Fact, node: NodeId) -> Vec<Filled<'f>> {
        let text = self.unredacted(connection, &connection.value, connection.get("variable"));
        self.expand(&text, connection.file, &mut Trail { node, open: Vec::new(), steps: 0 })
    }

    /// The text as its file has it. A list of variables writes `NAME=` before it.
    fn unredacted<'t>(&self, fact: &Fact, shown: &'t str, name: Option<&str>) -> Cow<'t, str> {
        let written = || {
            let (_, place, _) = reference::split(fact.get("written").filter(|_| shown.contains(REDACTED))?)?;
            let mut files = self.files.borrow_mut();
            let file = files.entry(place.file).or_insert_with(|| self.scan.text(place.file).unwrap_or_default());
            let text = file.get(place.span?.range())?.trim().trim_matches(['"', '\'']);
            Some(name.and_then(|name| text.strip_prefix(name)?.strip_prefix('=')).unwrap_or(text).to_owned())
        };
        written().map_or(shown.into(), Cow::Owned)
    }

    fn expand(&self, mut text: &str, file: FileId, trail: &mut Trail<'f>) -> Vec<Filled<'f>> {
        let mut all = vec![Filled::default()];
        while let Some(Placeholder { before, name, default, after }) = Placeholder::first(text) {
            let mut values = self.values(name, file, trail);
            if let Some(default) = default.filter(|_| values.is_empty() && trail.steps < MAX_STEPS) {
                values = self.expand(default, file, trail);
            }
            if values.is_empty() {
                values.push(Filled { text: UNKNOWN.into(), settings: Vec::new() });
            }
            let joined = |start: &Filled<'f>, value: &Filled<'f>| Filled {
                text: [&start.text, before, &value.text].concat(),
                settings: [&start.settings[..], &value.settings].concat(),
            };
            let pairs = all.iter().flat_map(|start| values.iter().map(move |value| joined(start, value)));
            (all, text) = (pairs.filter(|one| one.text.len() <= MAX_BYTES).take(MAX_VALUES).collect(), after);
        }
        all.iter_mut().for_each(|one| one.text.push_str(text));
        all
    }

    fn values(&self, name: &str, file: FileId, trail: &mut Trail<'f>) -> Vec<Filled<'f>> {
        trail.steps += 1;
        // `A=${A}` hands on what lies outside the service, whatever default the service has for itself.
        let is_handed_on = trail.open.last().is_some_and(|open| open.value == name && open.get("of").is_some());
        let name = loose(name);
        let given = self.given.get(&(trail.node, name.clone()));
        let folders = paths::upwards(paths::parent(self.scan.repo.path(file)));
        let inherited = folders.filter_map(|folder| self.inherited.get(&(folder, name.clone())));
        let (first, last) = if is_handed_on { (None, given) } else { (given, None) };
        for settings in first.into_iter().chain(inherited).chain(last) {
            let mut values: Vec<Filled<'f>> = Vec::new();
            for &setting in settings {
                if trail.steps >= MAX_STEPS || trail.open.iter().any(|open| std::ptr::eq(*open, setting)) {
                    continue;
                }
                let text = self.unredacted(setting, setting.get("text").unwrap_or(""), Some(&setting.value));
                trail.open.push(setting);
                for mut value in self.expand(&text, setting.file, trail) {
                    if !["", UNKNOWN].contains(&value.text.as_str()) && values.iter().all(|old| old.text != value.text)
                    {
                        value.settings.insert(0, setting);
                        values.push(value);
                    }
                }
                trail.open.pop();
            }
            if !values.is_empty() {
                return values;
            }
        }
        Vec::new()
    }
}

/// `$NAME`, `$(NAME)` or `${NAME}`, the last perhaps with a default as a shell or a properties file writes it.
struct Placeholder<'t> {
    before: &'t str,
    name: &'t str,
    default: Option<&'t str>,
    after: &'t str,
}

impl<'t> Placeholder<'t> {
    fn first(text: &'t str) -> Option<Placeholder<'t>> {
        let (before, rest) = text.split_once('$')?;
        let Some(close) =
            rest.bytes().next().and_then(|open| [(b'{', b'}'), (b'(', b')')].into_iter().find(|pair| pair.0 == open))
        else {
            let (name, after) = rest.split_at(rest.bytes().take_while(|byte| is_word(*byte)).count());
            return Some(Placeholder { before, name, default: None, after });
        };
        let mut depth = 0;
        let end = rest.bytes().position(|byte| {
            depth += i32::from(byte == close.0) - i32::from(byte == close.1);
            depth == 0
        })?;
        let inside = &rest[1..end];
        // A property's name may hold a dash, and a variable's may not.
        let is_variable = |name: &str| name.bytes().all(|byte| is_word(byte) && !byte.is_ascii_lowercase());
        let dashed = inside.split_once('-').filter(|(name, _)| is_variable(name));
        let (name, default) = match dashed.or_else(|| inside.split_once(':')) {
            Some((name, default)) => {
                (name, Some(default.trim_start_matches(['-', '='])).filter(|text| !text.starts_with('?')))
            }
            None => (inside.split('?').next().unwrap_or(inside), None),
        };
        Some(Placeholder { before, name, default, after: &rest[end + 1..] })
    }
}
