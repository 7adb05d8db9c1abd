//! A room's messages, one to a line, obeyed without a socket; the first line may be its public address.
//! The server keeps its rooms private, so their modules are compiled in here.
#![no_main]
#![allow(dead_code, reason = "the sockets' half of the server is left out")]

#[path = "../../crates/sumsmith-web/src/limits.rs"]
mod limits;
#[path = "../../crates/sumsmith-web/src/public_url.rs"]
mod public_url;
#[path = "../../crates/sumsmith-web/src/refusal.rs"]
mod refusal;
#[path = "../../crates/sumsmith-web/src/room"]
mod room {
    pub mod deal;
    pub mod message;
    pub mod roster;
    pub mod round;
    pub mod table;
}
#[path = "../../crates/sumsmith-web/src/secret.rs"]
mod secret;

use public_url::PublicUrl;
use refusal::Refusal;
use room::message::Incoming;
use room::table::{Seat, Table};
use std::net::SocketAddr;

fn obey(table: &mut Table, seat: &mut Seat, message: Incoming) -> Result<(), Refusal> {
    table.confirm(*seat)?;
    match (message, *seat) {
        (Incoming::Open, _) => *seat = table.seat_founder().seat,
        (Incoming::Host { secret, .. }, _) => *seat = table.seat_host(&secret)?.seat,
        (Incoming::Join { name, token, ticket, .. }, _) => {
            let name = name.unwrap_or_default();
            *seat = table.seat_player(&name, token.as_deref(), ticket.as_deref())?.seat;
        }
        (Incoming::Answer { round, text }, Seat::Player { id, .. }) => {
            table.answer(id, round, &text);
        }
        (Incoming::Answer { .. }, Seat::Host) | (Incoming::Ping, _) => {}
        (Incoming::Start(choice), _) => _ = table.start(choice.deal()?)?,
        (Incoming::End, _) => table.end_round(),
        (Incoming::Remove { player }, _) => table.remove(player),
        (Incoming::Lock { locked }, _) => table.set_locked(locked),
        (Incoming::Reset, _) => table.reset_scores(),
        (Incoming::Close, _) => table.close("closed"),
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let told = lines.lines().next().and_then(|line| line.parse().ok());
    let page: PublicUrl = told.unwrap_or_else(|| SocketAddr::from(([127, 0, 0, 1], 80)).into());
    let mut table = Table::new("ROOM".to_owned(), page, 3);
    let mut seat = Seat::Host;
    for message in lines.lines().filter_map(|line| serde_json::from_str(line).ok()).take(12) {
        let _ = obey(&mut table, &mut seat, message);
    }
});
