//! A planted secret appears in no output.

use clap::ValueEnum;
use proptest::prelude::*;

use super::{BUILT_IN, check, repository};
use crate::cases::all_facts;
use crate::error::Result;
use crate::heuristic::parse;
use crate::report::facts::FactList;
use crate::report::query::Answer;
use crate::report::{Format, Options, Render, ReportKind};
use crate::scan::Target;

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

/// Secrets with a telling name or shape, which no pack may repeat. `§` stands for the secret.
const NAMED: [(&str, &str); 19] = [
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
    ("oracle.properties", "a=jdbc:oracle:thin:scott/§@db:1521:x\nb=jdbc:db2://db:5/x:user=a;password=A(§);\n"),
    ("Web.config", "<a><add c=\"Server=h;Password=A&amp;§;\"/><add c=\"Server=h;Pwd={a;§}\"/></a>"),
    ("wrapped.js", "const WEBHOOK_SECRET =\n  '§';\nfetch('https://acme.test/a?code=§');\n"),
];

/// Secrets that nothing gives away, each on a line that is evidence, in every format that a pack reads.
const INNOCENT: [(&str, &str); 27] = [
    (
        "package.json",
        r#"{"scripts": {"a": "cypress run --wibble § -z §", "b": "SEED=§ vite build § '§ and §'", "c": "jest --x=§ -y§"},
            "dependencies": {"express": "4", "mongoose": "8", "pg": "8"}, "note": "§", "list": ["§"]}"#,
    ),
    ("tsconfig.json", r#"{"compilerOptions": {"strict": true, "motto": "§"}} // §"#),
    (
        "app.js",
        "const express = require('express'), a = '§', b = `x\n§`; require('pg')(\"§\", 48291357); /* § */ require('mongoose') // §\n\
         express().get('/a', check('§'), h);\n",
    ),
    ("app.vue", "<script>import Vue from 'vue'; f('§')</script><p>§</p>\n"),
    ("requirements.txt", "flask==3.0.0 --config-settings=x=§  # §\nredis==5\n"),
    (
        "pyproject.toml",
        "[project]\ndependencies = ['celery>=5', 'x ; a == \"§\"'] # §\n[tool.poe.tasks]\na = 'pytest -k §'\n",
    ),
    ("app.py", "import redis; r = redis.Redis('h', 1, 0, '§')  # §\nURL = 'postgresql://h/§?x=§'\n"),
    ("settings.py", "DATABASES = {'default': {'ENGINE': 'django.db.backends.mysql', 'X': '§'}}\n"),
    ("Gemfile", "gem 'rails', '~> 7.1', x: '§' # §\n"),
    ("config/database.yml", "production: {adapter: postgresql, word: §}\ntest:\n  adapter: mysql2 # §\n"),
    ("composer.json", r#"{"require": {"laravel/framework": "^11"}, "extra": {"a": "§"}}"#),
    ("config/database.php", "<?php return ['default' => 'pgsql', 'a' => '§'];\n"),
    ("go.mod", "module a\nrequire github.com/gin-gonic/gin v1.9.1 // §\n"),
    ("main.go", "package main\nimport \"github.com/gin-gonic/gin\"; var a = `§`\n"),
    (
        "pom.xml",
        "<project><a b='§'>§</a><dependencies><dependency><groupId>org.jooq</groupId><artifactId>jooq</artifactId></dependency></dependencies><!-- § --></project>",
    ),
    ("application.properties", "spring.datasource.url=jdbc:sqlserver://h;user=§;other=a&§\nspring.redis.word=§\n"),
    (
        "a.csproj",
        "<Project><ItemGroup><PackageReference Include=\"Npgsql\" Version=\"8.0.0\" Word=\"§\"/></ItemGroup></Project>",
    ),
    ("Web.config", "<a><add connectionString=\"Server=h;Word=a(§)\" providerName=\"System.Data.SqlClient\"/></a>"),
    ("Cargo.toml", "[package]\nname = 'a'\n[dependencies]\naxum = { version = '0.8', word = '§' }\n"),
    ("compose.yaml", "services:\n  db: {image: redis, command: redis-server --word §} # §\n"),
    ("Dockerfile", "FROM node:22 AS a\nRUN A=§ npx prisma migrate deploy -w §\nCMD [\"gunicorn\", \"-w\", \"§\"]\n"),
    (
        ".github/workflows/a.yml",
        "on: push\njobs:\n  a:\n    steps:\n      - run: echo § | vercel deploy -S §\n      - run: |\n          helm install a --set b=§,c=§\n",
    ),
    ("Makefile", "a:\n\tflyctl deploy -x § # §\n"),
    ("Procfile", "web: A=§ bundle exec puma §\n"),
    ("deploy.sh", "terraform apply -var a=§ § <<< §\n"),
    ("main.tf", "provider \"aws\" { word = \"§\" } # §\n"),
    (".env", "DB_CONNECTION=mysql # §\nDATABASE_URL=postgres://h/§\nA=§\n"),
];

/// Every report, in every format.
fn reports(target: &Target<'_>) -> Result<Vec<String>> {
    let options = Options { details: true, ..Options::default() };
    let built = ReportKind::value_variants().iter().map(|kind| kind.build(target, &options));
    Ok(built.collect::<Result<Vec<_>>>()?.iter().flat_map(|report| rendered(&**report)).collect())
}

fn rendered(report: &dyn Render) -> Vec<String> {
    let warnings = report.warnings().iter().map(|warning| warning.message.clone());
    Format::value_variants().iter().map(|format| report.styled(*format)).chain(warnings).collect()
}

fn assert_absent(secret: &str, printed: &[String]) -> Result<(), TestCaseError> {
    let lines = printed.iter().flat_map(|text| text.lines());
    let leaks: Vec<&str> = lines.filter(|line| line.contains(secret) || line.contains("48291357")).take(20).collect();
    prop_assert!(leaks.is_empty(), "{}", leaks.join("\n"));
    Ok(())
}

#[test]
fn a_named_secret_is_in_no_fact_or_report() {
    check(2, prop_oneof!["[A-Z][a-z][0-9][A-Za-z0-9]{9,30}", "qz[a-z]{8}"].no_shrink(), |secret| {
        let files = NAMED.map(|(name, text)| (name, text.replace('§', &secret)));
        let root = repository(files.into_iter().chain([(".stackproof/rules/t.yaml", REPEATS_EVERYTHING.into())]));
        let target = &BUILT_IN.open(root.path())?;
        let facts = all_facts(target)?.0;
        assert!(NAMED.iter().all(|(name, _)| facts.iter().any(|fact| fact.file == *name)));
        let printed =
            [facts.iter().map(|fact| serde_json::to_string(fact).unwrap()).collect(), reports(target)?].concat();
        assert_absent(&secret, &printed)
    });
}

#[test]
fn an_innocent_looking_secret_is_in_no_excerpt() {
    // Reports show a few pieces of evidence; this query shows the line of every fact that a rule can rest on.
    let kinds = "package import command image engine-setting selected-backend url-scheme style-setting route variable terraform-provider";
    let query = parse(&kinds.split(' ').map(|kind| format!("{kind}:*")).collect::<Vec<_>>().join(" or ")).unwrap();
    for shape in ["qz[a-z]{8}", "[A-Z][a-z][0-9][A-Za-z0-9]{4,30}", "[0-9a-f]{32}", "[A-Z][a-z]{5}[!$%*+._-][0-9]{4}"] {
        check(1, shape.no_shrink(), |secret| {
            let root = repository(INNOCENT.map(|(name, text)| (name, text.replace('§', &secret))));
            let target = &BUILT_IN.open(root.path())?;
            let answer = rendered(&Answer::of(target, &query)?);
            let unseen = INNOCENT.iter().filter(|(name, _)| !answer[0].contains(&format!("  {name}:")));
            assert_eq!(unseen.map(|(name, _)| *name).collect::<Vec<_>>(), [""; 0], "these gave no excerpt");
            let printed =
                [answer, rendered(&FactList::of(target, &[], &Default::default())?), reports(target)?].concat();
            assert_absent(&secret, &printed)
        });
    }
}
