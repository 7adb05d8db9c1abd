//! The progress bar. It shows only on a terminal, and only once work has proved long.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

static BAR: OnceLock<Option<ProgressBar>> = OnceLock::new();
static DONE: AtomicU64 = AtomicU64::new(0);
static TOTAL: AtomicU64 = AtomicU64::new(0);

/// Starts to watch the work, from a thread of its own so that one long search shows too.
fn watch() {
    if !io::stderr().is_terminal() {
        return;
    }
    thread::spawn(|| {
        thread::sleep(DELAY);
        let Some(bar) = BAR.get_or_init(|| Some(ProgressBar::new_spinner())) else { return };
        while !bar.is_finished() {
            let (done, total) = (DONE.load(Relaxed), TOTAL.load(Relaxed));
            let template = match (done, total) {
                (0, _) => "{spinner} working, {elapsed}",
                (_, 0) => "{spinner} {human_pos} done, {elapsed}",
                _ => "{wide_bar} {human_pos}/{human_len}, {eta} left",
            };
            bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            thread::sleep(TICK);
        }
    });
}

/// Says how far the work has got. A total of 0 is unknown.
pub fn set(done: u64, total: u64) {
    DONE.store(done, Relaxed);
    TOTAL.store(total, Relaxed);
}

/// Runs something that writes to the terminal, with the bar out of its way.
pub fn hidden<T>(write: impl FnOnce() -> T) -> T {
    match BAR.get() {
        Some(Some(bar)) if !bar.is_finished() && io::stdout().is_terminal() => bar.suspend(write),
        _ => write(),
    }
}

/// Removes the bar for good.
pub fn clear() {
    if let Some(bar) = BAR.get_or_init(|| None) {
        bar.finish_and_clear();
    }
}

/// The work's result, with a bar while it runs.
pub fn during<T>(work: impl FnOnce() -> T) -> T {
    watch();
    let result = work();
    clear();
    result
}
