//! All the open rooms. Each has a lock of its own, so that none waits for another.

use super::deal::{Choice, Deal};
use super::table::Table;
use super::{lock, secret};
use crate::address::Addresses;
use crate::limits::{DEALERS, Limits, ROOMS_OF_ANOTHER_MACHINE, SOCKETS};
use crate::refusal::Refusal;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub type Room = Arc<Mutex<Table>>;

pub struct Lobby {
    /// By code, each with the address that opened it.
    rooms: Mutex<HashMap<String, (IpAddr, Room)>>,
    sockets: Arc<Semaphore>,
    /// Apart from the searches of `/api/ask`, so that a deal never queues behind one.
    dealers: Semaphore,
    addresses: Addresses,
    limits: Limits,
}

impl Lobby {
    pub fn new(addresses: Addresses, limits: Limits) -> Self {
        let (sockets, dealers) = (Arc::new(Semaphore::new(SOCKETS)), Semaphore::new(DEALERS));
        Self { rooms: Mutex::default(), sockets, dealers, addresses, limits }
    }

    pub(super) fn admit_socket(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let permit = Arc::clone(&self.sockets).try_acquire_owned();
        permit.map_err(|_| Refusal::new("full", format!("the server holds {SOCKETS} connections")))
    }

    pub(super) fn open(&self, opener: IpAddr) -> Result<Room, Refusal> {
        let mut rooms = lock(&self.rooms);
        rooms.retain(|_, (_, room)| !lock(room).is_closed());
        if rooms.len() >= self.limits.rooms {
            let message = format!("the server is full: it holds {} rooms", self.limits.rooms);
            return Err(Refusal::new("full", message));
        }
        let theirs = rooms.values().filter(|(address, _)| *address == opener).count();
        if theirs >= ROOMS_OF_ANOTHER_MACHINE && !self.addresses.is_this_machine(opener) {
            let message =
                format!("one device may host {ROOMS_OF_ANOTHER_MACHINE} rooms: close one");
            return Err(Refusal::new("full", message));
        }
        let mut codes = std::iter::repeat_with(secret::room_code);
        let code = codes.find(|code| !rooms.contains_key(code)).expect("the codes never end");
        let table = Table::new(code.clone(), self.addresses.public, self.limits.players);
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

#[cfg(test)]
mod tests {
    use super::*;

    impl Lobby {
        pub async fn start_a_round(&self) {
            let choice = Choice { game: "krypto".into(), grade: None, deck: None, seconds: None };
            let deal = self.deal(choice).await.unwrap();
            lock(&self.open(self.addresses.public.ip()).unwrap()).start(deal).unwrap();
        }
    }

    #[test]
    fn another_machine_cannot_take_every_room() {
        let server = "192.0.2.1:80".parse().unwrap();
        let lobby = Lobby::new(Addresses { bound: server, public: server }, Limits::default());
        let opened_by = |ip: IpAddr| (0..100).filter(|_| lobby.open(ip).is_ok()).count();
        assert_eq!([[192, 0, 2, 2].into(), server.ip()].map(opened_by), [4, 46]);
    }
}
