//! Bad input: a scanned file is skipped with a warning, a pack is refused, and the rest is still reported.

use std::path::Path;

use crate::support::{Repo, Run};

const PACK: &str = ".stackproof/rules/pack.yaml";

/// A repository whose sound part must survive the files beside it.
fn beside_flask(files: &[(&str, &str)]) -> Repo {
    Repo::new(&[&[("requirements.txt", "flask==3.0.0\n")], files].concat())
}

#[track_caller]
fn still_finds_flask(repo: &Repo, flags: &[&str]) -> Run {
    repo.run(&[&["facts", "--kind", "package"], flags].concat()).exits(0).prints("flask")
}

fn rule(signal: &str) -> String {
    format!("rules:\n  - {{id: t/rule, field: stack.frameworks, value: x, signals: ['{signal}']}}\n")
}

/// Each line holds nine copies of the line above.
fn alias_bomb() -> String {
    let line = |level: usize| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9));
    format!("a0: &a0 x\n{}", (1..12).map(line).collect::<String>())
}

#[test]
fn a_one_line_file_of_50_megabytes_is_skipped() {
    let huge = format!("[\"{}\"]", "x".repeat(50 << 20));
    let repo = beside_flask(&[("package.json", &huge), ("app.js", &huge)]);
    repo.run(&["scan", "--details"])
        .exits(0)
        .prints("flask")
        .complains("package.json: skipped: it is larger than 48 MB; raise --max-file-size")
        .complains("app.js: skipped: it is larger than 4 MB; raise --max-source-size");
}

#[test]
fn the_flag_that_a_warning_names_raises_the_limit() {
    let padded = format!("{{\"dependencies\": {{\"hono\": \"4\"}}}}{}", " ".repeat(1 << 20));
    let repo = beside_flask(&[("package.json", &padded)]);
    still_finds_flask(&repo, &["--max-file-size", "1"]).complains("--max-file-size").never_prints("hono");
    still_finds_flask(&repo, &["--max-file-size", "2"]).prints("hono");
}

#[test]
fn the_walk_stops_at_the_file_limit() {
    let repo = beside_flask(&[("a/one.txt", ""), ("b/package.json", r#"{"dependencies": {"hono": "4"}}"#)]);
    still_finds_flask(&repo, &["--max-files", "2"]).complains("stopped after 2 files").never_prints("hono");
}

#[test]
fn deep_nesting_is_a_warning_in_each_format() {
    let deep = |opener: &str| opener.repeat(100_000);
    let repo = beside_flask(&[
        ("package.json", &deep("[")),
        ("pubspec.yaml", &deep("- ")),
        ("Cargo.toml", &format!("a = {}", deep("["))),
        ("pom.xml", &deep("<a>")),
    ]);
    still_finds_flask(&repo, &[])
        .complains("package.json:1: not read as JSON")
        .complains("pubspec.yaml:1: not read as YAML")
        .complains("Cargo.toml:1: not read as TOML")
        .complains("pom.xml:1: not read as XML");
}

#[test]
fn files_that_expand_in_memory_are_warnings() {
    let prefixes: String = (0..1000).map(|number| format!(" xmlns:p{number}='u'")).collect();
    let repo = beside_flask(&[
        ("pubspec.yaml", &alias_bomb()),
        ("Cargo.toml", &format!("a = [{}]", "{},".repeat(400_000))),
        ("pom.xml", &format!("<project{prefixes}/>")),
        ("app.csproj", "<!DOCTYPE a [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><Project>&b;</Project>"),
    ]);
    still_finds_flask(&repo, &[])
        .complains("not read as YAML: it holds, or its aliases expand to, too many values")
        .complains("Cargo.toml:1: not read as TOML: it holds")
        .complains("pom.xml:1: not read as XML: it declares more than 128 namespace prefixes")
        .complains("app.csproj:1: not read as XML");
}

#[test]
fn source_code_is_read_up_to_where_it_passes_the_parse_budget() {
    let pack = "extractors:\n  - {id: t/calls, languages: [javascript, python, ruby, kotlin], \
                syntax: {pattern: 'mark($A)'}, emit: {marked: '{A}'}}\n";
    let junk = ["(", "{", "<a", "`${", "'", "\n", "=>", "/", "x ", "]"];
    let random = std::iter::successors(Some(1_u64), |last| Some(last * 48_271 % 0x7fff_ffff));
    let junk: String = random.take(200_000).map(|number| junk[number as usize % junk.len()]).collect();
    let indents: String = (0..600).map(|depth| format!("{}if 'a':\n", " ".repeat(depth))).collect();
    let troubles = [
        ("junk.js", junk),
        ("deep.js", "f(\n".repeat(5000) + &")\n".repeat(5000)),
        ("indents.py", indents + &"#\n".repeat(5000)),
        ("heredoc.rb", format!("a = <<{0}\ntext\n{0}\n", "A".repeat(300))),
        ("strings.kt", "\"${\n".repeat(600)),
    ];
    for (name, trouble) in troubles {
        let repo = Repo::new(&[(PACK, pack), (name, &format!("mark(before);\n\n{trouble}"))]);
        repo.run(&["facts", "--kind", "marked"]).exits(0).prints("before").complains("parsing ran past its budget");
    }
}

#[test]
fn an_include_cycle_ends() {
    let repo = Repo::new(&[("requirements.txt", "-r base.in\nflask\n"), ("base.in", "-r requirements.txt\nredis\n")]);
    still_finds_flask(&repo, &[]).prints("redis");
}

#[test]
fn an_include_never_leaves_the_root() {
    let outer = Repo::new(&[("outside.txt", "django\n")]);
    let absolute = outer.path().join("outside.txt");
    outer.write("repo/requirements.txt", format!("-r ../outside.txt\n-r {}\nflask\n", absolute.display()));
    still_finds_flask(&outer, &["repo"]).never_prints("django");
}

#[test]
fn a_pack_past_a_limit_is_refused() {
    let regexes: Vec<String> = (0..100).map(|number| format!("'(a{{200}}){{200}}{number}'")).collect();
    let extractor = |reader: &str| format!("extractors:\n  - {{id: t/x, files: [a], {reader}, emit: {{seen: x}}}}\n");
    let packs = [
        (format!("#{}", " ".repeat(5 << 20)), "larger than 4 MB"),
        (alias_bomb(), "too many values"),
        (
            format!("rules: [{}]", "{id: a, field: a, value: a, signals: 'file:a'}, ".repeat(2001)),
            "more than 2000 items",
        ),
        (rule(&format!("{}file:a{}", "(".repeat(10_000), ")".repeat(10_000))), "nested more than 64 deep"),
        (rule(&format!("{}file:a", "not ".repeat(10_000))), "nested more than 64 deep"),
        (rule(&format!("{}file:a{}", "count(".repeat(40), ")".repeat(40))), "`count` is nested more than 4 deep"),
        (rule(&vec!["file:a"; 10_000].join(" or ")), "longer than"),
        (extractor("regex: '((a{1000}){1000}){1000}'"), "too large together"),
        (extractor(&format!("regex: [{}]", regexes.join(", "))), "too large together"),
        (extractor(&format!("syntax: {}{{kind: a}}{}", "{has: ".repeat(1000), "}".repeat(1000))), "not valid YAML"),
    ];
    for (pack, complaint) in packs {
        let repo = beside_flask(&[(PACK, &pack)]);
        repo.run(&["scan"]).exits(2).complains("pack.yaml").complains(complaint);
        still_finds_flask(&repo, &["--no-project-rules"]);
    }
}

#[test]
fn a_pack_that_multiplies_work_is_cut_short() {
    let level = |n| format!("{{every: true, as: A{n}, has: {{every: true, as: B{n}, inside: ");
    let nested = (0..12).map(level).collect::<String>() + "{kind: program}" + &"}}".repeat(12);
    let readers = [
        r#"regex: '(?s).+', let: {a: "{match|match:'.'}"}, emit: {seen: "{match|match:'.'}{match}"}"#.to_owned(),
        format!("syntax: {{kind: number, inside: {nested}}}, emit: {{seen: x}}"),
    ];
    for reader in readers {
        let pack = format!("extractors: [{{id: t/x, files: [a.js], {reader}}}]");
        let repo = beside_flask(&[(PACK, &pack), ("a.js", &"f(g(1, 2), 3);\n".repeat(300))]);
        repo.run(&["query", "seen:* or package:flask"])
            .exits(0)
            .complains("a.js: t/x of .stackproof/rules/pack.yaml was cut short");
    }
}

#[test]
fn diagnostics_print_no_secret() {
    const SECRET: &str = "Zq7wX3kPv9Lm2Rt8";
    let repo = beside_flask(&[
        ("pack.yaml", &format!("# token: {SECRET}\npassword: {SECRET}\nurl: postgres://app:{SECRET}@db/app\n")),
        ("typed.yaml", &format!("format: sk_live_{SECRET}\n")),
        (".env", &format!("ANYTHING={SECRET}\n")),
        ("cases.json", &format!("{{\"api_key\": \"{SECRET}\" \"use_cases\": {{}}}}")),
        ("package.json", &format!("{{\"password\": \"{SECRET}\" \"name\": {SECRET}}}")),
        ("pom.xml", &format!("<a><password>{SECRET}</{SECRET}></a>")),
    ]);
    repo.run(&["scan", "--rules", "pack.yaml"]).exits(2).complains("pack.yaml:2:1").never_prints(SECRET);
    for flags in [["--rules", "typed.yaml"], ["--rules", ".env"], ["--use-cases", "cases.json"]] {
        repo.run(&[&["scan", "--report", "project"], &flags[..]].concat()).exits(2).never_prints(SECRET);
    }
    still_finds_flask(&repo, &[]).complains("package.json:1").complains("pom.xml:1").never_prints(SECRET);
}

#[test]
fn pasted_text_is_read_or_its_fault_is_named() {
    let repo = Repo::new(&[
        ("compose.yaml", "services:\n  db:\n    image:\u{a0}postgres\n"),
        ("fenced.yaml", &format!("```yaml\n{}```\n", rule("file:a"))),
        ("spaced.yaml", "rules:\n  - id: t/rule\n    field:\u{a0}a.b\n    value: x\n"),
    ]);
    repo.run(&["facts", "--kind", "image"]).exits(0).prints("postgres");
    repo.run(&["scan", "--rules", "fenced.yaml"]).exits(2).complains("Markdown fence");
    repo.run(&["scan", "--rules", "spaced.yaml"]).exits(2).complains("no-break space");
}

#[test]
fn a_scan_writes_nothing() {
    let state = |root: &Path| {
        let entries = walkdir::WalkDir::new(root).sort_by_file_name().into_iter().map(Result::unwrap);
        entries.map(|entry| (entry.metadata().unwrap().modified().unwrap(), entry.into_path())).collect::<Vec<_>>()
    };
    let repo = beside_flask(&[("app.py", "import flask\n"), ("package.json", "{"), (PACK, &rule("file:app.py"))]);
    let before = state(repo.path());
    for report in ["inventory", "project", "databases", "proposal"] {
        repo.run(&["scan", "--report", report]).exits(0);
    }
    assert_eq!(state(repo.path()), before);
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn make_pipe(path: &Path) {
        assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
    }

    #[test]
    fn a_pipe_is_never_opened() {
        let repo = beside_flask(&[(".stackproof/rules/README", "")]);
        ["package.json", ".gitignore"].iter().for_each(|name| make_pipe(&repo.path().join(name)));
        still_finds_flask(&repo, &[]).complains("package.json: skipped: it is not a regular file");
        make_pipe(&repo.path().join(PACK));
        repo.run(&["scan"]).exits(2).complains("not a regular file");
    }

    #[test]
    fn an_unreadable_file_or_folder_is_a_warning() {
        let repo = beside_flask(&[("package.json", "{}"), ("closed/go.mod", "")]);
        let set_mode = |mode| {
            for name in ["package.json", "closed"] {
                fs::set_permissions(repo.path().join(name), fs::Permissions::from_mode(mode)).unwrap();
            }
        };
        set_mode(0);
        // Root can read anything.
        let is_closed = fs::read(repo.path().join("package.json")).is_err();
        let run = still_finds_flask(&repo, &[]);
        set_mode(0o700);
        if is_closed {
            run.complains("package.json: cannot read it: permission denied")
                .complains("closed: cannot list this folder");
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_name_that_is_not_utf8_is_still_read() {
        use std::os::unix::ffi::OsStrExt;
        let repo = Repo::new(&[]);
        let folder = repo.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("requirements.txt"), "flask\n").unwrap();
        still_finds_flask(&repo, &["--format", "json"]).prints("caf\u{fffd}/requirements.txt").json();
    }

    #[test]
    fn links_lead_neither_out_of_the_root_nor_round_a_loop() {
        let outer = Repo::new(&[
            ("outside/requirements.txt", "django\n"),
            ("outside/pack.yaml", &rule("file:*")),
            ("repo/requirements.txt", "-r folder/requirements.txt\nflask\n"),
            ("repo/.stackproof/rules/README", ""),
        ]);
        let link = |name: &str, target: &str| symlink(target, outer.path().join("repo").join(name)).unwrap();
        link("requirements-dev.txt", "../outside/requirements.txt");
        link("folder", "../outside");
        link("loop", ".");
        link("go.mod", "go.mod");
        link("package.json", "gone.json");
        still_finds_flask(&outer, &["repo"]).never_prints("django").never_prints("loop/");
        link(PACK, "../../../outside/pack.yaml");
        outer.run(&["scan", "repo"]).exits(2).complains("leads out of the repository");
    }
}
