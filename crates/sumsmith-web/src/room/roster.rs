//! Who is in a room, and their scores.

use super::message::Standing;
use crate::limits::{NAME_CHARS, TICKET_BYTES};
use crate::refusal::Refusal;
use crate::secret::Secret;
use std::cmp::Reverse;
use sumsmith_core::words::quoted;

pub type PlayerId = u32;

pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub token: Secret,
    /// What they first joined with, which finds them again if their token never reached them.
    ticket: Option<Secret>,
    pub score: u32,
    /// The number of the connection that plays for them.
    pub connection: Option<u64>,
}

pub struct Roster {
    pub players: Vec<Player>,
    pub is_locked: bool,
    capacity: usize,
    last_id: PlayerId,
}

impl Roster {
    pub fn new(capacity: usize) -> Self {
        Self { players: Vec::new(), is_locked: false, capacity, last_id: 0 }
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    pub fn returning(&mut self, token: &str) -> Result<&mut Player, Refusal> {
        let player = self.players.iter_mut().find(|player| player.token.is(token));
        player.ok_or_else(|| Refusal::new("removed", "you are no longer in this room"))
    }

    pub fn add(&mut self, name: &str, ticket: Option<&str>) -> Result<&mut Player, Refusal> {
        if ticket.is_some_and(|ticket| !TICKET_BYTES.contains(&ticket.len())) {
            let (least, most) = TICKET_BYTES.into_inner();
            return Err(Refusal::bad_input(format!("a ticket has {least} to {most} bytes")));
        }
        let holds_it = |it: &Player| it.ticket.as_ref().zip(ticket).is_some_and(|(a, b)| a.is(b));
        if let Some(at) = self.players.iter().position(holds_it) {
            return Ok(&mut self.players[at]);
        }
        if self.is_locked {
            return Err(Refusal::new("locked", "the host has closed this room to new players"));
        }
        if self.players.len() >= self.capacity {
            let message = format!("this room is full: it holds {} players", self.capacity);
            return Err(Refusal::new("full", message));
        }
        let name = tidied(name)?;
        if self.players.iter().any(|player| player.name.to_lowercase() == name.to_lowercase()) {
            return Err(Refusal::new(
                "name",
                format!("{} is taken: choose another name", quoted(&name)),
            ));
        }
        self.last_id += 1;
        let (id, token, ticket) = (self.last_id, Secret::new(), ticket.map(Secret::chosen));
        self.players.push(Player { id, name, token, ticket, score: 0, connection: None });
        Ok(self.players.last_mut().expect("one was just added"))
    }

    /// Highest score first, and then in order of arrival.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let standings =
            self.players.iter().map(|Player { id, name, score, connection, .. }| Standing {
                id: *id,
                name,
                score: *score,
                connected: connection.is_some(),
            });
        let mut standings: Vec<_> = standings.collect();
        standings.sort_by_key(|standing| Reverse(standing.score));
        standings
    }
}

/// A name without what is invisible or turns its neighbours around, and with single spaces.
fn tidied(name: &str) -> Result<String, Refusal> {
    let is_hidden = |c: char| {
        (c.is_control() && !c.is_whitespace())
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let name = name.replace(is_hidden, "").split_whitespace().collect::<Vec<_>>().join(" ");
    match (1..=NAME_CHARS).contains(&name.chars().count()) {
        true => Ok(name),
        false => Err(Refusal::new("name", format!("a name has 1 to {NAME_CHARS} characters"))),
    }
}
