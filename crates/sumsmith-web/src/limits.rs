//! Every bound on what clients may ask for. `docs/limits.md` lists them.

use std::ops::RangeInclusive;
use std::time::Duration;

/// For a body or a first message to arrive, and for a client to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);
pub const WAITING_SEARCHES: usize = 64;

pub const SOCKETS: usize = 4096;
pub const ROOMS_WITHOUT_THE_KEY: usize = 4;
pub const MESSAGE_BYTES: usize = 2048;
pub const MESSAGES_A_SECOND: u32 = 5;
pub const MESSAGE_BURST: u32 = 20;
pub const NAME_CHARS: usize = 24;
pub const TICKET_BYTES: RangeInclusive<usize> = 16..=64;
pub const ANSWER_CHARS: usize = 200;
pub const ROUND_SECONDS: u64 = 600;
pub const DEALERS: usize = 4;
pub const DEAL_TIME: Duration = Duration::from_secs(5);
/// A socket is pinged this often, and dropped when it has missed two.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// How often a client hears that the server is there, while its own message is being worked on.
pub const REASSURANCE: Duration = Duration::from_secs(1);

/// The bounds that can be changed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The time for all the searches of one request.
    pub search_time: Duration,
    /// How many requests may search at once.
    pub searches: usize,
    /// How many HTTP connections may be open. Others wait their turn.
    pub connections: usize,
    /// How long a connection may take over the head of its next request.
    pub head_time: Duration,
    /// How many rooms may be open.
    pub rooms: usize,
    /// How many players a room holds.
    pub players: usize,
    /// How long a room lasts after the last thing that happened in it.
    pub idle_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            search_time: Duration::from_secs(60),
            searches: cores.clamp(2, 8),
            connections: 512,
            head_time: PATIENCE,
            rooms: 50,
            players: 60,
            idle_time: Duration::from_secs(3600),
        }
    }
}
