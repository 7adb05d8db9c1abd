//! A room's state, and everything that changes it.

use super::deal::Deal;
use super::message::{Outgoing, Verdict};
use super::roster::{PlayerId, Roster};
use super::round::Round;
use crate::PublicUrl;
use crate::refusal::Refusal;
use crate::secret::Secret;
use axum::extract::ws::Utf8Bytes;
use qrcode::{Color, QrCode};
use std::time::{Duration, Instant};
use tokio::sync::watch;

/// Whom a connection speaks for.
#[derive(Clone, Copy)]
pub enum Seat {
    Host,
    Player { id: PlayerId, connection: u64 },
}

/// What a connection gets on entering.
pub struct Entrance {
    pub seat: Seat,
    pub welcome: Utf8Bytes,
    /// Holds only the latest state, so a slow phone skips some and nothing queues for it.
    pub states: watch::Receiver<Utf8Bytes>,
}

pub struct Table {
    code: String,
    secret: Secret,
    page: PublicUrl,
    roster: Roster,
    round: Option<Round>,
    /// The first round that the scores count.
    scored_from: u32,
    connections: u64,
    last_change: Instant,
    closed_because: Option<&'static str>,
    to_hosts: watch::Sender<Utf8Bytes>,
    to_players: watch::Sender<Utf8Bytes>,
}

impl Table {
    pub fn new(code: String, page: PublicUrl, capacity: usize) -> Self {
        Self {
            code,
            secret: Secret::new(),
            page,
            roster: Roster::new(capacity),
            round: None,
            scored_from: 1,
            connections: 0,
            last_change: Instant::now(),
            closed_because: None,
            to_hosts: watch::Sender::default(),
            to_players: watch::Sender::default(),
        }
    }

    pub fn seat_founder(&mut self) -> Entrance {
        let states = self.to_hosts.subscribe();
        self.tell_hosts();
        let url = format!("{}#/room/{}", self.page, self.code);
        let (code, secret) = (self.code.as_str(), self.secret.reveal());
        let local_only = self.page.is_loopback();
        let welcome = Outgoing::Hosting { code, secret, url: &url, qr: qr_rows(&url), local_only };
        Entrance { seat: Seat::Host, welcome: welcome.text(), states }
    }

    pub fn seat_host(&mut self, secret: &str) -> Result<Entrance, Refusal> {
        match self.secret.is(secret) {
            true => Ok(self.seat_founder()),
            false => Err(Refusal::new("not_host", "that is not this room's secret")),
        }
    }

    pub fn seat_player(
        &mut self,
        name: &str,
        token: Option<&str>,
        ticket: Option<&str>,
    ) -> Result<Entrance, Refusal> {
        let player = match token {
            Some(token) => self.roster.returning(token)?,
            None => self.roster.add(name, ticket)?,
        };
        self.connections += 1;
        player.connection = Some(self.connections);
        let (id, name, token) = (player.id, player.name.as_str(), player.token.reveal());
        let best = self.round.as_ref().and_then(|round| round.answer_of(id));
        let welcome = Outgoing::Joined { code: &self.code, player: id, name, token, best }.text();
        let states = self.to_players.subscribe();
        self.tell_everyone();
        Ok(Entrance { seat: Seat::Player { id, connection: self.connections }, welcome, states })
    }

    /// Fails once the seat has been taken away.
    pub fn confirm(&mut self, seat: Seat) -> Result<(), Refusal> {
        if let Some(reason) = self.closed_because {
            return Err(Refusal::new("closed", reason));
        }
        let Seat::Player { id, connection } = seat else { return Ok(()) };
        match self.roster.get_mut(id) {
            Some(player) if player.connection == Some(connection) => Ok(()),
            Some(_) => Err(Refusal::new("replaced", "you have joined from another tab")),
            None => Err(Refusal::new("removed", "the host has removed you from the room")),
        }
    }

    pub fn leave(&mut self, seat: Seat) {
        if let Seat::Player { id, connection } = seat
            && let Some(player) = self.roster.get_mut(id)
            && player.connection.take_if(|current| *current == connection).is_some()
        {
            self.tell_everyone();
        }
    }

    pub fn is_live(&self) -> bool {
        !self.is_closed() && self.round.as_ref().is_some_and(Round::is_live)
    }

    pub fn is_closed(&self) -> bool {
        self.closed_because.is_some()
    }

    pub fn idle_time(&self) -> Duration {
        self.last_change.elapsed()
    }

    /// Gives the deadline, at which [`Table::heed_clock`] must be called.
    pub fn start(&mut self, deal: Deal) -> Result<Instant, Refusal> {
        if self.is_live() {
            return Err(Refusal::new("round_live", "a round is being played: end it first"));
        }
        let deadline = self.round.insert(Round::new(self.unscored_round(), deal)).deadline;
        self.tell_everyone();
        Ok(deadline)
    }

    /// The number of the live round, or else of the next.
    fn unscored_round(&self) -> u32 {
        self.round.as_ref().map_or(1, |round| round.number + u32::from(!round.is_live()))
    }

    pub fn heed_clock(&mut self) {
        if self.round.as_ref().is_some_and(|round| Instant::now() >= round.deadline) {
            self.end_round();
        }
    }

    pub fn answer(&mut self, player: PlayerId, number: u32, text: &str) -> Verdict {
        self.heed_clock();
        let round = self.round.as_mut().filter(|round| round.number == number && round.is_live());
        let Some(round) = round else {
            let reason = "the round is over".to_owned();
            return Verdict { round: number, correct: false, kept: false, reason };
        };
        let verdict = round.judge(player, text);
        // A player who has dropped out may be back before the clock stops, so they count too.
        if round.is_decided(self.roster.players.iter().map(|player| player.id)) {
            self.end_round();
        } else if verdict.kept {
            self.tell_hosts();
        }
        verdict
    }

    pub fn end_round(&mut self) {
        let Some(round) = self.round.as_mut().filter(|round| round.is_live()) else { return };
        for entry in round.finish() {
            if let Some(player) = self.roster.get_mut(entry.player) {
                player.score += entry.points;
            }
        }
        self.tell_everyone();
    }

    pub fn remove(&mut self, id: PlayerId) {
        self.roster.players.retain(|player| player.id != id);
        self.round.iter_mut().for_each(|round| round.forget(id));
        // The others may have been waiting for this player alone.
        let players = self.roster.players.iter().map(|player| player.id);
        if self.round.as_ref().is_some_and(|round| round.is_decided(players)) {
            self.end_round();
        }
        self.tell_everyone();
    }

    pub fn set_locked(&mut self, is_locked: bool) {
        self.roster.is_locked = is_locked;
        self.tell_everyone();
    }

    pub fn reset_scores(&mut self) {
        self.roster.players.iter_mut().for_each(|player| player.score = 0);
        self.scored_from = self.unscored_round();
        self.tell_everyone();
    }

    pub fn close(&mut self, reason: &'static str) {
        self.closed_because = Some(reason);
        self.tell_everyone();
    }

    fn tell_hosts(&mut self) {
        self.last_change = Instant::now();
        let (players, round) = (self.roster.standings(), self.round.as_ref().map(Round::view));
        let (locked, scored_from) = (self.roster.is_locked, self.scored_from);
        let state = Outgoing::State { locked, scored_from, players, round };
        self.to_hosts.send_replace(state.text());
    }

    fn tell_everyone(&mut self) {
        self.tell_hosts();
        self.to_players.send_replace(self.to_hosts.borrow().clone());
    }
}

/// A QR code as rows of `1` for dark and `0` for light.
fn qr_rows(url: &str) -> Vec<String> {
    let code = QrCode::new(url).expect("an address fits in a QR code");
    let digit = |color: &Color| color.select('1', '0');
    code.to_colors().chunks(code.width()).map(|row| row.iter().map(digit).collect()).collect()
}
