//! Large inputs lose nothing, and a careless pack is cut short by name. Steps are counted, so none of this is timed.

use crate::support::{Repo, column};

const PACK: &str = ".stackproof/rules/team.yaml";
const EXPRESS: &str = "const express = require('express');\nconst app = express();\n";

/// The template `count` times, with `§` as the number and `¶` as the next.
fn repeat(template: &str, count: usize) -> String {
    (0..count)
        .map(|number| template.replace('§', &number.to_string()).replace('¶', &(number + 1).to_string()))
        .collect()
}

/// The routes of a scan that gives no warning.
#[track_caller]
fn routes(files: &[(&str, &str)]) -> Vec<String> {
    let run = Repo::new(files).run(&["facts", "--kind", "route", "--format", "json"]).exits(0);
    assert_eq!(run.stderr, "");
    column(&run.json()["facts"], "value").into_iter().map(String::from).collect()
}

#[test]
fn a_router_keeps_every_prefix() {
    let source =
        format!("{EXPRESS}const r = express.Router();\nr.get('/x', h);\n{}", repeat("app.use('/l§', r);\n", 5000));
    assert_eq!(routes(&[("a.js", &source)]).len(), 5000);
}

#[test]
fn a_long_chain_of_calls_keeps_its_prefix() {
    let chain = repeat("        .route(\"/r§\", get(h))\n", 600);
    let source = format!(
        "use axum::Router;\nfn api() -> Router {{\n    Router::new()\n{chain}}}\nfn main() {{ Router::new().nest(\"/api\", api()); }}\n"
    );
    let found = routes(&[("src/main.rs", &source)]);
    assert_eq!(found.iter().filter(|route| route.starts_with("/api/r")).count(), 600);
}

#[test]
fn a_large_controller_keeps_every_handler() {
    let methods = repeat("  @GetMapping(\"/r§\")\n  public String h§() { return \"\"; }\n", 2000);
    let source =
        format!("import org.springframework.web.bind.annotation.*;\n@RestController\nclass C {{\n{methods}}}\n");
    assert_eq!(routes(&[("src/main/java/C.java", &source)]).len(), 2000);
}

#[test]
fn a_controller_inherits_from_any_depth() {
    let classes = repeat("abstract class B¶ extends B§ {}\n", 9);
    let source = format!(
        "import org.springframework.web.bind.annotation.*;\n@RequestMapping(\"/base\")\nabstract class B0 {{ @GetMapping(\"/a\") void a() {{}} }}\n\
         {classes}@RestController\nclass C extends B9 {{}}\n"
    );
    assert_eq!(routes(&[("src/main/java/C.java", &source)]), ["/base/a"]);
}

#[test]
fn a_constant_is_found_through_any_number_of_others() {
    let source = format!("{EXPRESS}const P0 = '/a';\n{}app.get(P30, h);\n", repeat("const P¶ = P§ + '/b';\n", 30));
    assert_eq!(routes(&[("a.js", &source)]), [format!("/a{}", "/b".repeat(30))]);
}

#[test]
fn mounts_that_multiply_are_a_warning_and_other_routes_stay() {
    let levels = repeat("const r¶ = express.Router();\nr§.use('/a', r¶);\nr§.use('/b', r¶);\n", 40);
    let source = format!("{EXPRESS}const r0 = app;\n{levels}r40.get('/deep', h);\napp.get('/plain', h);\n");
    let run = Repo::new(&[("a.js", &source)]).run(&["facts", "--kind", "route"]);
    run.exits(0).prints("/plain").complains("routes/compose left out paths");
}

#[test]
fn packages_of_one_group_share_their_imports() {
    let dependencies = repeat("<dependency><groupId>com.acme</groupId><artifactId>lib§</artifactId></dependency>", 50);
    let repo = Repo::new(&[("pom.xml", &format!("<project><dependencies>{dependencies}</dependencies></project>"))]);
    (0..40)
        .for_each(|number| repo.write(&format!("src/main/java/A{number}.java"), repeat("import com.acme.a.T§;\n", 20)));
    assert_eq!(column(&repo.json(&["facts", "--kind", "use"])["facts"], "value").len(), 50);
}

#[test]
fn a_careless_item_is_cut_short_by_name_and_the_fleet_goes_on() {
    let keeps_the_file =
        "syntax: {kind: identifier, as: A, inside: {kind: program, as: ALL}}, emit: {seen: '{A}', all: '{ALL}'}";
    let reads_to_the_end = r"regex: '(?s)function (?<name>\w+)(?:.*@deprecated)?', emit: {seen: '{name}'}";
    let filters_to_the_end =
        r#"regex: '(?s).+', emit: {seen: "{match|replace:'(?s)function(?:.*@deprecated)?','f'|match:'^f'|first}"}"#;
    for (reader, functions) in [(keeps_the_file, 1000), (reads_to_the_end, 8000), (filters_to_the_end, 8000)] {
        let pack = format!(
            "extractors: [{{id: team/names, languages: [javascript], {reader}}}]\n\
             rules: [{{id: team/any, field: stack.libraries, value: any, signals: ['seen:*']}}]"
        );
        let fleet = Repo::new(&[
            (&format!("a/{PACK}"), &pack),
            ("b/app.py", "import flask\n"),
            ("b/requirements.txt", "flask\n"),
        ]);
        let source = format!("{EXPRESS}{}", repeat("function f§(a) { return g(a); }\n", functions));
        (0..4).for_each(|number| fleet.write(&format!("a/{number}.js"), &source));
        let scan = |threads| fleet.run(&["scan", "a", "b", "--threads", threads]).exits(0);
        let run = scan("1").prints("express").prints("flask");
        let run =
            run.complains(&format!("a/0.js: team/names of {PACK} was cut short")).complains("also in 3 other files");
        assert_eq!(run.stdout, scan("4").stdout);
    }
}

#[test]
fn each_fixed_limit_is_a_warning_that_names_the_item() {
    let extractor = |body: &str| format!("extractors: [{{id: team/x, files: [a.json], {body}}}]");
    let endless = "links: [{id: team/x, from: seen, emit: {seen: '{value}'}, set: {n: '{n|or:value}+'}, repeat: true}]";
    let long = format!("{{\"a\": \"{}\", \"b\": \"{}\"}}", "a ".repeat(5000), "b".repeat(70_000));
    let packs = [
        (extractor("select: $.a, emit: {seen: \"{value|split:' '}\"}"), "left out values"),
        (extractor("select: $.b, emit: {seen: '{value}'}"), "left out a value that is longer than 64 KB"),
        (
            extractor(&format!("select: $.a, emit: {{seen: \"{{value|replace:'a','{}'}}\"}}", "x".repeat(300))),
            "left out a value that a filter",
        ),
        (format!("extractors: [{{id: team/y, files: [a.json], emit: {{seen: a}}}}]\n{endless}"), "was cut short"),
    ];
    for (pack, warning) in packs {
        let run = Repo::new(&[(PACK, &pack), ("a.json", &long)]).run(&["facts", "--kind", "seen"]);
        run.exits(0).complains(&format!("team/x of {PACK} {warning}"));
    }
}

#[test]
fn a_thousand_services_that_run_the_same_tools_keep_their_commands_and_edges() {
    let manifest = r#"{"scripts": {"start": "node a.js", "test": "jest"}, "devDependencies": {"jest": "29"}}"#;
    let compose =
        format!("services:\n{}", repeat("  s§: {build: ./s§, environment: {NEXT_URL: 'http://s¶:80'}}\n", 1000));
    let repo = Repo::new(&[("compose.yaml", &compose)]);
    for number in 0..1000 {
        repo.write(&format!("s{number}/package.json"), manifest);
        repo.write(&format!("s{number}/a.js"), "fetch(process.env.NEXT_URL);\n");
    }
    let run = repo.run(&["scan", "--report", "run"]).exits(0).prints("s999");
    assert_eq!(run.stderr, "");
    assert_eq!(column(&repo.json(&["scan", "--report", "map"])["edges"], "to").len(), 999);
}
