//! What each key of the project report rests on, for `explain`.

use super::{
    DEPLOY_TARGET, DESCRIPTION, ORM, PACKAGE_MANAGER, Project, README, ROUTE_FILES, SCHEMA_FILES, STACK, TYPE_BY_CODE,
    TYPE_BY_PROSE, WEBHOOKS,
};
use crate::report::to_json;

pub const USE_CASES: &str = "use_cases";

pub struct Grounds {
    pub key: &'static str,
    /// The claims of these fields decide it.
    pub fields: &'static [&'static str],
    how: &'static str,
}

const FIRST: &str = "The first option that holds for the unit decides.";
const EACH: &str = "Each is a claim of the unit, or of one that it builds on.";

const KEYS: [Grounds; 13] = [
    Grounds { key: "stack", fields: &[STACK], how: FIRST },
    Grounds {
        key: "framework_version",
        fields: &[STACK],
        how: "It is the version of the framework: locked, else declared.",
    },
    Grounds {
        key: "language",
        fields: &[README],
        how: "It is that of --prompt if that is clear, else of the README, else English.",
    },
    Grounds { key: "deploy_target", fields: &[DEPLOY_TARGET], how: FIRST },
    Grounds { key: "orm", fields: &[ORM], how: FIRST },
    Grounds { key: "package_manager", fields: &[PACKAGE_MANAGER], how: FIRST },
    Grounds { key: "route_files", fields: &[ROUTE_FILES], how: EACH },
    Grounds { key: "schema_files", fields: &[SCHEMA_FILES], how: EACH },
    Grounds { key: "existing_webhook_paths", fields: &[WEBHOOKS], how: EACH },
    Grounds { key: USE_CASES, fields: &[], how: "A use case's confidence is the share of its heuristics that hold." },
    Grounds {
        key: "product_type_guess",
        fields: &[TYPE_BY_CODE, TYPE_BY_PROSE],
        how: "What the code shows beats what the README says.",
    },
    Grounds { key: "product_description", fields: &[DESCRIPTION], how: "It is the first sentence of prose." },
    Grounds {
        key: "greenfield",
        fields: &[ROUTE_FILES, SCHEMA_FILES, README],
        how: "It holds with no route file, no schema file and no README.",
    },
];

impl Grounds {
    pub fn of(key: &str) -> Option<&'static Grounds> {
        KEYS.iter().find(|grounds| grounds.key == key)
    }
}

impl Project {
    /// The unit that the report describes.
    pub fn unit(&self) -> &str {
        &self.details.unit
    }

    /// A key's value, and how it comes about.
    pub fn account_for(&self, grounds: &Grounds) -> String {
        const MAX_LISTED: usize = 4;
        let value = match &to_json(self)[grounds.key] {
            serde_json::Value::Array(items) if items.len() > MAX_LISTED => format!("a list of {}", items.len()),
            serde_json::Value::Object(_) => return grounds.how.into(),
            value => value.to_string(),
        };
        let outside = self.details.outside.get(grounds.key);
        let outside =
            outside.map(|names| format!(" The manifests show {}, which it has no value for.", names.join(" + ")));
        format!(
            "The project report on {} gives {} as {value}. {}{}",
            self.unit(),
            grounds.key,
            grounds.how,
            outside.unwrap_or_default()
        )
    }
}
