//! Rooms: a host deals, players answer, and the server keeps the clock and judges.

mod deal;
mod lobby;
mod message;
mod pace;
mod roster;
mod round;
mod session;
mod socket;
mod table;

pub use lobby::Lobby;
pub use session::route;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one connection must not end a whole class's game.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
