//! The live tier, with ports that these tests open. `sqlite` has the files, and `servers` the real servers.

mod servers;
mod sqlite;

use std::io::ErrorKind;
use std::net::TcpListener;

use serde_json::{Value, json};
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{ConnectOptions, Connection, raw_sql};
use tokio::net::TcpSocket;
use tokio::runtime::{Builder, Runtime};

use crate::support::{Repo, Run};

const PASSWORD: &str = "hunter2-sesame";

/// The database has `legacy` and lacks the migration's `orders`; a view and a migration tool's own table are no drift.
const LIVE_SCHEMA: &str = "CREATE TABLE users (id int); CREATE TABLE legacy (id int);
    CREATE TABLE schema_migrations (version int); CREATE VIEW names AS SELECT id FROM users";

/// An application on that driver, with one migration.
fn app(driver: &str) -> Repo {
    Repo::new(&[
        ("package.json", &json!({"dependencies": {driver: "1.0.0"}}).to_string()),
        ("db.js", &format!("require('{driver}')\n")),
        ("migrations/001.sql", "CREATE TABLE users (id int);\nCREATE TABLE orders (id int);\n"),
    ])
}

fn read(repo: &Repo, url: &str) -> Run {
    read_with(repo, url, &[])
}

/// With these as its only variables of libpq's.
fn read_with(repo: &Repo, url: &str, variables: &[(&str, &str)]) -> Run {
    let mut command = repo.command(&["scan", "--report", "databases", "--format", "json", "--database-url", url]);
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"PG")) {
        command.env_remove(name);
    }
    Run::of(command.envs(variables.iter().copied()))
}

/// The report is that of `app` with a database made by `LIVE_SCHEMA`.
#[track_caller]
fn assert_is_the_source_of_truth(report: &Value, engine: &str, shown: &str) {
    let [stack] = &report["stacks"].as_array().unwrap()[..] else { panic!("not one store: {report}") };
    assert_eq!(
        json!([stack["engine"], stack["confidence"], stack["source_of_truth"], stack["tables"]]),
        json!([engine, "established", shown, ["legacy", "schema_migrations", "users"]])
    );
    let drift = &stack["drift"][0];
    assert_eq!(
        json!([drift["files"], drift["only_in_first"], drift["only_in_second"], drift["module"]]),
        json!([[shown, "migrations/001.sql"], ["legacy"], ["orders"], "M22"])
    );
    assert!(report["questions"].to_string().contains("legacy"), "{report}");
}

fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().unwrap()
}

/// Makes `app.db`, and leaves it open.
async fn create_sqlite(repo: &Repo, journal: &'static str) -> SqliteConnection {
    let options = SqliteConnectOptions::new().filename(repo.path().join("app.db")).create_if_missing(true);
    let mut connection = options.pragma("journal_mode", journal).connect().await.unwrap();
    raw_sql(LIVE_SCHEMA).execute(&mut connection).await.unwrap();
    connection
}

fn sqlite_app(journal: &'static str) -> Repo {
    let repo = app("better-sqlite3");
    runtime().block_on(async { create_sqlite(&repo, journal).await.close().await }).unwrap();
    repo
}

#[test]
fn the_url_may_come_from_a_variable() {
    let repo = sqlite_app("delete");
    let scan = |name| repo.command(&["scan", "--report", "databases", "--format", "json", "--database-url-env", name]);
    let report = Run::of(scan("AUDIT_URL").env("AUDIT_URL", "sqlite:app.db")).exits(0).json();
    assert_is_the_source_of_truth(&report, "sqlite", "sqlite:app.db");
    Run::of(scan("AUDIT_URL").env_remove("AUDIT_URL")).exits(2).complains("AUDIT_URL is not set");

    // A shell that expands the variable hands over the URL in place of its name.
    let url = format!("postgres://app:{PASSWORD}@{}/shop", closed_port().local_addr().unwrap());
    Run::of(&mut scan(&url)).exits(2).never_prints(PASSWORD);
}

/// Bound and not listening, so it refuses connections and nobody else can take it.
fn closed_port() -> TcpSocket {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    socket
}

#[test]
fn a_closed_port_is_an_error_without_the_password() {
    let (repo, port) = (Repo::new(&[]), closed_port());
    let address = port.local_addr().unwrap().to_string();
    for url in [
        format!("postgres://app:{PASSWORD}@{address}/shop"),
        format!("postgres://app@{address}/shop?password={PASSWORD}"),
        format!("mysql://app:{PASSWORD}@{address}/shop"),
    ] {
        read(&repo, &url).exits(2).complains(&address).complains("refused").never_prints(PASSWORD);
    }
}

#[test]
fn a_silent_port_is_given_up_on() {
    let (repo, listener) = (Repo::new(&[]), TcpListener::bind("127.0.0.1:0").unwrap());
    std::thread::scope(|scope| {
        for scheme in ["postgres", "mariadb"] {
            let (repo, url) = (&repo, format!("{scheme}://app:{PASSWORD}@{}/shop", listener.local_addr().unwrap()));
            scope.spawn(move || read(repo, &url).exits(2).complains("no answer").never_prints(PASSWORD));
        }
    });
}

#[test]
fn a_url_that_cannot_be_used_is_not_repeated() {
    let (repo, port) = (Repo::new(&[]), closed_port());
    let address = port.local_addr().unwrap();
    for url in
        [format!("oracle://app:{PASSWORD}@{address}/shop"), format!("postgres://app:{PASSWORD}/x@{address}/shop")]
    {
        read(&repo, &url).exits(2).complains("cannot use the database URL").never_prints(PASSWORD);
    }
}

#[test]
fn a_url_in_the_repository_or_the_environment_is_never_connected_to() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("postgres://app:{PASSWORD}@{}/shop", listener.local_addr().unwrap());
    let repo = sqlite_app("delete");
    repo.write(".env", format!("DATABASE_URL={url}\n"));
    repo.write(
        "prisma/schema.prisma",
        format!("datasource db {{\n  provider = \"postgresql\"\n  url = \"{url}\"\n}}\n"),
    );
    for args in [
        &["--report", "inventory"][..],
        &["--report", "databases"],
        &["--report", "databases", "--database-url", "sqlite:app.db"],
    ] {
        let run = Run::of(repo.command(&["scan"]).args(args).env("DATABASE_URL", &url));
        run.exits(0).prints("postgres").never_prints(PASSWORD);
    }
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}
