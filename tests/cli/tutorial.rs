//! The manual's examples: the tutorial is played from top to bottom, and the reference pages' packs and heuristics load.
//! After them come the slips that a reader of the tutorial is likely to make.

use std::fs;

use crate::support::{Repo, checkout};

/// A fenced block, with the last line of text above it.
struct Block {
    caption: String,
    language: String,
    text: String,
}

fn page(name: &str) -> String {
    fs::read_to_string(checkout().join("docs").join(name)).unwrap().replace("\r\n", "\n")
}

fn blocks(name: &str) -> Vec<Block> {
    let page = page(name);
    let parts: Vec<&str> = page.split("\n```").collect();
    let block = |pair: &[&str]| {
        let (language, text) = pair[1].split_once('\n').unwrap();
        let caption = pair[0].trim_end().lines().last().unwrap_or("");
        Block { caption: caption.into(), language: language.into(), text: format!("{text}\n") }
    };
    parts.chunks(2).filter(|pair| pair.len() == 2).map(block).collect()
}

/// What a shell shows for a `console` block's commands, prompts included.
#[cfg(unix)]
fn transcript(repo: &Repo, block: &Block) -> String {
    use std::path::Path;
    use std::process::Command;

    let binaries = Path::new(env!("CARGO_BIN_EXE_stackproof")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let run = |line: &str| {
        let mut shell = Command::new("sh");
        shell.current_dir(repo.path()).args(["-c", &format!("exec 2>&1; {line}")]).env_clear().env("PATH", &path);
        shell.envs(["GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME"].map(|name| (name, "Reader")));
        shell.envs([("EMAIL", "reader@example.com"), ("GIT_CONFIG_NOSYSTEM", "1")]);
        format!("$ {line}\n{}", crate::support::Run::of(&mut shell).exits(0).stdout)
    };
    block.text.lines().filter_map(|line| line.strip_prefix("$ ")).map(run).collect()
}

#[cfg(unix)]
#[test]
fn the_tutorial_shows_what_its_commands_print() {
    let (repo, blocks) = (Repo::new(&[]), blocks("tutorial.md"));
    assert!(blocks.iter().any(|block| block.text.contains("$ stackproof rules diff")));
    for block in &blocks {
        if block.language == "console" {
            assert_eq!(transcript(&repo, block), block.text);
        } else {
            let name = block.caption.strip_prefix('`').and_then(|name| name.strip_suffix('`'));
            repo.write(name.expect("a file's name stands above it"), &block.text);
        }
    }
}

#[test]
fn every_pack_in_the_reference_loads() {
    for name in ["heuristics.md", "packs.md", "extractors.md", "code.md", "links.md", "run.md", "policies.md"] {
        let packs: Vec<Block> = blocks(name).into_iter().filter(|block| block.language == "yaml").collect();
        assert!(!packs.is_empty(), "{name} has no example");
        for pack in packs {
            let run = Repo::new(&[("example.yaml", &pack.text)]).run(&["rules", "test", "example.yaml"]);
            assert_eq!(run.code, Some(0), "{name}:\n{}\n{run}", pack.text);
        }
    }
}

#[test]
fn every_heuristic_in_the_reference_loads() {
    let page = page("heuristics.md");
    let shown = page.lines().filter_map(|line| line.strip_prefix("    "));
    // The first cells of the tables of prefixes and functions, where `x` is a value or an expression.
    let cells = page.lines().filter_map(|line| line.strip_prefix("| `")?.split(" | ").next());
    let listed = cells.flat_map(|cell| cell.split('`').step_by(2)).filter(|text| text.contains([':', '(']));
    let complete = |text: &str| text.replace("(x)", "(npm:x)") + if text.ends_with(':') { "x" } else { "" };
    let heuristics: Vec<String> = shown.chain(listed).map(complete).collect();
    assert!(heuristics.len() > 30, "{heuristics:?}");
    let pack =
        serde_json::json!({"rules": [{"id": "docs/all", "field": "docs", "value": "all", "signals": heuristics}]});
    Repo::new(&[("all.yaml", &format!("{pack:#}"))]).run(&["rules", "list", "--rules", "all.yaml"]).exits(0);
}

#[test]
fn the_command_reference_names_every_flag() {
    let (page, repo) = (page("commands.md"), Repo::new(&[]));
    for command in ["scan", "facts", "query", "explain", "check", "diff", "rules test", "rules diff", "rules list"] {
        let help = repo.run(&command.split(' ').chain(["--help"]).collect::<Vec<_>>()).exits(0).stdout;
        for flag in help.lines().filter_map(|line| line.split_whitespace().next()).filter(|word| word.starts_with("--"))
        {
            assert!(page.contains(&format!("`{flag}")), "docs/commands.md lacks {flag} of {command}");
        }
    }
}

#[test]
fn a_slip_in_the_tutorial_that_makes_a_test_miss_is_explained() {
    let slips = [
        ("manifest", "**/acme.toml", "acme.toml", "`acme.toml` misses mail/acme.toml; write `**/acme.toml`"),
        ("manifest", "**/acme.toml", "**/acme.tml", "no file fits `**/acme.tml`"),
        ("manifest", "$.needs", "$.need", "mail/acme.toml was read, but the reader matched nothing"),
        ("router", "name: answer", "name: anwser", "app.js was read, but the reader matched nothing"),
        ("router", "package:@acme/web", "package:acme/web", "app.js lies in a unit where its `when` does not hold"),
        ("router", "[source]", "[test]", "app.js has the role `source`"),
    ];
    let blocks = blocks("tutorial.md");
    for (name, right, wrong, reason) in slips {
        let caption = format!("`.stackproof/rules/{name}.yaml`");
        let pack = blocks.iter().find(|block| block.caption == caption).unwrap().text.replace(right, wrong);
        let repo = Repo::new(&[("slip.yaml", &pack)]);
        repo.run(&["rules", "test", "slip.yaml"]).exits(1).prints(reason);
        repo.run(&["rules", "check", "slip.yaml"]).exits(1).complains(reason);
    }
}

#[test]
fn a_filter_that_picks_no_test_does_not_pass() {
    Repo::new(&[]).run(&["rules", "test", "--only", "no such test"]).exits(2).complains("no test has `no such test`");
}

#[test]
fn a_layer_is_the_same_side_however_its_folder_is_written() {
    let pack = blocks("tutorial.md").into_iter().find(|block| block.language == "yaml").unwrap().text;
    let names = ["rules/bus.yaml", "team-rules/bus.yaml", "app/.stackproof/rules/bus.yaml"];
    let repo = Repo::new(&names.map(|name| (name, pack.as_str())));
    repo.write("app/compose.yaml", "services: {}");
    for side in ["rules/", "team-rules/", "app"] {
        repo.run(&["rules", "diff", "rules", side]).exits(0).prints("No change in the rules.");
    }
}

#[test]
fn one_of_a_repositorys_packs_sees_the_others() {
    let repo = Repo::new(&[
        (".stackproof/rules/prefix.yaml", "prefixes: {acme: {fact: package}}"),
        (
            ".stackproof/rules/bus.yaml",
            "rules: [{id: acme/bus, field: stack.messaging, value: bus, signals: 'acme:bus'}]",
        ),
    ]);
    repo.run(&["rules", "check", ".stackproof/rules/bus.yaml"]).exits(0).prints("1 pack checked, no mistakes");
}
