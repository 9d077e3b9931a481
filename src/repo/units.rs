//! Forms units from `unit` and `member` facts, and gives every file its unit and role.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Kind, Repo, Unit};
use crate::data::layout::{Layout, Role};
use crate::fact::{Fact, Facts, kind};
use crate::text::globs::FileGlob;
use crate::text::paths;

/// What became of a folder with a manifest.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Unit { is_test: bool },
    Aside(Role),
}

/// Folders and globs from the root. The first that fits counts.
type StatedRoles<'p> = [(Role, &'p FileGlob)];

fn stated_role(stated: &StatedRoles<'_>, path: &str) -> Option<Role> {
    let lowered = (!stated.is_empty()).then(|| paths::lowered(path))?;
    let fits = |glob: &FileGlob, place: &str| glob.is_match(place) || glob.is_match(&format!("{place}/"));
    stated.iter().find(|(_, glob)| paths::upwards(&lowered).any(|place| fits(glob, place))).map(|(role, _)| *role)
}

impl Repo {
    /// Leaves one `unit` fact for each unit. The roles that packs state come before those of the layout.
    pub fn form_units(&mut self, facts: &mut Facts, layout: &Layout, stated: &StatedRoles<'_>) {
        let mut candidates: BTreeMap<&str, Vec<&Fact>> = BTreeMap::new();
        let is_folder =
            |path: &str| path == paths::ROOT || self.find(path).is_some_and(|id| self[id].kind == Kind::Folder);
        for fact in facts.of(kind::UNIT).iter().filter(|fact| is_folder(&fact.value)) {
            candidates.entry(&fact.value).or_default().push(fact);
        }
        let mut verdicts = self.judge(&candidates, facts.of(kind::MEMBER), layout, stated);
        // A repository that is nothing but examples is about those examples.
        if !candidates.contains_key(paths::ROOT)
            && stated.is_empty()
            && verdicts.values().all(|verdict| matches!(verdict, Verdict::Aside(_)))
        {
            let examples = verdicts.values_mut().filter(|verdict| **verdict == Verdict::Aside(Role::Example));
            examples.for_each(|verdict| *verdict = Verdict::Unit { is_test: false });
        }
        let mut kept = Vec::new();
        for (path, manifests) in &candidates {
            let named = manifests.iter().find(|fact| fact.get("name").is_some_and(|name| !name.is_empty()));
            let name = named.and_then(|fact| fact.get("name")).unwrap_or(paths::name(path)).to_owned();
            match verdicts.get(*path) {
                None => self.units[0].name = name,
                Some(Verdict::Unit { is_test }) => {
                    let parent = Some(self.unit_at(paths::parent(path)));
                    self.units.push(Unit { path: (*path).to_owned(), name, parent, is_test: *is_test });
                }
                Some(Verdict::Aside(_)) => continue,
            }
            kept.push((*named.unwrap_or(&manifests[0])).clone());
        }
        self.place_files(&verdicts, layout, stated);
        *facts.edit(kind::UNIT) = kept;
    }

    /// Sorted order puts each folder after those above it.
    fn judge(
        &self,
        candidates: &BTreeMap<&str, Vec<&Fact>>,
        members: &[Fact],
        layout: &Layout,
        stated: &StatedRoles<'_>,
    ) -> FxHashMap<String, Verdict> {
        let members: Vec<_> = members.iter().map(|fact| Member::new(fact, self)).collect();
        let mut verdicts: FxHashMap<String, Verdict> = FxHashMap::default();
        for &path in candidates.keys().filter(|path| **path != paths::ROOT) {
            let (above, outer) = nearest(&verdicts, paths::parent(path));
            let probe = format!("{}/_", paths::below(above, path).unwrap_or(path));
            let role = layout.roles.role(&probe);
            let aside = match outer {
                Verdict::Aside(role) => Some(role),
                Verdict::Unit { .. } => {
                    role.filter(|role| role.is_aside() && *role != Role::Docs).or(layout.unit_roles.role(&probe))
                }
            };
            let is_member = || {
                let lowered = paths::lowered(path);
                let counts = |member: &&Member<'_>| !matches!(nearest(&verdicts, member.folder).1, Verdict::Aside(_));
                let naming: Vec<_> =
                    members.iter().filter(|member| member.glob.is_match(&lowered)).filter(counts).collect();
                let is_own = |member: &&Member<'_>| paths::below(path, member.file).is_some();
                naming.iter().any(|member| !member.excludes && !is_own(member))
                    && !naming.iter().any(|member| member.excludes)
            };
            let is_test = role == Some(Role::Test) || outer == Verdict::Unit { is_test: true };
            let verdict = match stated_role(stated, path) {
                Some(role) if role.is_aside() => Verdict::Aside(role),
                Some(role) => Verdict::Unit { is_test: role == Role::Test },
                None => aside.filter(|_| !is_member()).map_or(Verdict::Unit { is_test }, Verdict::Aside),
            };
            verdicts.insert(path.to_owned(), verdict);
        }
        verdicts
    }

    fn place_files(&mut self, verdicts: &FxHashMap<String, Verdict>, layout: &Layout, stated: &StatedRoles<'_>) {
        let mut files = std::mem::take(&mut self.files);
        let place = |last: &mut (String, usize, Verdict), file: &mut super::File| {
            let folder = paths::parent(&file.path);
            if last.0 != folder {
                let (judged, verdict) = nearest(verdicts, folder);
                folder.clone_into(&mut last.0);
                (last.1, last.2) = (self.unit_at(judged), verdict);
            }
            let unit = &self.units[last.1];
            file.unit = last.1;
            file.role = match last.2 {
                Verdict::Aside(role) => role,
                Verdict::Unit { .. } => layout
                    .roles
                    .role(paths::below(&unit.path, &file.path).unwrap_or(&file.path))
                    .unwrap_or(if unit.is_test { Role::Test } else { Role::Source }),
            };
            // Tests stay tests in a folder that is declared to be source.
            let is_kept = |role: &Role| *role == Role::Source && file.role == Role::Test;
            file.role = stated_role(stated, &file.path).filter(|role| !is_kept(role)).unwrap_or(file.role);
        };
        files.par_iter_mut().for_each_init(|| (String::new(), 0, Verdict::Unit { is_test: false }), place);
        self.files = files;
    }
}

/// The nearest judged folder at or above one, else the root.
fn nearest<'a>(verdicts: &FxHashMap<String, Verdict>, folder: &'a str) -> (&'a str, Verdict) {
    let judged = paths::upwards(folder).find_map(|folder| Some((folder, *verdicts.get(folder)?)));
    judged.unwrap_or((paths::ROOT, Verdict::Unit { is_test: false }))
}

struct Member<'a> {
    glob: FileGlob,
    excludes: bool,
    file: &'a str,
    folder: &'a str,
}

impl<'a> Member<'a> {
    fn new(fact: &Fact, repo: &'a Repo) -> Member<'a> {
        let glob = FileGlob::new(fact.value.trim_start_matches('!').trim_end_matches('/'));
        let file = repo.path(fact.file);
        Member { glob, excludes: fact.value.starts_with('!'), file, folder: paths::parent(file) }
    }
}
