//! Standard output in whole lines, whatever ends the run.

#[cfg(unix)]
use signal_hook::consts::SIGTERM;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;
use std::{fs, process, thread};
use sumsmith::Result;

/// The usual status of a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

static UNFINISHED_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Prints a text and a line end. A reader that has gone away ends the run quietly.
pub fn print(text: &str) -> Result<()> {
    let line = [text, "\n"].concat();
    match crate::progress::hidden(|| io::stdout().lock().write_all(line.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        written => {
            written.map_err(|error| crate::paths::cannot("write", "standard output", &error))
        }
    }
}

/// Prints a line on standard error, where a failure has nobody left to tell.
pub fn remark(text: &str) {
    let _ = crate::progress::hidden(|| writeln!(anstream::stderr(), "{text}"));
}

/// Lets Ctrl-C and SIGTERM wait for the line or the bank being written. Only long work needs it.
pub fn finish_lines_on_interrupt() {
    static INSTALLED: Once = Once::new();
    // Without a handler, a signal still ends the run.
    INSTALLED.call_once(|| {
        let _ = ctrlc::set_handler(|| end_tidily(|| process::exit(INTERRUPTED)));
        // ctrlc would take SIGHUP along with this, and so undo `nohup`.
        #[cfg(unix)]
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM]) {
            thread::spawn(move || {
                signals.forever().next();
                end_tidily(|| drop(signal_hook::low_level::emulate_default_handler(SIGTERM)));
            });
        }
    });
}

fn end_tidily(end: fn()) {
    sumsmith_bank::halt();
    let unfinished = UNFINISHED_FILES.lock().unwrap_or_else(PoisonError::into_inner);
    unfinished.iter().for_each(|path| drop(fs::remove_file(path)));
    // A reader that never takes the rest of the line must not keep us here.
    thread::spawn(move || {
        thread::sleep(Duration::from_secs(2));
        end();
    });
    crate::progress::clear();
    let _between_lines = io::stdout().lock();
    end();
}

/// Names a temporary file that Ctrl-C must not leave behind.
pub fn remove_on_interrupt(path: Option<&Path>) {
    finish_lines_on_interrupt();
    let mut unfinished = UNFINISHED_FILES.lock().unwrap_or_else(PoisonError::into_inner);
    unfinished.retain(|path| path.exists());
    unfinished.extend(path.map(Path::to_owned));
}
