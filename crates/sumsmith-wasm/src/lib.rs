//! The engine as wasm. The host writes a request at the address that [`buffer`] gives, calls
//! [`ask`], and reads the reply at `buffer(length)`.

#![allow(unsafe_code, reason = "naming an import or an export counts as unsafe")]

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;
use sumsmith::Budget;

/// The time for one search, as on the command line.
const SEARCH_TIME: Duration = Duration::from_secs(60);

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The host's clock, in milliseconds.
    safe fn now() -> f64;
}

fn bytes() -> MutexGuard<'static, Vec<u8>> {
    BUFFER.lock().expect("a panic ends the instance")
}

fn budget() -> Budget {
    let start = now();
    Budget::timed(SEARCH_TIME, move || Duration::from_micros(((now() - start) * 1000.0) as u64))
}

/// Makes the buffer this long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut bytes = bytes();
    bytes.resize(length, 0);
    bytes.as_mut_ptr()
}

/// Replaces the request in the buffer by its reply, and gives the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn ask() -> usize {
    let mut bytes = bytes();
    *bytes = sumsmith_api::ask_bytes(&bytes, &budget).to_string().into_bytes();
    bytes.len()
}
