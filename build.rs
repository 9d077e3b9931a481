//! Embeds `rules/` and `data/`. Each file also goes in as JSON, which loads ten times faster than its YAML.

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

/// The keys of an `emit` that are neither its kind nor attributes.
const CONTROL_KEYS: [&str; 5] = ["if", "unless", "at", "over", "copy"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut names = Vec::new();
    for folder in ["data", "rules"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml") {
                names.push(path.to_string_lossy().replace('\\', "/"));
            }
        }
    }
    names.sort();
    let mut table = String::from("&[\n");
    for name in names {
        let yaml = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?}))"#);
        // A file that cannot be converted is read as YAML, which reports its mistakes.
        let value = serde_yaml::from_str(&std::fs::read_to_string(&name)?).ok().filter(Value::is_object);
        let json = value.map_or("None".into(), |value| as_json(value, name.starts_with("rules/")));
        writeln!(table, "Embedded {{ name: {name:?}, yaml: {yaml}, json: {json} }},")?;
    }
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("embedded.rs"), table + "]")?)
}

/// The source of a `Json`. A pack loses its tests.
fn as_json(mut file: Value, is_pack: bool) -> String {
    let (mut extractors, mut links) = (String::new(), String::new());
    if is_pack {
        take(&mut file, "tests");
        spell_out_flags(&mut file, false);
        [extractors, links] = ["extractors", "links"].map(|key| each(&take(&mut file, key)).iter().map(stub).collect());
    }
    format!("Some(Json {{ rest: {:?}, extractors: &[{extractors}], links: &[{links}] }})", file.to_string())
}

fn take(map: &mut Value, key: &str) -> Value {
    map.as_object_mut().and_then(|map| map.shift_remove(key)).unwrap_or_default()
}

/// A list, or the one item that stands for it.
fn each(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        one => std::slice::from_ref(one),
    }
}

/// The source of a `Stub`. A test holds it to what the item itself says.
fn stub(item: &Value) -> String {
    let texts = |key: &str| each(&item[key]).iter().filter_map(Value::as_str).collect::<Vec<_>>();
    let (id, replaces, after) = (item["id"].as_str().unwrap_or(""), texts("replaces"), texts("after"));
    let emitted = each(&item["emit"]).iter().filter_map(Value::as_object);
    let emitted = emitted.filter_map(|emit| emit.keys().map(String::as_str).find(|key| !CONTROL_KEYS.contains(key)));
    let amends = item["drop"] == true || !item["set"].is_null() || !item["fill"].is_null();
    let others = [&item["compose"]["into"], &item["replay"]["into"]].into_iter().chain(amends.then(|| &item["from"]));
    let writes: Vec<&str> = emitted.chain(others.filter_map(Value::as_str)).collect();
    let json = item.to_string();
    format!("Stub {{ id: {id:?}, replaces: &{replaces:?}, after: &{after:?}, writes: &{writes:?}, json: {json:?} }},\n")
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
