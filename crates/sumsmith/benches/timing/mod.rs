//! What the benchmarks share.

// Each benchmark is a crate of its own, and uses only some of this.
#![allow(dead_code)]

use std::ffi::OsStr;
use std::process::Command;

/// A whole process's CPU seconds, user and system together, and its output.
pub fn process(program: &str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> (f64, String) {
    let mut bash = Command::new("bash");
    bash.args(["-c", "TIMEFORMAT='%3U %3S'; time \"$@\"", "bash", program]).args(arguments);
    // A peer may write files where it runs.
    let output = bash.current_dir(env!("CARGO_TARGET_TMPDIR")).output().expect("Bash starts");
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{program} failed: {messages}");
    let times = messages.lines().last().unwrap_or_default().split(' ');
    let seconds = times.map(|time| time.parse::<f64>().expect("seconds")).sum();
    (seconds, String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The middle value. That of none is NaN, which `.ci/bench` shows as "not run".
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// What a variable that names a program gives, or NaN if it is not set.
pub fn with(variable: &str, time: impl FnOnce(&str) -> f64) -> f64 {
    std::env::var(variable).map_or(f64::NAN, |program| time(&program))
}
