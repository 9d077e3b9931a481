//! Git decides which files belong. Real `git` makes the repositories, and says what the answer is.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Repo, Run, column, git, try_git};

/// The path of a split index's other part.
#[track_caller]
fn shared_index(repo: &Repo) -> String {
    let path = String::from_utf8(try_git(repo.path(), "rev-parse --shared-index-path").stdout).unwrap();
    assert!(!path.is_empty(), "the index is not split");
    path.trim().to_owned()
}

fn empty_files(names: &[&str]) -> Repo {
    Repo::new(&names.iter().map(|name| (*name, "")).collect::<Vec<_>>())
}

fn list_paths(repo: &Repo, folder: &str) -> Run {
    repo.run(&["facts", "--kind", "path", "--format", "json", folder]).exits(0)
}

/// The files that a run saw, without folders and `.git`.
fn files_of(run: &Run, root: &Path) -> BTreeSet<String> {
    let json = run.json();
    let is_file = |path: &&str| !root.join(path).is_dir() && !Path::new(path).ends_with(".git");
    column(&json["facts"], "file").into_iter().filter(is_file).map(String::from).collect()
}

#[track_caller]
fn sees(repo: &Repo, folder: &str, names: &[&str]) -> Run {
    let run = list_paths(repo, folder);
    assert_eq!(Vec::from_iter(files_of(&run, &repo.path().join(folder))), names, "{run}");
    run
}

#[track_caller]
fn agrees_with_git(repo: &Repo) {
    let listed = try_git(repo.path(), "ls-files -z --cached --others --exclude-standard");
    assert!(listed.status.success());
    let listed = String::from_utf8_lossy(&listed.stdout);
    let on_disk = listed.split('\0').filter(|path| path.contains('\u{fffd}') || repo.path().join(path).is_file());
    let run = list_paths(repo, ".");
    let wanted: BTreeSet<String> = on_disk.map(String::from).collect();
    assert_eq!(files_of(&run, repo.path()), wanted);
    assert!(wanted.is_empty() || run.stderr.is_empty(), "{run}");
}

const TRACKED: [&str; 4] = [".gitignore", "app.py", "kept.log", "out/deep/kept.py"];
const NOT_IGNORED: [&str; 2] = [".gitignore", "app.py"];

/// Two ignored files are tracked, and their neighbours are not.
fn with_forced_files(init: &str) -> Repo {
    let repo = empty_files(&["app.py", "kept.log", "stray.log", "out/deep/kept.py", "out/deep/stray.py", "out/.env"]);
    repo.write(".gitignore", "out/\n*.log\n");
    git(&repo, &[init, "add .", "add -f kept.log out/deep/kept.py", "commit -m first"]);
    repo
}

#[test]
fn tracked_files_are_seen_in_every_form_of_index() {
    for init in ["init", "init --object-format=sha256"] {
        let repo = with_forced_files(init);
        sees(&repo, ".", &TRACKED);
        // Version 4 needs a second byte to drop a path this long.
        repo.write(&format!("out/{}.py", "long".repeat(40)), "");
        for change in [
            "add -f out/long*",
            "add -f --intent-to-add stray.log",
            "-c index.threads=2 update-index --index-version=4",
            "-c core.untrackedCache=true status",
            "update-index --split-index",
            "-c splitIndex.maxPercentChange=100 rm --cached kept.log",
            "-c splitIndex.maxPercentChange=100 add -f out/deep/stray.py",
            "-c splitIndex.maxPercentChange=100 update-index --chmod=+x out/deep/kept.py",
        ] {
            git(&repo, &[change]);
            agrees_with_git(&repo);
        }
        assert!(repo.path().join(shared_index(&repo)).is_file());
    }
}

#[test]
fn a_sparse_index_is_read() {
    let repo = with_forced_files("init");
    repo.write("away/a.py", "");
    git(&repo, &["add away", "commit -m more", "sparse-checkout set --sparse-index out"]);
    sees(&repo, ".", &TRACKED).never_prints("warning");
}

#[test]
fn a_file_in_conflict_is_tracked() {
    let repo = with_forced_files("init");
    for (side, switch) in [("theirs", "switch -c other"), ("ours", "switch main")] {
        git(&repo, &[switch]);
        repo.write("kept.log", side);
        git(&repo, &["commit -am change"]);
    }
    assert!(String::from_utf8_lossy(&try_git(repo.path(), "merge other").stdout).contains("CONFLICT"));
    sees(&repo, ".", &TRACKED);
}

#[test]
fn the_repositorys_own_settings_apply() {
    let repo = with_forced_files("init");
    ["LOUD.LOG", "notes.txt", "kept.txt"].iter().for_each(|name| repo.write(name, ""));
    repo.write(".git/mine", "*.txt\n");
    repo.write(".git/info/exclude", "!kept.txt\n");
    fs::rename(repo.path().join("kept.log"), repo.path().join("Kept.log")).unwrap();
    git(&repo, &["config core.ignoreCase true", "config core.excludesFile .git/mine"]);
    sees(&repo, ".", &[".gitignore", "Kept.log", "app.py", "kept.txt", "out/deep/kept.py"]);
    repo.write(".git/config", "[core\nurl = hunter2");
    list_paths(&repo, ".").complains(".git/config: skipped: it is not valid git config").never_prints("hunter2");
}

#[test]
fn the_layout_still_skips_and_still_sees() {
    let repo = empty_files(&["node_modules/a/index.js", ".env"]);
    repo.write(".gitignore", ".env\n");
    git(&repo, &["init", "add ."]);
    sees(&repo, ".", &[".env", ".gitignore"]);
}

#[test]
fn config_can_name_an_ignored_folder_that_holds_a_tracked_file() {
    let repo = Repo::new(&[
        (".gitignore", "db/\n"),
        ("package.json", r#"{"prisma": {"schema": "db"}, "dependencies": {"prisma": "6.0.0"}}"#),
        ("db/.gitkeep", ""),
        ("db/shop.prisma", "model Basket {\n  id Int @id\n}\n"),
    ]);
    git(&repo, &["init", "add -f db/.gitkeep"]);
    repo.run(&["facts", "--kind", "table"]).exits(0).prints("Basket");
}

#[test]
fn a_nested_repository_and_a_submodule_have_their_own_rules() {
    let inner = with_forced_files("init");
    let repo = empty_files(&["nested/a.py", "nested/local.txt", "hidden/a.txt", "plain/a.py", "plain/.git/none"]);
    repo.write(".gitignore", "*.py\nhidden/\nworktrees/\n");
    let add_submodule = format!("submodule add -f {} worktrees/lib", inner.path().display());
    git(&repo, &["init", "init nested", "init hidden", &add_submodule]);
    repo.write("nested/.git/info/exclude", "local.txt\n");
    repo.write("worktrees/lib/stray.log", "");
    let in_submodule = TRACKED.map(|name| format!("worktrees/lib/{name}"));
    let mut wanted = vec![".gitignore", ".gitmodules", "nested/a.py"];
    wanted.extend(in_submodule.iter().map(String::as_str));
    sees(&repo, ".", &wanted).never_prints("warning");
}

#[test]
fn a_repository_made_among_tracked_files_changes_nothing() {
    let repo = with_forced_files("init");
    git(&repo, &["init out"]);
    agrees_with_git(&repo);
}

#[test]
fn a_linked_worktree_is_another_checkout() {
    let repo = with_forced_files("init");
    git(&repo, &["worktree add trees/fix", "clone . nested", "-C nested worktree add ../of-nested"]);
    // `git add` takes a worktree for a submodule.
    git(&repo, &["add trees/fix"]);
    repo.write("stale/.git", "gitdir: C:/gone/.git/worktrees/stale\r\n");
    repo.write("stale/app.py", "");
    let run = list_paths(&repo, ".").never_prints("warning");
    let outer = files_of(&run, repo.path()).into_iter().filter(|path| !path.starts_with("nested/"));
    assert_eq!(Vec::from_iter(outer), TRACKED);
    run.prints("nested/kept.log");
    // As a root it is scanned, without the index that now lies outside.
    sees(&repo, "trees/fix", &NOT_IGNORED).never_prints("warning");
}

#[test]
fn a_bare_repository_is_scanned_through_the_worktree_of_its_default_branch() {
    let origin = with_forced_files("init");
    for bare in [".bare", ".git", "shop.git"] {
        let repo = Repo::new(&[]);
        let clone = format!("clone --bare {} {bare}", origin.path().display());
        git(&repo, &[&clone, &format!("-C {bare} worktree add ../fix")]);
        if bare == ".bare" {
            repo.write(".git", "gitdir: ./.bare\n");
        }
        list_paths(&repo, ".").complains("fix: skipped: it is a linked worktree").never_prints("app.py");
        git(&repo, &[&format!("-C {bare} worktree add ../trunk main")]);
        list_paths(&repo, ".").prints("trunk/out/deep/kept.py").never_prints("fix/app.py");
    }
}

#[test]
fn nothing_above_the_root_has_a_say() {
    let outer = empty_files(&["root/a.py", "root/b.log"]);
    outer.write("root/.gitignore", "*.log\n");
    outer.write(".gitignore", "*.py\n");
    git(&outer, &["init", "add -f root/b.log"]);
    outer.write(".git/info/exclude", "*.py\n");
    sees(&outer, "root", &[".gitignore", "a.py"]);
    outer.write("root/.git", "gitdir: ../.git\n");
    sees(&outer, "root", &[".gitignore", "a.py"]);
    fs::remove_file(outer.path().join("root/.git")).unwrap();
    git(&outer, &["init root", "-C root config core.excludesFile ../.gitignore"]);
    sees(&outer, "root", &[".gitignore", "a.py"]);
}

#[test]
fn a_gitignore_reads_alike_however_it_was_saved() {
    let text = "\u{feff}*.log\r\ncafé/\r\n";
    let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes().to_vec(), little, big] {
        let repo = empty_files(&["app.py", "a.log", "café/a.py"]);
        repo.write(".gitignore", bytes);
        sees(&repo, ".", &NOT_IGNORED);
    }
}

#[test]
fn a_gitignore_that_is_not_applied_is_named() {
    let repo = empty_files(&["folder/.gitignore/a", &format!("slow/{}b", "a/".repeat(30))]);
    repo.write("large/.gitignore", "a\n".repeat(1 << 20));
    repo.write("slow/.gitignore", format!("# a\n{}c*\n", "**/".repeat(60)));
    list_paths(&repo, ".")
        .complains("folder/.gitignore: skipped: it is not a regular file")
        .complains("large/.gitignore: skipped: it is larger than 1 MB\n")
        .complains("slow/.gitignore:2: a pattern with more than 8 `**` is not applied");
}

#[test]
fn a_scan_that_sees_no_files_says_so() {
    let repo = Repo::new(&[]);
    repo.run(&["scan"]).exits(0).complains("no files to scan");
    repo.write("src/app.py", "");
    repo.run(&["scan"]).exits(0).never_prints("no files to scan");
    repo.write(".gitignore", "*\n");
    repo.run(&["scan"]).exits(0).complains("no files to scan");
}

#[test]
fn a_file_in_place_of_the_folder_of_packs_is_a_warning() {
    for name in [".stackproof", ".stackproof/rules"] {
        let repo = empty_files(&[name, "app.py"]);
        repo.run(&["scan"]).exits(0).complains(&format!("{name}: cannot read the packs"));
        repo.run(&["scan", "--no-project-rules"]).exits(0).never_prints("warning");
    }
    empty_files(&[".stackproof/notes", "app.py"]).run(&["scan"]).exits(0).never_prints("warning");
}

/// A SHA-1 index of these entries and extensions.
fn index_of(version: u32, count: u32, body: &[u8]) -> Vec<u8> {
    [b"DIRC", &version.to_be_bytes(), &count.to_be_bytes(), body, &[0; 20]].concat()
}

fn extension(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [name, &(data.len() as u32).to_be_bytes(), data].concat()
}

/// Entries of version 4, each of which adds to the path of the one before.
fn growing_entries(suffixes: &[&str]) -> Vec<u8> {
    let body: Vec<u8> = suffixes.iter().flat_map(|suffix| [&[0; 63], suffix.as_bytes(), &[0]].concat()).collect();
    index_of(4, suffixes.len() as u32, &body)
}

#[test]
fn an_index_that_cannot_be_read_is_a_warning_and_ignore_rules_apply_alone() {
    let repo = with_forced_files("init");
    let sound = fs::read(repo.path().join(".git/index")).unwrap();
    let long = "a".repeat(4000);
    let link = extension(b"link", &[1; 20]);
    for (index, complaint) in [
        (Vec::new(), "it is damaged"),
        (sound[..sound.len() / 2].to_vec(), "it is damaged"),
        (index_of(2, u32::MAX, &[]), "it is damaged"),
        (index_of(5, 0, &[]), "it is damaged"),
        (index_of(2, 0, &extension(b"next", &[])), "it is damaged"),
        (index_of(2, 0, &link), "its shared index is missing"),
        (growing_entries(&[&long, &long]), "it holds a path of 4,095 bytes"),
        (growing_entries(&[vec![long.as_str()], vec![""; 20_000]].concat()), "it is larger than 48 MB; raise"),
    ] {
        repo.write(".git/index", index);
        sees(&repo, ".", &NOT_IGNORED).complains(&format!(".git/index: skipped: {complaint}"));
    }
}

#[test]
fn an_index_that_recurses_is_harmless() {
    let repo = with_forced_files("init");
    repo.write(".git/index", index_of(2, 0, &extension(b"TREE", &b"a\0-1 1\n".repeat(500_000))));
    sees(&repo, ".", &NOT_IGNORED);
    let names_itself = index_of(2, 0, &extension(b"link", &[0x11; 20]));
    repo.write(".git/index", &names_itself);
    repo.write(&format!(".git/sharedindex.{}", "1".repeat(40)), &names_itself);
    sees(&repo, ".", &NOT_IGNORED);
}

#[test]
fn the_index_is_read_only_if_something_is_ignored() {
    let repo = Repo::new(&[("app.py", ""), (".gitignore", "*.log\n"), (".git/index", "junk")]);
    sees(&repo, ".", &NOT_IGNORED).never_prints("warning");
}

#[test]
fn no_damaged_byte_in_an_index_stops_a_scan() {
    let origin = with_forced_files("init");
    git(&origin, &["update-index --index-version=4", "update-index --split-index"]);
    git(&origin, &["-c splitIndex.maxPercentChange=100 rm --cached kept.log"]);
    let read = |name: &str| fs::read(origin.path().join(name)).unwrap();
    let shared = shared_index(&origin);
    // One scan takes them all, as nested repositories.
    let repo = Repo::new(&[]);
    for (place, byte) in (0..read(".git/index").len()).flat_map(|place| [(place, 0x01), (place, 0xff)]) {
        let mut index = read(".git/index");
        index[place] ^= byte;
        let files = [(".git/index", index), (&shared, read(&shared)), (".git/HEAD", read(".git/HEAD"))];
        files.iter().for_each(|(name, bytes)| repo.write(&format!("{place}-{byte}/{name}"), bytes));
        repo.write(&format!("{place}-{byte}/.gitignore"), ".gitignore\n");
    }
    list_paths(&repo, ".").complains("it is damaged").prints("/.gitignore").never_prints("panicked");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;

    const NAMES: &[&str] =
        &["a", "b", "A", "ab", "a.js", "b.map", "a b", "b ", "{a,b}", "[a]", "#a", "!a", "$a", "é", "*", "a\\b", "a\r"];
    const FOLDERS: &[&str] = &["", "", "d/", "d/e/", "D2/", "d/d/", "e/", "e/a.d/"];
    const SEGMENTS: &[&str] = &[
        "a",
        "b",
        "A",
        "d",
        "d",
        "e",
        "d2",
        "*",
        "*",
        "**",
        "?",
        "??",
        "a*",
        "*b",
        "*.js",
        "*.{js,map}",
        "{a,b}",
        "[ab]",
        "[!a]",
        "[^a-c]",
        "[a",
        "[[:upper:]]",
        "\\[a]",
        "#a",
        "\\#a",
        "\\!a",
        "$a",
        "é",
        "\\*",
        "a b",
        "b\\ ",
        "a\\\\b",
        "a\\",
        "*.*",
        "a\r",
        ".",
    ];

    fn ignore_file() -> impl Strategy<Value = String> {
        let line = (
            select(&["", "", "", "!", "!", "/", "!/", " "][..]),
            prop_oneof![3 => Just(1), 2 => 2..4_usize].prop_flat_map(|n| prop::collection::vec(select(SEGMENTS), n)),
            select(&["\n", "\n", "\n", "/\n", "  \n", "\r\n", "/ \r\n", "\t\n"][..]),
        );
        let line = line.prop_map(|(start, segments, end)| [start, &segments.join("/"), end].concat());
        prop::collection::vec(line, 0..8).prop_map(|lines| lines.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_files_are_those_that_git_lists(
            ignores in prop::collection::vec(ignore_file(), 4),
            tracked in prop::collection::vec((select(FOLDERS), select(&NAMES[..6])), 0..6),
            ignore_case in prop::bool::weighted(0.25),
        ) {
            let repo = Repo::new(&[]);
            // Names that differ only in case are one file to a repository that ignores case.
            let is_distinct = |name: &str| !(ignore_case && name == "A");
            for folder in FOLDERS {
                NAMES.iter().filter(|name| is_distinct(name)).for_each(|name| repo.write(&[folder, *name].concat(), ""));
            }
            git(&repo, &["init", &format!("config core.ignoreCase {ignore_case}")]);
            for (folder, name) in tracked.into_iter().filter(|(_, name)| is_distinct(name)) {
                git(&repo, &[&format!("add {folder}{name}")]);
            }
            for (name, text) in [".git/info/exclude", ".gitignore", "d/.gitignore", "d/e/.gitignore"].iter().zip(ignores) {
                repo.write(name, text);
            }
            agrees_with_git(&repo);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn patterns_and_names_are_compared_as_bytes() {
        use std::os::unix::ffi::OsStrExt;
        let repo = empty_files(&["é.py", "Icon/a.py", "Icon\r", "last"]);
        for name in [b"\xe9-ignored", b"\xe9-tracked", b"\xe8-another"] {
            fs::write(repo.path().join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
        }
        repo.write(".gitignore", b"\xef\xbb\xbf\xe9*\n\xc3\xa9.py\nIcon\r\r\nlast\r");
        git(&repo, &["init", "add -f *-tracked"]);
        sees(&repo, ".", &[".gitignore", "Icon/a.py", "\u{fffd}-another", "\u{fffd}-tracked"]);
        agrees_with_git(&repo);
    }

    #[test]
    fn a_pipe_among_gits_files_is_never_opened() {
        for name in ["index", "config", "info/exclude", "commondir", "sharedindex"] {
            let repo = with_forced_files("init");
            git(&repo, &["update-index --split-index"]);
            let path = if name == "sharedindex" { shared_index(&repo) } else { format!(".git/{name}") };
            let path = repo.path().join(path);
            assert!(fs::remove_file(&path).is_ok() || name == "commondir");
            assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
            list_paths(&repo, ".").prints("app.py").complains("it is not a regular file");
        }
    }

    #[test]
    fn links_lead_to_no_rules_outside_the_root_and_to_no_gitignore() {
        let outer = empty_files(&["root/a.py", "root/one/a.py", "root/two/a.py", "root/.git/info/none"]);
        git(&outer, &["init"]);
        outer.write(".git/info/exclude", "*.py\n");
        outer.write("root/list", "*.py\n");
        let link = |name: &str, target: &str| symlink(target, outer.path().join("root").join(name)).unwrap();
        link(".git/info/exclude", "../../../.git/info/exclude");
        link("one/.git", "../../.git");
        link("two/.gitignore", "../list");
        link(".gitignore", "gone");
        link(".stackproof", ".stackproof");
        sees(&outer, "root", &["a.py", "list", "one/a.py", "two/.gitignore", "two/a.py"])
            .complains(".git/info/exclude: skipped: it is a link that leads out")
            .complains("two/.gitignore: skipped: it is a link")
            .complains(" .gitignore: skipped: it is a link")
            .complains(".stackproof: cannot read the packs");
    }

    #[test]
    fn no_program_that_the_repository_configures_is_run() {
        let repo = with_forced_files("init");
        repo.write(".git/monitor", "#!/bin/sh\ntouch ran\n");
        fs::set_permissions(repo.path().join(".git/monitor"), fs::Permissions::from_mode(0o755)).unwrap();
        git(&repo, &["config core.fsmonitor .git/monitor"]);
        sees(&repo, ".", &TRACKED);
        assert!(!repo.path().join("ran").exists());
        git(&repo, &["status"]);
        assert!(repo.path().join("ran").exists());
    }

    #[test]
    fn what_permissions_close_is_a_warning() {
        const NOBODY: u32 = 65534;
        let repo = with_forced_files("init");
        repo.write(".stackproof/rules/README", "");
        let set_mode =
            |name, mode| fs::set_permissions(repo.path().join(name), fs::Permissions::from_mode(mode)).unwrap();
        // Root can read anything, so it runs the scan as another user, from a copy that this user can reach.
        let tools = Repo::new(&[]);
        let binary = tools.path().join("stackproof");
        assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_stackproof")).arg(&binary).status().unwrap().success());
        assert!(
            Command::new("chmod").args(["-R", "a+rX"]).args([repo.path(), tools.path()]).status().unwrap().success()
        );
        for name in [".gitignore", ".git/index", ".git", ".stackproof", ".stackproof/rules"] {
            let mut scan = Command::new(&binary);
            scan.arg("scan").current_dir(repo.path()).env_clear();
            if binary.metadata().unwrap().uid() == 0 {
                scan.uid(NOBODY).gid(NOBODY);
            }
            set_mode(name, 0);
            let run = Run::of(&mut scan);
            set_mode(name, 0o755);
            run.exits(0).complains(&format!("warning: {name}")).complains("permission denied");
        }
    }
}
