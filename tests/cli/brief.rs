//! `--report brief`.

use crate::support::Repo;

fn workspace() -> Repo {
    let repo = Repo::new(&[("package.json", r#"{"name": "shop", "workspaces": ["apps/*"]}"#), ("pnpm-lock.yaml", "")]);
    for number in 0..40 {
        let framework = ["express", "fastify"][number % 2];
        let manifest =
            serde_json::json!({"scripts": {"start": "node a.js"}, "dependencies": {framework: "4.0.0", "pg": "8.0.0"}});
        repo.write(&format!("apps/größe-{number}/package.json"), manifest.to_string());
        repo.write(&format!("apps/größe-{number}/a.js"), format!("require('{framework}')\nrequire('pg')\n"));
    }
    repo
}

#[test]
fn every_format_keeps_to_the_budget_and_says_what_is_left_out() {
    let repo = workspace();
    for (budget, format) in [(512, "text"), (512, "json"), (1500, "markdown"), (3000, "json")] {
        let run =
            repo.run(&["scan", "--report", "brief", "--format", format, "--budget", &budget.to_string()]).exits(0);
        assert!((budget / 2..=budget).contains(&run.stdout.len()), "{run}");
        run.prints("40 applications").prints(if format == "json" {
            r#""report":"inventory""#
        } else {
            "--report NAME"
        });
    }
    repo.run(&["scan", "--report", "brief", "--budget", "100"]).exits(2).complains("at least 512");
    repo.run(&["scan", "--budget", "1000"]).exits(2).complains("--report brief");
}

#[test]
fn what_units_share_is_said_once() {
    let brief = workspace().run(&["scan", "--report", "brief"]).exits(0).prints("express 4.0.0 (20 units)").stdout;
    assert_eq!(brief.matches("`pnpm install`").count(), 1, "{brief}");
}

#[test]
fn any_path_gives_the_brief_for_the_code_there() {
    let run = workspace().run(&["scan", "--report", "brief", "--unit", "apps/größe-1/a.js"]);
    run.exits(0).prints("fastify").prints("pnpm install").never_prints("express");
}
