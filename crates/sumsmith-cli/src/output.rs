//! Standard output in whole lines, whatever ends the run.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;
use std::{fs, process, thread};
use sumsmith::Result;

/// The usual status of a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

static UNFINISHED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Prints a text and a line end. A reader that has gone away ends the run quietly.
pub fn print(text: &str) -> Result<()> {
    let line = [text, "\n"].concat();
    match crate::progress::hidden(|| io::stdout().lock().write_all(line.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        written => {
            written.map_err(|error| crate::files::cannot("write", "standard output", &error))
        }
    }
}

/// Prints a line on standard error, where a failure has nobody left to tell.
pub fn remark(text: &str) {
    let _ = crate::progress::hidden(|| writeln!(anstream::stderr(), "{text}"));
}

/// Lets Ctrl-C wait for the line being written. Only work of many lines needs it.
pub fn finish_lines_on_interrupt() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // Without the handler, Ctrl-C still ends the run.
        let _ = ctrlc::set_handler(|| {
            // A reader that never takes the rest of the line must not keep us here.
            thread::spawn(|| {
                thread::sleep(Duration::from_secs(2));
                process::exit(INTERRUPTED);
            });
            crate::progress::clear();
            let _between_lines = io::stdout().lock();
            let unfinished = UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner);
            let _ = unfinished.as_ref().map(fs::remove_file);
            process::exit(INTERRUPTED);
        });
    });
}

/// Names the temporary file that Ctrl-C must not leave behind.
pub fn remove_on_interrupt(path: Option<&Path>) {
    finish_lines_on_interrupt();
    *UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner) = path.map(Path::to_owned);
}
