//! A bank as a file: signals, permissions, locks and the first format.

use crate::bank_desk::{LOG, LOGGED};
use crate::crash::names_in;
use crate::desk::Desk;
use crate::run::{Ran, command, finish};
use rusqlite::Connection;
use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use sumsmith_bank::Bank;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_sumsmith");
const READERS: [&str; 4] = ["stats a", "export a --family factor", "pick a", "stats a --json"];
const NOBODY: u32 = 65534;

fn piped(program: impl AsRef<Path>, line: &str, desk: &Desk) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(line.split(' ')).current_dir(&desk.0);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Someone whom permissions bind, as they do not bind root, with a binary within reach.
struct User {
    home: TempDir,
    id: Option<u32>,
}

impl User {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        set_mode(&home, 0o755);
        // Another process copies it, so that no test's child inherits it open for writing.
        assert!(Command::new("cp").arg(BINARY).arg(home.path()).status().unwrap().success());
        let id = (home.path().metadata().unwrap().uid() == 0).then_some(NOBODY);
        Self { home, id }
    }

    fn take(&self, desk: &Desk) {
        let names = names_in(desk.0.path()).into_iter().chain([".".into()]);
        names.for_each(|name| chown(desk.path(&name), self.id, None).unwrap());
    }

    fn run(&self, desk: &Desk, line: &str) -> Ran {
        let mut command = piped(self.home.path().join("sumsmith"), line, desk);
        self.id.map(|id| command.uid(id).gid(id));
        finish(&mut command, "")
    }
}

fn contents(desk: &Desk) -> Vec<(Vec<u8>, String)> {
    names_in(desk.0.path()).into_iter().map(|name| (desk.read(&name), name)).collect()
}

#[test]
fn sqlite_is_past_the_bug_that_lost_commits() {
    assert!(rusqlite::version_number() >= 3_051_003, "{}", rusqlite::version());
}

#[test]
fn after_a_signal_a_plain_copy_holds_everything() {
    for (signal, round) in ["INT", "TERM"].into_iter().cycle().zip(0..6) {
        let desk = Desk::empty();
        desk.write("a", "");
        let mut fill = command("bank fill a factor --digits 9 --count 100000000");
        let mut child = fill.current_dir(&desk.0).spawn().unwrap();
        let mut seen = 0;
        while seen == 0 {
            assert_eq!(child.try_wait().unwrap(), None);
            seen = desk.stats("a")["puzzles"].as_u64().unwrap();
        }
        // Most are sent in the middle of a transaction.
        while round > 1 && !desk.path("a-journal").exists() {
            std::thread::yield_now();
        }
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let status = child.wait().unwrap();
        assert!(status.code() == Some(130) || status.signal() == Some(15), "{status}");
        assert_eq!(names_in(desk.0.path()), ["a"]);
        desk.write("copy", desk.read("a"));
        assert!(desk.stats("copy")["puzzles"].as_u64().unwrap() >= seen);
        assert_eq!(Bank::open(&desk.path("copy")).unwrap().faults(), Ok(Vec::new()));
    }
}

#[test]
#[ignore = "needs strace"]
fn a_signal_in_the_middle_of_a_commit_waits_for_its_end() {
    let desk = Desk::with_bank();
    for signal in ["INT", "TERM"] {
        // The second sync comes with the journal written, and the pause outlasts the handler.
        let inject = format!("-f -o /dev/null -e inject=fsync:signal={signal}:when=2");
        let pause = "-e inject=unlink,unlinkat:delay_enter=300000";
        let line = format!("{inject} {pause} {BINARY} bank pick a --for {signal}");
        assert!(!piped("strace", &line, &desk).output().unwrap().status.success());
        assert_eq!(names_in(desk.0.path()), ["a"]);
        assert_eq!(desk.codes(&format!("bank export a --for {signal}")).len(), 1);
    }
}

#[test]
fn reading_needs_no_permission_to_write_and_leaves_nothing() {
    let user = User::new();
    let today = Desk::empty();
    today.done("bank fill a factor --count 7");
    let (closed, logged, indexed) =
        (Desk::empty(), Desk::with_first_format(), Desk::with_first_format());
    closed.write("a", LOGGED);
    // As after a kill of the first release. SQLite trusts no index that nobody holds.
    indexed.write("a-shm", [0; 32768]);
    for (desk, puzzles) in [(today, 7), (closed, 44), (logged, 47), (indexed, 47)] {
        user.take(&desk);
        let before = contents(&desk);
        for (file, folder) in [(0o644, 0o755), (0o644, 0o555), (0o444, 0o755), (0o444, 0o555)] {
            before.iter().for_each(|(_, name)| set_mode(desk.path(name), file));
            set_mode(&desk.0, folder);
            let [.., stats] = READERS.map(|verb| {
                let ran = user.run(&desk, &format!("bank {verb}"));
                assert_eq!(ran.status, 0, "{verb}, {puzzles}, {file:o}, {folder:o}: {}", ran.err);
                ran
            });
            assert_eq!(stats.json()["puzzles"], puzzles);
            assert!(contents(&desk) == before, "{puzzles}, {file:o}, {folder:o}");
        }
        for (file, folder) in [(0o444, 0o755), (0o644, 0o555)] {
            before.iter().for_each(|(_, name)| set_mode(desk.path(name), file));
            set_mode(&desk.0, folder);
            let ran = user.run(&desk, "bank pick a --for x");
            assert!(ran.status == 2 && ran.err.contains("permission to write"), "{}", ran.err);
            assert!(names_in(desk.0.path()).iter().eq(before.iter().map(|it| &it.1)));
        }
        set_mode(&desk.0, 0o755);
        assert_eq!(user.run(&desk, "bank pick a --for x").status, 0);
        assert_eq!(names_in(desk.0.path()), ["a"]);
        assert_eq!(desk.stats("a")["puzzles"], puzzles);
    }
}

#[test]
fn what_a_reader_of_the_first_release_left_locks_nobody_out() {
    let (user, desk) = (User::new(), Desk::empty());
    for (name, bytes) in [("a", LOGGED), ("a-wal", &[]), ("a-shm", &[0; 32768])] {
        desk.write(name, bytes);
        set_mode(desk.path(name), if name == "a" { 0o644 } else { 0o444 });
    }
    user.take(&desk);
    let ran = user.run(&desk, "bank pick a --for x");
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert_eq!(names_in(desk.0.path()), ["a"]);
}

#[test]
fn the_first_format_is_migrated_whole_by_its_first_change() {
    let desk = Desk::with_first_format();
    let seen = || {
        ["stats a --json", "export a --format text", "verify a --json"]
            .map(|verb| desk.run(&format!("bank {verb}")).out)
    };
    let before = seen();
    assert!(contents(&desk).iter().map(|it| &it.0).eq([LOGGED, LOG]));
    assert_eq!(
        desk.done("bank fill a factor --count 5 --max-attempts 1 --json").json()["added"],
        0
    );
    assert_eq!((names_in(desk.0.path()), desk.read("a")[63]), (vec!["a".into()], 2));
    assert_eq!(seen(), before);
    assert_eq!(desk.codes("bank export a --for Volume~1").len(), 2);
    for rules in ["base=12", "variant=prime"] {
        assert_eq!(desk.codes(&format!("bank export a --rules {rules}")).len(), 2);
    }
    assert_eq!(desk.done("bank fill a factor --count 6 --json").json()["added"], 1);

    desk.done("bank fill new factor");
    let tables = |bank| -> Vec<String> {
        let connection = Connection::open(desk.path(bank)).unwrap();
        let query =
            "SELECT concat_ws(' ', m.type, m.name, c.name, c.type, c.pk) FROM sqlite_schema m
                     LEFT JOIN pragma_table_info(m.name) c ORDER BY m.name, c.cid";
        let mut query = connection.prepare(query).unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    assert_eq!(tables("a"), tables("new"));
}

/// If this fails for a grade or a score, raise that family's `grade_scale`.
#[test]
fn no_grade_has_changed_without_its_scale() {
    let desk = Desk::with_first_format();
    assert_eq!(desk.done("bank remove a --faulty --json").json()["removed"], 2);
    let before = Bank::open(&desk.path("a")).unwrap().scan(&Default::default(), 0, 100).unwrap();
    desk.done("bank verify a");
    desk.done("bank regrade a");
    let bank = Bank::open(&desk.path("a")).unwrap();
    for old in before.iter().filter(|it| !it.row.is_outdated()) {
        assert_eq!(bank.find(old.row.fingerprint).unwrap().as_ref(), Some(old));
    }
}

#[test]
fn several_may_come_to_migrate_at_once() {
    let desk = Desk::with_first_format();
    let lines = ["pick a --for x", "stats a", "pick a --for y", "stats a", "pick a --for z"];
    for child in lines.map(|line| piped(BINARY, &format!("bank {line}"), &desk).spawn().unwrap()) {
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    assert_eq!(
        (desk.stats("a")["unused"].clone(), names_in(desk.0.path())),
        (42.into(), vec!["a".into()])
    );
}

#[test]
fn opening_a_bank_again_keeps_the_locks_of_the_process() {
    let desk = Desk::with_bank();
    let writer = Connection::open(desk.path("a")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    drop(Bank::open(&desk.path("a")).unwrap());
    let mut other = piped(BINARY, "bank pick a --seed 1 --for x", &desk).spawn().unwrap();
    let mut said = String::new();
    BufReader::new(other.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
    assert!(said.starts_with("note: waiting for a: another program"), "{said}");
    std::thread::sleep(Duration::from_millis(20));
    assert_eq!(desk.stats("a")["unused"], 20);
    drop(writer);
    assert!(other.wait().unwrap().success());
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_that_refuses_locks_is_named() {
    let desk = Desk::with_bank();
    for (error, verb) in [("ENOLCK", "stats a"), ("ENOSYS", "stats a"), ("ENOSYS", "fill b nim")] {
        let line = format!("-f -o /dev/null -e inject=fcntl:error={error} {BINARY} bank {verb}");
        let ran = finish(&mut piped("strace", &line, &desk), "");
        assert_eq!(ran.status, 2, "{error}: {}", ran.err);
        assert!(ran.err.contains(": its file system refuses locks: work on a copy"), "{}", ran.err);
    }
    assert!(names_in(desk.0.path()).iter().all(|name| name.len() == 1));
}
