//! `GET /api/room`: one connection, from its first message to its last.

use super::lobby::{Lobby, Room, Visitor};
use super::lock;
use super::message::{Incoming, Outgoing};
use super::socket::{Ending, Socket};
use super::table::{Entrance, Seat};
use crate::limits::{MESSAGE_BYTES, PATIENCE};
use crate::refusal::Refusal;
use crate::server::Shared;
use axum::extract::ws::Utf8Bytes;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;

pub async fn route(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let has_key = shared.host_key.is_in(&headers);
    let visitor = if has_key { Visitor::KeyHolder } else { Visitor::At(peer.ip()) };
    let permit = match shared.lobby.admit_socket() {
        Ok(permit) => permit,
        Err(refusal) => return refusal.with_status(StatusCode::SERVICE_UNAVAILABLE),
    };
    // The usual buffer is 128 kB a socket, which would be most of the server's memory.
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES);
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    upgrade.on_upgrade(async move |socket| {
        let mut socket = Socket::new(socket);
        let Err(ending) = attend(&mut socket, &shared.lobby, visitor).await;
        if let Ending::Dismissed(refusal) = ending {
            let _ = socket.send(Outgoing::Goodbye(refusal).text()).await;
        }
        socket.close().await;
        drop(permit);
    })
}

/// A seat that is given up however the connection ends.
struct Session {
    room: Room,
    seat: Seat,
}

impl Drop for Session {
    fn drop(&mut self) {
        lock(&self.room).leave(self.seat);
    }
}

async fn attend(
    socket: &mut Socket,
    lobby: &Lobby,
    visitor: Visitor,
) -> Result<Infallible, Ending> {
    let first = tokio::time::timeout(PATIENCE, socket.receive()).await.map_err(|_| Ending::Gone)?;
    let (room, Entrance { seat, welcome, mut states }) = enter(first??, lobby, visitor)?;
    let session = Session { room, seat };
    socket.send(welcome).await?;
    loop {
        let reply = tokio::select! {
            biased;
            _ = states.changed() => {
                lock(&session.room).confirm(seat)?;
                Some(states.borrow_and_update().clone())
            }
            message = socket.receive() => {
                let outcome = match message? {
                    Ok(message) => socket.reassure_during(session.obey(message, lobby)).await?,
                    Err(refusal) => Err(refusal),
                };
                outcome.unwrap_or_else(|refusal| Some(Outgoing::Error(refusal).text()))
            }
        };
        if let Some(reply) = reply {
            socket.send(reply).await?;
        }
    }
}

fn enter(first: Incoming, lobby: &Lobby, visitor: Visitor) -> Result<(Room, Entrance), Refusal> {
    let room = match &first {
        Incoming::Open => lobby.open(visitor)?,
        Incoming::Host { code, .. } | Incoming::Join { code, .. } => lobby.find(code)?,
        _ => return Err(Refusal::bad_input("the first message must be open, host or join")),
    };
    let entrance = match first {
        Incoming::Host { secret, .. } => lock(&room).seat_host(&secret)?,
        Incoming::Join { name, token, ticket, .. } => {
            let name = name.unwrap_or_default();
            lock(&room).seat_player(&name, token.as_deref(), ticket.as_deref())?
        }
        _ => lock(&room).seat_founder(),
    };
    Ok((room, entrance))
}

impl Session {
    /// Does what a message asks, and gives the reply if it has one besides a new state.
    async fn obey(&self, message: Incoming, lobby: &Lobby) -> Result<Option<Utf8Bytes>, Refusal> {
        let table = || lock(&self.room);
        match (self.seat, message) {
            (_, Incoming::Open | Incoming::Host { .. } | Incoming::Join { .. }) => {
                return Err(Refusal::bad_input("this connection is in a room already"));
            }
            (_, Incoming::Ping) => return Ok(Some(Outgoing::Pong.text())),
            (Seat::Player { id, .. }, Incoming::Answer { round, text }) => {
                let mut table = table();
                table.confirm(self.seat)?;
                return Ok(Some(Outgoing::Verdict(table.answer(id, round, &text)).text()));
            }
            (Seat::Player { .. }, _) => {
                return Err(Refusal::new("not_host", "only the host can run the room"));
            }
            (Seat::Host, Incoming::Answer { .. }) => {
                return Err(Refusal::bad_input("the host does not answer: join as a player"));
            }
            (Seat::Host, Incoming::Start(choice)) => {
                let deal = lobby.deal(choice).await?;
                let deadline = table().start(deal)?;
                let room = Arc::downgrade(&self.room);
                tokio::spawn(async move {
                    tokio::time::sleep_until(deadline.into()).await;
                    room.upgrade().inspect(|room| lock(room).heed_clock());
                });
            }
            (Seat::Host, Incoming::End) => table().end_round(),
            (Seat::Host, Incoming::Remove { player }) => table().remove(player),
            (Seat::Host, Incoming::Lock { locked }) => table().set_locked(locked),
            (Seat::Host, Incoming::Reset) => table().reset_scores(),
            (Seat::Host, Incoming::Close) => table().close("the host has closed the room"),
        }
        Ok(None)
    }
}
