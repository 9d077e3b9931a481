//! Which of PostgreSQL's tables count: schemas and partitions.

use serde_json::json;

use super::POSTGRES;
use crate::live::read;

#[test]
#[ignore = "needs tests/with-servers"]
fn only_the_schemas_that_the_url_names_are_read() {
    let (repo, url) = (POSTGRES.app(), POSTGRES.create("tenants"));
    let others =
        r#"CREATE SCHEMA "Shop" CREATE TABLE orders (id int); CREATE SCHEMA tester CREATE TABLE notes (id int)"#;
    POSTGRES.execute("tenants", others);
    for (options, tables) in [
        ("", &["legacy", "notes", "orders", "schema_migrations", "users"][..]),
        ("schema=Shop", &["orders"]),
        (r#"currentSchema="Shop",TESTER,absent"#, &["notes", "orders"]),
        ("options=-csearch_path%3D$user", &["notes"]),
    ] {
        let report = read(&repo, &format!("{url}?{options}")).exits(0).json();
        assert_eq!(report["stacks"][0]["tables"], json!(tables), "{options}");
    }
    POSTGRES.reads(&format!("{url}?schema=public"));
    POSTGRES.fails(&format!("{url}?schema=absent"), "schema");
}

#[test]
#[ignore = "needs tests/with-servers"]
fn partitions_are_no_drift_whoever_made_them() {
    let migration = "CREATE TABLE events (year int) PARTITION BY LIST (year);
        CREATE TABLE events_1 PARTITION OF events FOR VALUES IN (1) PARTITION BY LIST (year);
        CREATE TABLE events_1_rest PARTITION OF events_1 DEFAULT;
        CREATE TABLE events_2 (year int);
        ALTER TABLE events ATTACH PARTITION events_2 FOR VALUES IN (2);
        CREATE SCHEMA history;
        CREATE TABLE history.events_3 PARTITION OF events FOR VALUES IN (3);
        CREATE FOREIGN DATA WRAPPER nothing; CREATE SERVER nowhere FOREIGN DATA WRAPPER nothing;
        CREATE FOREIGN TABLE events_4 PARTITION OF events FOR VALUES IN (4) SERVER nowhere;";
    let at_run_time = "CREATE TABLE events_5 PARTITION OF events FOR VALUES IN (5);
        CREATE TABLE users_1 (CHECK (id = 1)) INHERITS (users);
        CREATE TABLE admins (level int) INHERITS (users);";
    let (repo, url) = (POSTGRES.app(), POSTGRES.create("partitioned"));
    POSTGRES.execute("partitioned", &[migration, at_run_time].concat());
    repo.write("migrations/002.sql", migration);
    repo.write("migrations/003.sql", "CREATE TABLE events_unapplied PARTITION OF events DEFAULT;");
    for options in ["", "schema=public"] {
        let stack = &read(&repo, &format!("{url}?{options}")).exits(0).json()["stacks"][0];
        assert_eq!(stack["tables"], json!(["admins", "events", "legacy", "schema_migrations", "users"]));
        assert_eq!(stack["drift"][0]["tables"], json!(["admins", "legacy", "events_unapplied", "orders"]));
    }
}
