//! The tables in `data/`: everything tunable that is not a rule.

pub mod code;
pub mod confidence;
pub mod databases;
pub mod layout;
pub mod lifecycle;
pub mod messages;

use std::sync::OnceLock;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::home::yaml;
use crate::home::{Home, SourceFile};
use crate::text::language;
use crate::text::nouns::Nouns;
use crate::text::secrets::Secrets;
use crate::text::secrets::excerpt::Excerpts;

pub struct Data {
    /// Read when a scan first parses source code.
    code: Vec<Table<code::Code>>,
    pub confidence: confidence::Confidence,
    pub databases: databases::Databases,
    pub excerpts: Excerpts,
    pub languages: IndexMap<String, language::Language>,
    /// Neither the languages nor their forms of code differ from those in the binary.
    pub has_embedded_languages: bool,
    pub layout: layout::Layout,
    lifecycles: Table<lifecycle::Lifecycles>,
    pub messages: messages::Messages,
    pub nouns: Nouns,
    pub secrets: Secrets,
}

impl Data {
    pub fn load(home: &Home) -> Result<Data> {
        let mut languages = IndexMap::new();
        let files: Vec<_> = home.files("data/languages")?.into_iter().map(SourceFile::or_embedded).collect();
        for file in &files {
            languages.extend(parse::<IndexMap<String, language::Language>>(file)?);
        }
        let code = home.filled_in("data/code/")?;
        let has_embedded_languages = files.len() == Home::default().files("data/languages")?.len()
            && files.iter().chain(&code).all(SourceFile::is_embedded);
        let mut messages: messages::Messages = parse(&home.data("messages.yaml")?)?;
        if !home.data("messages.yaml")?.is_embedded() {
            messages.fill_in(parse(&Home::default().data("messages.yaml")?)?);
        }
        Ok(Data {
            has_embedded_languages,
            code: code.into_iter().map(Table::new).collect::<Result<_>>()?,
            confidence: parse(&home.data("confidence.yaml")?)?,
            databases: parse(&home.data("databases.yaml")?)?,
            excerpts: parse(&home.data("excerpts.yaml")?)?,
            languages,
            layout: parse(&home.data("layout.yaml")?)?,
            lifecycles: Table::new(home.data("lifecycle.yaml")?)?,
            messages,
            nouns: parse(&home.data("nouns.yaml")?)?,
            secrets: parse(&home.data("secrets.yaml")?)?,
        })
    }

    pub fn lifecycles(&self) -> &lifecycle::Lifecycles {
        self.lifecycles.get()
    }

    pub fn forms(&self, language: &str) -> Option<&code::Forms> {
        let mut tables = self.code.iter().filter(|table| table.file.text.contains(language)).flat_map(Table::get);
        tables.find(|(names, _)| names.split(' ').any(|name| name == language)).map(|(_, forms)| forms)
    }
}

/// A table that few scans need. An embedded one is known to be sound, so it is parsed on first use.
struct Table<T> {
    file: SourceFile,
    parsed: OnceLock<T>,
}

impl<T: DeserializeOwned> Table<T> {
    fn new(file: SourceFile) -> Result<Table<T>> {
        let parsed = if file.is_embedded() { OnceLock::new() } else { OnceLock::from(parse::<T>(&file)?) };
        Ok(Table { file, parsed })
    }

    fn get(&self) -> &T {
        self.parsed.get_or_init(|| parse(&self.file).expect("the built-in table is valid"))
    }
}

fn parse<T: DeserializeOwned>(file: &SourceFile) -> Result<T> {
    let quick = file.as_json().and_then(|json| serde_json::from_str(json.rest).ok());
    quick.map_or_else(|| yaml::parse(file).map_err(|problem| Error::mistakes(vec![*problem])), Ok)
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use super::*;

    fn check<T: DeserializeOwned + Debug>(file: &SourceFile) {
        let from_json: T = serde_json::from_str(file.as_json().unwrap().rest)
            .unwrap_or_else(|error| panic!("{} would load slowly; quote the value: {error}", file.name));
        assert_eq!(format!("{from_json:?}"), format!("{:?}", yaml::parse::<T>(file).ok().unwrap()), "{}", file.name);
    }

    #[test]
    fn embedded_json_says_what_the_yaml_says() {
        let home = Home::default();
        home.files("data/languages").unwrap().iter().for_each(check::<IndexMap<String, language::Language>>);
        home.files("data/code").unwrap().iter().for_each(check::<code::Code>);
        let table = |name| home.data(name).unwrap();
        check::<confidence::Confidence>(&table("confidence.yaml"));
        check::<databases::Databases>(&table("databases.yaml"));
        check::<Excerpts>(&table("excerpts.yaml"));
        check::<layout::Layout>(&table("layout.yaml"));
        check::<lifecycle::Lifecycles>(&table("lifecycle.yaml"));
        check::<messages::Messages>(&table("messages.yaml"));
        check::<Nouns>(&table("nouns.yaml"));
        check::<Secrets>(&table("secrets.yaml"));
    }
}
