//! The live tier against real PostgreSQL, MariaDB and MySQL servers. `tests/with-servers` starts them and runs these.

mod drift;
mod hosts;
mod tls;

use sqlx::{AssertSqlSafe, Connection, MySqlConnection, PgConnection, Row, raw_sql};
use url::Url;

use super::{LIVE_SCHEMA, PASSWORD, app, assert_is_the_source_of_truth, read, read_with, runtime};
use crate::support::{Repo, Run, column};

#[derive(Clone, Copy, PartialEq)]
struct Server {
    engine: &'static str,
    has_tls: bool,
}

const POSTGRES: Server = Server { engine: "postgres", has_tls: true };
const MARIADB: Server = Server { engine: "mariadb", has_tls: true };
const MYSQL: Server = Server { engine: "mysql", has_tls: true };
const SERVERS: [Server; 3] = [POSTGRES, MARIADB, MYSQL];

fn variable(name: &str) -> String {
    std::env::var(format!("STACKPROOF_TEST_{}", name.to_uppercase())).expect("run these tests with tests/with-servers")
}

/// Where the sockets and certificates are.
fn folder() -> String {
    variable("servers")
}

impl Server {
    fn without_tls(self) -> Server {
        Server { has_tls: false, ..self }
    }

    fn url(self, database: &str) -> Url {
        let server = variable(&format!("{}{}", self.engine, if self.has_tls { "" } else { "_plain" }));
        format!("{server}/{database}").parse().unwrap()
    }

    fn is_postgres(self) -> bool {
        self.engine == POSTGRES.engine
    }

    fn app(self) -> Repo {
        app(if self.is_postgres() { "pg" } else { "mysql2" })
    }

    /// The URL leads to a database of this server that `create` made.
    #[track_caller]
    fn reads(self, url: &str) {
        let report = read(&self.app(), url).exits(0).never_prints(self.url("").password().unwrap()).json();
        assert_is_the_source_of_truth(&report, self.engine, report["stacks"][0]["source_of_truth"].as_str().unwrap());
    }

    #[track_caller]
    fn fails(self, url: &str, cause: &str) -> Run {
        read(&self.app(), url).exits(2).complains(cause).never_prints(self.url("").password().unwrap())
    }

    /// Returns the first column of the rows.
    fn execute(self, database: &str, sql: &str) -> Vec<String> {
        let (url, sql) = (self.url(database), raw_sql(AssertSqlSafe(sql)));
        runtime().block_on(async {
            if self.is_postgres() {
                let mut connection = PgConnection::connect(url.as_str()).await.unwrap();
                sql.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect()
            } else {
                let mut connection = MySqlConnection::connect(url.as_str()).await.unwrap();
                sql.fetch_all(&mut connection).await.unwrap().iter().map(|row| row.get(0)).collect()
            }
        })
    }

    /// A database of the test's own, with `LIVE_SCHEMA` in it.
    fn create(self, database: &str) -> Url {
        let existing = if self.is_postgres() { "postgres" } else { "mysql" };
        self.execute(existing, &format!("CREATE DATABASE {database}"));
        self.execute(database, LIVE_SCHEMA);
        self.url(database)
    }
}

/// The URL as reports show it.
fn without_user(url: &Url) -> String {
    format!("{}://{}:{}{}", url.scheme(), url.host().unwrap(), url.port().unwrap(), url.path())
}

fn with_user(mut url: Url, user: &str, password: &str) -> Url {
    url.set_username(user).unwrap();
    url.set_password(Some(password)).unwrap();
    url
}

fn reads_engine_version_tables_and_drift(server: Server, driver: &str, engine: &str, version_query: &str) {
    let url = server.create("shop");
    let report = read(&app(driver), url.as_str()).exits(0).never_prints(url.password().unwrap()).json();
    assert_is_the_source_of_truth(&report, engine, &without_user(&url));
    let banner = server.execute("shop", version_query).concat();
    assert_eq!(report["stacks"][0]["version"], banner.split([' ', '-']).next().unwrap());
}

#[test]
#[ignore = "needs tests/with-servers"]
fn postgres_becomes_the_source_of_truth() {
    reads_engine_version_tables_and_drift(POSTGRES, "pg", "postgres", "SHOW server_version");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn mariadb_becomes_the_source_of_truth_behind_a_mysql_driver() {
    reads_engine_version_tables_and_drift(MARIADB, "mysql2", "mariadb", "SELECT CAST(VERSION() AS CHAR)");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn mysql_becomes_the_source_of_truth() {
    reads_engine_version_tables_and_drift(MYSQL, "mysql2", "mysql", "SELECT CAST(VERSION() AS CHAR)");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn options_for_other_drivers_do_not_reach_the_server() {
    for server in SERVERS {
        let url = server.create("optioned");
        server.reads(&format!("{url}?timezone=Z&charset=UTF-8&connection_limit=5&serverTimezone=UTC"));
        let (user, password) = (url.username(), url.password().unwrap());
        server.reads(&format!("jdbc:{}?user={user}&password={password}", without_user(&url)));
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn postgres_takes_a_missing_password_from_the_password_file() {
    let (repo, url) = (app("pg"), POSTGRES.create("filed"));
    let file = tempfile::NamedTempFile::new().unwrap();
    let line = format!("127.0.0.1:{}:filed:tester:{}", url.port().unwrap(), url.password().unwrap());
    std::fs::write(&file, line).unwrap();
    let url = format!("{}?user=tester", without_user(&url));
    read_with(&repo, &url, &[("PGPASSFILE", file.path().to_str().unwrap())]).exits(0).prints("legacy");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn a_wrong_password_is_an_error_that_does_not_show_it() {
    for (server, cause) in [(POSTGRES, "authentication failed"), (MARIADB, "Access denied"), (MYSQL, "Access denied")] {
        let url = with_user(server.create("locked"), "tester", PASSWORD);
        read(&Repo::new(&[]), url.as_str()).exits(2).complains(cause).never_prints(PASSWORD);
    }
}

#[test]
#[ignore = "needs tests/with-servers"]
fn urls_from_variables_are_a_store_each_and_stay_secret_in_every_format() {
    let (repo, first, second) = (Repo::new(&[]), POSTGRES.create("pair"), MARIADB.create("pair"));
    let scan = |format| {
        let mut command = repo.command(&["scan", "--report", "databases", "--format", format]);
        command.args(["--database-url-env", "FIRST", "--database-url-env", "SECOND"]);
        command.env("FIRST", first.as_str()).env("SECOND", second.as_str());
        Run::of(&mut command).exits(0).never_prints(first.password().unwrap())
    };
    scan("text").prints("mariadb");
    scan("markdown").prints("mariadb");
    assert_eq!(column(&scan("json").json()["stacks"], "engine"), ["postgres", "mariadb"]);
}
