//! A temporary folder of files, the binary run inside it, and checks that show the whole run when they fail.

use std::fmt;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

/// The root of stackproof's own sources.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The binary, started in `folder`, with nothing in the environment that changes its packs or its colours.
pub fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackproof"));
    command.current_dir(folder).args(args);
    for name in ["STACKPROOF_HOME", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

/// A temporary folder, removed when it is dropped.
pub struct Repo(TempDir);

impl Repo {
    pub fn new(files: &[(&str, &str)]) -> Repo {
        let repo = Repo(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| repo.write(name, text));
        repo
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The binary, started in this folder.
    pub fn command(&self, args: &[&str]) -> Command {
        command(self.path(), args)
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        self.run(&[args, &["--format", "json"]].concat()).exits(0).json()
    }
}

/// A command that has ended.
pub struct Run {
    command: String,
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        Run {
            command: format!("{:?}", command.get_args().collect::<Vec<_>>()),
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{self}");
        self
    }

    /// Standard output holds the text.
    #[track_caller]
    pub fn prints(self, text: &str) -> Run {
        assert!(self.stdout.contains(text), "stdout lacks {text:?}\n{self}");
        self
    }

    /// Standard error holds the text.
    #[track_caller]
    pub fn complains(self, text: &str) -> Run {
        assert!(self.stderr.contains(text), "stderr lacks {text:?}\n{self}");
        self
    }

    /// Neither stream holds the text.
    #[track_caller]
    pub fn never_prints(self, text: &str) -> Run {
        assert!(!self.stdout.contains(text) && !self.stderr.contains(text), "the output holds {text:?}\n{self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(value) => value,
            Err(error) => panic!("stdout is not JSON: {error}\n{self}"),
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Run { command, code, stdout, stderr } = self;
        write!(f, "{command} exited with {code:?}\n--- stdout\n{stdout}\n--- stderr\n{stderr}")
    }
}

/// The text under `key` in each item of a JSON list.
#[track_caller]
pub fn column<'v>(list: &'v Value, key: &str) -> Vec<&'v str> {
    let items = list.as_array().unwrap_or_else(|| panic!("not a list: {list}"));
    items.iter().map(|item| item[key].as_str().unwrap_or_else(|| panic!("no text under `{key}` in {item}"))).collect()
}

/// An inventory's first claim of that value.
pub fn claim<'v>(inventory: &'v Value, value: &str) -> Option<&'v Value> {
    inventory["claims"].as_array().unwrap().iter().find(|claim| claim["value"] == value)
}

/// The level of that claim, if there is one.
pub fn level<'v>(inventory: &'v Value, value: &str) -> Option<&'v str> {
    claim(inventory, value).and_then(|claim| claim["level"].as_str())
}

/// A repository that imports Express and only lists Kafka's client and an in-house package.
pub fn shop() -> Repo {
    let manifest = r#"{
  "name": "shop",
  "dependencies": {"acme-bus": "1.0.0", "express": "4.19.2", "kafkajs": "2.2.4"}
}"#;
    Repo::new(&[("package.json", manifest), ("index.js", "const express = require('express')\n")])
}

/// The files below a folder, sorted, as paths from it.
pub fn files_below(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let mut names: Vec<String> =
        entries.map(|entry| entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/")).collect();
    names.sort();
    names
}

/// Runs git with none of the machine's settings. The arguments are split at spaces.
pub fn try_git(folder: &Path, args: &str) -> Output {
    let mut git = Command::new("git");
    git.current_dir(folder).env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    git.env("GIT_CONFIG_NOSYSTEM", "1");
    for setting in ["user.name=t", "user.email=t@example.com", "init.defaultBranch=main", "protocol.file.allow=always"]
    {
        git.args(["-c", setting]);
    }
    git.args(args.split(' ')).output().unwrap()
}

#[track_caller]
pub fn git(repo: &Repo, commands: &[&str]) {
    for args in commands {
        let output = try_git(repo.path(), args);
        assert!(output.status.success(), "git {args}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

/// Commits all files, in a new repository if there is none.
#[track_caller]
pub fn commit(repo: &Repo) {
    git(repo, &["init -q", "add -A", "commit -qm state"]);
}
