//! A planted secret appears nowhere, even under a pack that repeats all that it reads.

use clap::ValueEnum;
use proptest::prelude::*;

use super::{BUILT_IN, check, repository};
use crate::cases::all_facts;
use crate::report::{Options, OutputFormat, ReportKind};

const REPEATS_EVERYTHING: &str = r"
extractors:
  - {id: t/lines, files: ['**'], regex: '.+', within: raw, emit: {said: '{match}'}}
  - {id: t/words, files: ['**'], regex: '\w+', within: raw, emit: {said: '{match}'}}
  - {id: t/whole, files: ['**'], regex: '(?s).+', within: raw, emit: {said: '{match}'}}
  - {id: t/values, files: ['**/*.{json,yaml,toml,xml}'], select: '$..*', emit: [{said: '{value}'}, {said: '{key}'}]}
  - {id: t/strings, languages: [javascript, python], syntax: {kind: string}, emit: {said: '{match|text}'}}
  - {id: t/prose, files: ['*.md'], prose: true, emit: {said: '{text}'}}
rules:
  - {id: t/said, field: stack.frameworks, value: '{value}', signals: ['used(said:*)']}
";

/// `§` stands for the secret.
const PLANTED: [(&str, &str); 16] = [
    (
        ".env",
        "ANYTHING=§\nexport QUOTED=\"a §\" # §\n# OLD=§\nDATABASE_URL=postgres://app:§@db/app\nSEVERAL=\"a\n§==\n§=\"\n",
    ),
    (
        ".npmrc",
        "@acme:registry=https://ci:§@npm.acme.test/\n//npm.acme.test/:_authToken=§\n@b:registry=https://npm.fury.io/§/b/\n",
    ),
    (
        "package.json",
        r#"{"dependencies": {"pg": "8", "kit": "git+https://§@git.acme.test/kit"},
            "scripts": {"ship": "API_KEY=§ vercel --token §"}, "config": {"password": "a\"§"}}"#,
    ),
    (
        "compose.yaml",
        "services:\n  db:\n    image: postgres\n    command: mysql -p§\n    environment:\n      \
         POSTGRES_PASSWORD: §\n      PASSPHRASE: two §\n  cache:\n    environment: [REDIS_PASSWORD=§]\n",
    ),
    ("k8s/app.yaml", "env:\n  - name: DB_PASSWORD\n    value: §\ntoken: |\n  §\nurl: redis://:§@cache\n"),
    ("appsettings.json", r#"{"ConnectionStrings": {"Main": "Server=db;User Id=sa;Password=§;"}}"#),
    ("settings.xml", "<s><password>§</password><add key=\"ClearTextPassword\" value=\"§\"/><a apiKey='§'/></s>"),
    ("application.properties", "spring.datasource.password=§\nurl=jdbc:mysql://db/app?user=a&password=§\n"),
    ("config.toml", "api_key = '§'\nsecret = \"\"\"§\"\"\"\n"),
    ("Dockerfile", "FROM node\nENV NPM_TOKEN §\nRUN curl -H 'Authorization: Bearer §' localhost\n"),
    ("deploy.sh", "export DB_PASSWORD=§\nvercel --token §\n"),
    ("db.js", "const { Pool } = require('pg'); new Pool({ password: '§', secret: `§` });\npay('sk_live_§');\n"),
    (
        "settings.py",
        "SECRET_KEY = '§'\nTOKEN = os.getenv('TOKEN', '§')\nPEM = '''-----BEGIN PRIVATE KEY-----\n§\n'''\n",
    ),
    ("deploy.pem", "-----BEGIN RSA PRIVATE KEY-----\n§\n-----END RSA PRIVATE KEY-----\n"),
    ("config/master.key", "§\n"),
    ("README.md", "A shop that connects to mongodb://admin:§@db.acme.test when it starts.\n"),
];

const SECRET: &str = "[A-Z][a-z][0-9][A-Za-z0-9]{9,30}";

#[test]
fn a_planted_secret_is_in_no_fact_or_report() {
    check(2, SECRET.no_shrink(), |secret| {
        let files = PLANTED.map(|(name, text)| (name, text.replace('§', &secret)));
        let root = repository(files.into_iter().chain([(".stackproof/rules/t.yaml", REPEATS_EVERYTHING.into())]));
        let printed = BUILT_IN.open(root.path(), |target| {
            let facts = all_facts(target)?.0;
            assert!(PLANTED.iter().all(|(name, _)| facts.iter().any(|fact| fact.file == *name)));
            let mut printed: Vec<String> = facts.iter().map(|fact| serde_json::to_string(fact).unwrap()).collect();
            for kind in ReportKind::value_variants() {
                let report = kind.build(target, &Options { details: true, ..Options::default() })?;
                printed.extend(OutputFormat::value_variants().iter().map(|format| report.render(*format)));
            }
            Ok(printed.join("\n"))
        });
        let printed = printed.unwrap();
        let leaks: Vec<&str> = printed.lines().filter(|line| line.contains(&secret)).take(20).collect();
        prop_assert!(leaks.is_empty(), "{}", leaks.join("\n"));
        Ok(())
    });
}
