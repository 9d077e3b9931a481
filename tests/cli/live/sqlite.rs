//! The live tier with SQLite files.

use std::fs;

use serde_json::json;
use sqlx::{Connection, raw_sql};

use super::{app, assert_is_the_source_of_truth, create_sqlite, read, runtime, sqlite_app};
use crate::support::{Repo, Run, files_below};

/// Another process reads them, since to close a file here would release this one's locks on it.
#[cfg(unix)]
fn checksums(repo: &Repo) -> String {
    let mut command = std::process::Command::new("cksum");
    Run::of(command.current_dir(repo.path()).args(files_below(repo.path()))).exits(0).stdout
}

#[test]
fn a_sqlite_file_becomes_the_source_of_truth() {
    let report = read(&sqlite_app("delete"), "sqlite:app.db").exits(0).json();
    assert_is_the_source_of_truth(&report, "sqlite", "sqlite:app.db");
    assert!(report["stacks"][0]["version"].as_str().unwrap().starts_with("3."), "{report}");
}

#[test]
fn nothing_is_written_to_or_beside_a_wal_database() {
    let repo = sqlite_app("wal");
    let state = || (files_below(repo.path()), fs::read(repo.path().join("app.db")).unwrap());
    let before = state();
    assert_is_the_source_of_truth(&read(&repo, "sqlite:app.db").exits(0).json(), "sqlite", "sqlite:app.db");
    assert!(state() == before, "now there are {:?}", state().0);
}

#[test]
fn tables_still_in_the_log_of_a_running_application_are_read() {
    let repo = app("better-sqlite3");
    let _open = runtime().block_on(create_sqlite(&repo, "wal"));
    assert!(repo.path().join("app.db-wal").exists());
    assert_is_the_source_of_truth(&read(&repo, "sqlite:app.db").exits(0).json(), "sqlite", "sqlite:app.db");
}

#[test]
fn a_missing_sqlite_file_is_an_error_and_is_not_created() {
    let repo = Repo::new(&[]);
    for url in ["sqlite:gone.db", "sqlite://gone.db?mode=rwc"] {
        read(&repo, url).exits(2).complains("gone.db");
    }
    assert!(files_below(repo.path()).is_empty());
}

#[test]
fn a_file_that_is_no_database_is_an_error() {
    read(&app("better-sqlite3"), "sqlite:package.json").exits(2).complains("not a database");
}

#[cfg(unix)]
#[test]
fn a_log_is_read_through_a_link_and_nothing_beside_it_changes() {
    let running = app("better-sqlite3");
    let _open = runtime().block_on(create_sqlite(&running, "wal"));
    let copy = |names: &[&str]| {
        let repo = app("better-sqlite3");
        let mut command = std::process::Command::new("cp");
        Run::of(command.current_dir(running.path()).args(names).arg(repo.path())).exits(0);
        repo
    };
    let (crashed, without_index) = (copy(&["app.db", "app.db-wal", "app.db-shm"]), copy(&["app.db", "app.db-wal"]));
    for repo in [&running, &crashed, &without_index] {
        std::os::unix::fs::symlink("app.db", repo.path().join("link.db")).unwrap();
        let before = checksums(repo);
        for url in ["sqlite:app.db", "sqlite:link.db"] {
            assert_is_the_source_of_truth(&read(repo, url).exits(0).json(), "sqlite", url);
            assert_eq!(checksums(repo), before);
        }
    }
}

#[test]
fn stray_journals_are_left_alone() {
    let (stale, emptied) = (sqlite_app("wal"), Repo::new(&[("app.db", ""), ("app.db-wal", "x"), ("app.db-shm", "")]));
    stale.write("app.db-journal", "");
    for repo in [stale, emptied] {
        let before = files_below(repo.path());
        read(&repo, "sqlite:app.db").exits(0);
        assert_eq!(files_below(repo.path()), before);
    }
}

#[test]
fn three_slashes_start_either_kind_of_path_and_four_an_absolute_one() {
    let repo = sqlite_app("delete");
    let absolute = repo.path().join("app.db").display().to_string();
    for (url, path) in [
        ("sqlite:///./app.db", "./app.db"),
        ("sqlite:///app.db", "app.db"),
        ("sqlite+aiosqlite:///app.db?_foreign_keys=on", "app.db"),
        ("sqlite:///file:app.db?mode=ro&uri=true", "app.db"),
        (&format!("sqlite://{absolute}"), &absolute),
        (&format!("sqlite:///{absolute}"), &absolute),
        (&format!("file://{absolute}"), &absolute),
    ] {
        assert_is_the_source_of_truth(&read(&repo, url).exits(0).json(), "sqlite", &format!("sqlite:{path}"));
    }
}

#[test]
fn the_tables_behind_a_search_index_are_no_drift_in_a_dump() {
    let repo = app("better-sqlite3");
    let index = "CREATE VIRTUAL TABLE search USING fts5(body);";
    repo.write("migrations/002.sql", format!("{index}\nCREATE TABLE IF NOT EXISTS search_data (id int);\n"));
    runtime().block_on(async {
        let mut connection = create_sqlite(&repo, "delete").await;
        raw_sql(index).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    });
    let report = read(&repo, "sqlite:app.db").exits(0).json();
    assert_eq!(report["stacks"][0]["drift"][0]["tables"], json!(["legacy", "orders"]));
}
