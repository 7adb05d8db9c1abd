//! All the open rooms. Each has a lock of its own, so that none waits for another.

use super::deal::{Choice, Deal};
use super::lock;
use super::table::Table;
use crate::address::Addresses;
use crate::limits::{DEALERS, Limits, ROOMS_WITHOUT_THE_KEY, SOCKETS};
use crate::refusal::Refusal;
use crate::{PublicUrl, secret};
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub type Room = Arc<Mutex<Table>>;

/// Who is at the other end of a socket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visitor {
    KeyHolder,
    At(IpAddr),
}

pub struct Lobby {
    /// By code, each with who opened it.
    rooms: Mutex<HashMap<String, (Visitor, Room)>>,
    sockets: Arc<Semaphore>,
    /// Apart from the searches of `/api/ask`, so that a deal never queues behind one.
    dealers: Semaphore,
    url: PublicUrl,
    /// Behind a proxy all visitors have one address, so a share for each would mean nothing.
    needs_key: bool,
    limits: Limits,
}

impl Lobby {
    pub fn new(addresses: &Addresses, limits: Limits) -> Self {
        let (sockets, dealers) = (Arc::new(Semaphore::new(SOCKETS)), Semaphore::new(DEALERS));
        let (url, needs_key) = (addresses.public(), addresses.told.is_some());
        Self { rooms: Mutex::default(), sockets, dealers, url, needs_key, limits }
    }

    pub(super) fn admit_socket(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let permit = Arc::clone(&self.sockets).try_acquire_owned();
        permit.map_err(|_| Refusal::new("full", format!("the server holds {SOCKETS} connections")))
    }

    pub(super) fn open(&self, opener: Visitor) -> Result<Room, Refusal> {
        if self.needs_key && opener != Visitor::KeyHolder {
            let message =
                "hosting here takes the host's link, which the server printed as it started";
            return Err(Refusal::new("not_host", message));
        }
        let mut rooms = lock(&self.rooms);
        rooms.retain(|_, (_, room)| !lock(room).is_closed());
        if rooms.len() >= self.limits.rooms {
            let message = format!("the server is full: it holds {} rooms", self.limits.rooms);
            return Err(Refusal::new("full", message));
        }
        let theirs = rooms.values().filter(|(visitor, _)| *visitor == opener).count();
        if theirs >= ROOMS_WITHOUT_THE_KEY && opener != Visitor::KeyHolder {
            let message = format!(
                "one device may host {ROOMS_WITHOUT_THE_KEY} rooms: close one, \
                or open the host's link, which the server printed as it started"
            );
            return Err(Refusal::new("full", message));
        }
        let mut codes = std::iter::repeat_with(secret::room_code);
        let code = codes.find(|code| !rooms.contains_key(code)).expect("the codes never end");
        let table = Table::new(code.clone(), self.url.clone(), self.limits.players);
        let room = Arc::new(Mutex::new(table));
        rooms.insert(code, (opener, Arc::clone(&room)));
        Ok(room)
    }

    pub(super) fn find(&self, code: &str) -> Result<Room, Refusal> {
        let room = lock(&self.rooms).get(&code.trim().to_uppercase()).map(|(_, room)| room.clone());
        let room = room.filter(|room| !lock(room).is_closed());
        room.ok_or_else(|| Refusal::new("no_room", "no open room has that code"))
    }

    pub(super) async fn deal(&self, choice: Choice) -> Result<Deal, Refusal> {
        let _dealer = self.dealers.acquire().await;
        let dealt = tokio::task::spawn_blocking(move || choice.deal()).await;
        dealt.unwrap_or_else(|_| Err(Refusal::new("internal", "the deal failed")))
    }

    pub fn has_live_round(&self) -> bool {
        lock(&self.rooms).values().any(|(_, room)| lock(room).is_live())
    }

    /// Runs for as long as the server does.
    pub async fn close_idle_rooms(&self) {
        loop {
            tokio::time::sleep(self.limits.idle_time / 60).await;
            lock(&self.rooms).retain(|_, (_, room)| {
                let mut table = lock(room);
                if !table.is_live() && table.idle_time() >= self.limits.idle_time {
                    table.close("the room has closed, because nothing was happening in it");
                }
                !table.is_closed()
            });
        }
    }
}
