//! The PostgreSQL schemas that a URL names.

use regex::Regex;

#[derive(Debug, PartialEq)]
pub enum Schema {
    Named(String),
    /// `$user`: the one named like the role that logs in.
    OfUser,
}

/// Prisma's `schema` is a name as it is stored.
pub fn exactly(names: &str) -> Vec<Schema> {
    items(names).map(|name| Schema::Named(name.into())).collect()
}

/// As in SQL, a name keeps its capitals only in quotes.
pub fn in_search_path(path: &str) -> Vec<Schema> {
    let schema = |name: &str| match name.trim_matches(['"', '\'']) {
        "$user" => Schema::OfUser,
        bare if bare == name => Schema::Named(name.to_ascii_lowercase()),
        quoted => Schema::Named(quoted.into()),
    };
    items(path).map(schema).collect()
}

/// libpq's `options` is a command line, in which a backslash keeps a space inside a word.
pub fn in_startup_options(options: &str) -> Vec<Schema> {
    let pattern = Regex::new(r"(?i)(?:^|\s)(?:-c\s*|--)search[_-]path=((?:\\.|\S)*)").expect("a valid pattern");
    let last = pattern.captures_iter(options).last();
    last.map(|found| in_search_path(&found[1].replace('\\', ""))).unwrap_or_default()
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|name| !name.is_empty())
}
