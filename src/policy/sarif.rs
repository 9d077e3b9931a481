//! The result of `check` as SARIF 2.1.0.

use serde_json::{Value, json};

use super::{Check, Checked, IdleWaiver, Violation};
use crate::error::Error;
use crate::text::paths;

pub fn log(runs: Vec<Value>) -> String {
    format!(
        "{:#}\n",
        json!({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": runs})
    )
}

/// Where several repositories share a log, each run names its `folder`.
pub fn run(check: &Check, folder: Option<&str>) -> Value {
    let waived = check.waived.iter().map(|one| {
        let mut result = result(&one.violation);
        result["suppressions"] = json!([{"kind": "external", "justification": one.why}]);
        result
    });
    let unread = check.warnings.iter().map(|one| note(&format!("{}: {}", one.file, one.message), "warning"));
    let notes: Vec<Value> =
        unread.chain(check.idle_waivers.iter().map(IdleWaiver::sentence).map(|text| note(&text, "warning"))).collect();
    let mut run = frame(&check.policies, true, notes, folder);
    run["results"] = check.violations.iter().map(result).chain(waived).collect();
    run
}

/// It has no `results`, which tells a reader that nothing was checked.
pub fn failed_run(error: &Error, folder: &str) -> Value {
    frame(&[], false, vec![note(&error.to_string(), "error")], Some(folder))
}

fn frame(policies: &[Checked], has_run: bool, notes: Vec<Value>, folder: Option<&str>) -> Value {
    let rule = |policy: &Checked| json!({"id": policy.id, "shortDescription": {"text": policy.message}, "defaultConfiguration": {"level": policy.severity}});
    let mut run = json!({
        "tool": {"driver": {"name": "stackproof", "version": env!("CARGO_PKG_VERSION"), "rules": Value::from_iter(policies.iter().map(rule))}},
        "invocations": [{"executionSuccessful": has_run, "toolExecutionNotifications": notes}],
    });
    folder.into_iter().for_each(|folder| {
        run["automationDetails"] = json!({"id": format!("stackproof/{}/", folder.trim_end_matches('/'))})
    });
    run
}

fn result(violation: &Violation) -> Value {
    // Code scanning refuses a result without a place.
    let mut place =
        json!({"artifactLocation": {"uri": paths::as_url(violation.file.as_ref().unwrap_or(&violation.unit))}});
    violation.line.into_iter().for_each(|line| place["region"] = json!({"startLine": line}));
    json!({
        "ruleId": violation.policy,
        "level": violation.severity,
        "message": message(&format!("{} ({})", violation.message.trim(), violation.finding())),
        "locations": [{"physicalLocation": place}],
    })
}

fn note(text: &str, level: &str) -> Value {
    json!({"level": level, "message": message(text)})
}

/// Brackets would make a link, and braces a placeholder.
fn message(text: &str) -> Value {
    json!({"text": text.replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}")})
}
