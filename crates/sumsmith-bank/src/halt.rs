//! Ending a process between transactions, when each of its banks is one whole file.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

struct State {
    holds: usize,
    is_asked: bool,
}

static STATE: Mutex<State> = Mutex::new(State { holds: 0, is_asked: false });
static RELEASED: Condvar = Condvar::new();

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until no bank is being written. A thread that was writing one, or goes on to, never runs
/// again, so the caller must end the process.
pub fn halt() {
    let mut state = state();
    state.is_asked = true;
    drop(RELEASED.wait_while(state, |state| state.holds > 0));
}

pub(crate) fn is_asked() -> bool {
    state().is_asked
}

/// While one exists, [`halt`] waits.
pub(crate) struct Hold(());

impl Hold {
    pub(crate) fn new() -> Self {
        unless_halted(state()).holds += 1;
        Self(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut state = state();
        state.holds -= 1;
        RELEASED.notify_all();
        drop(unless_halted(state));
    }
}

fn unless_halted(state: MutexGuard<'static, State>) -> MutexGuard<'static, State> {
    let waited = RELEASED.wait_while(state, |state| state.is_asked && state.holds == 0);
    waited.unwrap_or_else(PoisonError::into_inner)
}
