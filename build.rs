//! Embeds `rules/` and `data/`. Each pack also goes in as JSON, which loads ten times faster than its YAML.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

/// Below these keys every scalar is text. YAML reads `true` as text where text is wanted, and JSON does not.
const TEXT_ONLY: [&str; 7] = ["emit", "set", "let", "where", "unless", "on", "attrs"];

/// These have an `on` of their own, below which a flag is a flag.
const CODE_READERS: [&str; 11] =
    ["call", "class", "function", "field", "variable", "parameter", "object", "member", "import", "loop", "operation"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut rows = Vec::new();
    for folder in ["data", "rules"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml") {
                let json = if folder == "rules" { as_json(&std::fs::read_to_string(&path)?) } else { None };
                rows.push((path.to_string_lossy().replace('\\', "/"), json));
            }
        }
    }
    rows.sort();
    let mut table = String::from("&[\n");
    for (name, json) in rows {
        let yaml = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?}))"#);
        writeln!(table, "Embedded {{ name: {name:?}, yaml: {yaml}, json: {json:?} }},")?;
    }
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("embedded.rs"), table + "]")?)
}

/// Without its tests. A pack that cannot be converted is read as YAML, which reports its mistakes.
fn as_json(yaml: &str) -> Option<String> {
    let mut pack: Value = serde_yaml::from_str(yaml).ok()?;
    pack.as_object_mut()?.shift_remove("tests");
    spell_out_flags(&mut pack, false);
    Some(pack.to_string())
}

fn spell_out_flags(value: &mut Value, is_text: bool) {
    match value {
        Value::Bool(flag) if is_text => *value = flag.to_string().into(),
        Value::Array(items) => items.iter_mut().for_each(|item| spell_out_flags(item, is_text)),
        Value::Object(map) => {
            for (key, item) in map.iter_mut().filter(|(key, _)| is_text || !CODE_READERS.contains(&key.as_str())) {
                spell_out_flags(item, is_text || TEXT_ONLY.contains(&key.as_str()));
            }
        }
        _ => {}
    }
}
