//! The declared packages and outside services as CycloneDX 1.6.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::map::Map;
use super::{Document, Options};
use crate::claims::{Findings, VersionKind};
use crate::error::Result;
use crate::fact::{Fact, kind};
use crate::map::{NodeKind, System};
use crate::scan::{Scan, Target};
use crate::text::{paths, version};

const ROOT: &str = "repository";
const EXTENT: &str = "Direct dependencies only, as manifests declare them. Their own dependencies are not listed.";
/// For one package. The places in a large repository would be most of the document.
const MAX_USES: usize = 25;

/// One version of a package, in whichever manifests.
#[derive(Default)]
struct Package<'f> {
    purl: Option<String>,
    version: Option<String>,
    declared: Vec<&'f Fact>,
    used: Vec<&'f Fact>,
}

pub fn document(target: &Target<'_>, options: &Options) -> Result<Document> {
    let mut demand = Map::demand(target.rules());
    demand.kinds.extend([kind::PACKAGE, kind::USE]);
    let scan = &target.scan(demand)?;
    let found = &Findings::new(scan);
    let packages = packages(scan, &options.selection.units(scan)?);
    let map = Map::new(&System::new(scan, found), scan, found, &options.selection)?;
    let services = map.nodes.iter().filter(|node| node.kind == NodeKind::External).map(|node| {
        let seen = node.evidence.iter().map(|one| property("evidence", &one.place()));
        json!({"bom-ref": format!("service:{}", node.id), "name": node.name, "x-trust-boundary": true, "properties": Value::from_iter(seen)})
    });
    let components: Vec<Value> = packages.iter().map(|(id, package)| package.component(id, scan)).collect();
    let services: Vec<Value> = services.collect();
    let direct: Vec<&Value> = components.iter().chain(&services).map(|part| &part["bom-ref"]).collect();
    let commit = target.commit().map(|commit| property("commit", commit));
    let warnings = found.warnings.iter().map(|one| property("warning", &format!("{}: {}", one.file, one.message)));
    let bom = json!({
        "bomFormat": "CycloneDX",
        "specVersion": "1.6",
        "version": 1,
        "metadata": {
            "lifecycles": [{"phase": "pre-build"}],
            "tools": {"components": [{"type": "application", "name": "stackproof", "version": env!("CARGO_PKG_VERSION")}]},
            "component": {"type": "application", "bom-ref": ROOT, "name": target.title(scan)},
            "properties": Value::from_iter([property("extent", EXTENT)].into_iter().chain(commit).chain(warnings)),
        },
        "components": components,
        "services": services,
        "dependencies": [{"ref": ROOT, "dependsOn": direct}],
        "compositions": [{"aggregate": "incomplete", "assemblies": [ROOT]}],
    });
    Ok(Document { text: format!("{bom:#}\n"), warnings: found.warnings.clone() })
}

fn property(name: &str, value: &str) -> Value {
    json!({"name": format!("stackproof:{name}"), "value": value})
}

/// By purl, or by ecosystem, name and version where there is none.
fn packages<'f>(scan: &'f Scan<'_>, selected: &[bool]) -> BTreeMap<String, Package<'f>> {
    let facts =
        |kind| scan.facts.of(kind).iter().filter(|fact| selected[scan.repo[fact.file].unit] && !fact.flag("local"));
    let mut packages: BTreeMap<String, Package<'f>> = BTreeMap::new();
    let mut ids = IndexMap::new();
    let key = |fact: &'f Fact| (fact.get("ecosystem"), &fact.value, fact.get("version"));
    for fact in facts(kind::PACKAGE) {
        let (purl, version) = identify(fact, scan);
        let plain = || {
            format!(
                "{}:{}@{}",
                fact.get("ecosystem").unwrap_or("package"),
                fact.value,
                version.as_deref().unwrap_or("")
            )
        };
        let id = purl.clone().unwrap_or_else(plain);
        ids.insert(key(fact), id.clone());
        packages.entry(id).or_insert(Package { purl, version, ..Package::default() }).declared.push(fact);
    }
    for fact in facts(kind::USE) {
        ids.get(&key(fact)).and_then(|id| packages.get_mut(id)).into_iter().for_each(|package| package.used.push(fact));
    }
    packages
}

/// The purl and the version. A range is no version: a scanner of vulnerabilities would take its floor for what runs.
fn identify(fact: &Fact, scan: &Scan<'_>) -> (Option<String>, Option<String>) {
    let ecosystem = fact.get("ecosystem").unwrap_or("");
    let is_exact = VersionKind::of(fact).is_some_and(|kind| kind != VersionKind::Minimum);
    let written = fact.get("version").filter(|written| is_exact && version::shown(written).is_some());
    let prefix = scan.rules.ecosystem(ecosystem, |part| part.version_prefix.as_deref()).unwrap_or("");
    let version = written
        .map(|written| format!("{prefix}{}", written.trim_matches(['=', ' ', '[', ']']).trim_start_matches('v')));
    let purl = scan.rules.ecosystem(ecosystem, |part| part.purl.as_deref()).map(|kind| {
        let at = version.iter().map(|version| format!("@{}", paths::as_url(version))).collect::<String>();
        format!("pkg:{kind}/{}{at}", paths::as_url(&fact.value.replace(':', "/")))
    });
    (purl, version)
}

impl Package<'_> {
    fn component(&self, id: &str, scan: &Scan<'_>) -> Value {
        let is_needed = |fact: &&Fact| fact.get("scope") != Some("dev");
        let scope = match self.declared.iter().copied().filter(is_needed).map(|fact| fact.flag("optional")).min() {
            Some(false) => "required",
            Some(true) => "optional",
            None => "excluded",
        };
        let places =
            |facts: &[&Fact]| facts.iter().map(|fact| (scan.repo.path(fact.file), fact.line)).collect::<BTreeSet<_>>();
        let occurrence = |context: &'static str| move |(file, line): (&str, u32)| json!({"location": file, "line": line.max(1), "additionalContext": context});
        let (declared, used) = (places(&self.declared).into_iter(), places(&self.used));
        let ranges = self.declared.iter().filter_map(|fact| fact.get("version")).filter(|_| self.version.is_none());
        let ranges = ranges.collect::<BTreeSet<_>>().into_iter().map(|range| property("range", range));
        let mut component = json!({
            "type": "library",
            "bom-ref": id,
            "name": self.declared[0].value,
            "scope": scope,
            "properties": Value::from_iter(ranges.chain([property("imports", &used.len().to_string())])),
            "evidence": {"occurrences": Value::from_iter(declared.map(occurrence("declared")).chain(used.into_iter().take(MAX_USES).map(occurrence("imported"))))},
        });
        self.version.iter().for_each(|version| component["version"] = json!(version));
        self.purl.iter().for_each(|purl| component["purl"] = json!(purl));
        component
    }
}
