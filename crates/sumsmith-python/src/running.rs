//! Work done without Python's lock, within a time limit, and with an ear for Ctrl-C.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};
use sumsmith::{Budget, Error, Result};

/// The time for one search, as on the command line.
const TIMEOUT: Duration = Duration::from_secs(60);
/// Asking Python for signals takes its lock, so it is done only this often.
const LISTENING: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_LISTENED: Cell<Instant> = Cell::new(Instant::now());
    /// What a signal's handler has raised during this thread's work.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

fn is_interrupted() -> bool {
    if RAISED.with_borrow(Option::is_none) && LAST_LISTENED.get().elapsed() > LISTENING {
        let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
        RAISED.set(raised);
        LAST_LISTENED.set(Instant::now());
    }
    RAISED.with_borrow(Option::is_some)
}

/// Gives `work` a budget for each of its searches, and turns its error into an exception.
pub fn run<T: Send>(
    py: Python<'_>,
    seconds: Option<f64>,
    work: impl FnOnce(&(dyn Fn() -> Budget + Sync)) -> Result<T> + Send,
) -> PyResult<T> {
    let timeout = match seconds {
        Some(seconds) if seconds >= 0.0 => {
            Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
        }
        Some(_) => return Err(PyValueError::new_err("`timeout` must be a number of seconds")),
        None => TIMEOUT,
    };
    let budget = || {
        let start = Instant::now();
        match is_interrupted() {
            true => Budget::nodes(0),
            false => Budget::timed(timeout, move || start.elapsed()).stop_when(is_interrupted),
        }
    };
    LAST_LISTENED.set(Instant::now());
    let done = py.detach(|| work(&budget));
    RAISED.take().map_or_else(|| done.map_err(|error| exception(py, &error)), Err)
}

fn exception(py: Python<'_>, error: &Error) -> PyErr {
    let fields = sumsmith_api::placed_error_json(error)["error"].to_string();
    let made = py.import("sumsmith._errors").and_then(|it| it.call_method1("error_of", (fields,)));
    made.map_or_else(|failure| failure, PyErr::from_value)
}
