//! Killing the command at each system call that changes a file, by strace's fault injection.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// strace passes over a name with `?` that this kernel lacks.
const CALLS: &str = "write pwrite64 ftruncate fsync fdatasync ?rename ?renameat renameat2 ?unlink \
                     unlinkat";
const SIGKILL: i32 = 9;

/// Runs `line` in a fresh copy of `start` once for each such call that it makes, kills it as it
/// enters that call, and gives `after` the folder and the call's name. Returns how many runs died.
///
/// strace counts calls for each thread apart, and the first to reach the number is killed.
pub fn at_each_write(start: &Path, line: &str, mut after: impl FnMut(&Path, &str)) -> usize {
    let mut deaths = 0;
    for call in CALLS.split_whitespace() {
        for number in 1.. {
            let folder = copy_of(start);
            let status = Command::new("strace")
                .args(["-f", "-o", "/dev/null", "-e", &format!("trace={call}")])
                .args(["-e", &format!("inject={call}:signal=KILL:when={number}")])
                .arg(env!("CARGO_BIN_EXE_sumsmith"))
                .args(line.split(' '))
                .current_dir(&folder)
                .stdin(Stdio::null())
                .output()
                .expect("strace is installed")
                .status;
            if status.signal() != Some(SIGKILL) {
                assert!(status.success(), "{line}: {status}");
                break;
            }
            deaths += 1;
            after(folder.path(), &format!("{line}, killed at {call} {number}"));
        }
    }
    deaths
}

/// A new folder with the files of this one.
pub fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for name in names_in(folder) {
        fs::copy(folder.join(&name), copy.path().join(&name)).unwrap();
    }
    copy
}

/// The names of a folder's files, hidden ones too, in order.
pub fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(|it| name(it.unwrap())).collect();
    names.sort();
    names
}
