//! A WebSocket with its limits: size, rate, and a heartbeat that notices a phone gone to sleep.

use super::message::{Incoming, Outgoing};
use super::pace::Pace;
use crate::limits::{
    HEARTBEAT, MESSAGE_BURST, MESSAGE_BYTES, MESSAGES_A_SECOND, PATIENCE, REASSURANCE,
};
use crate::refusal::Refusal;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use std::pin::pin;
use std::time::Instant;
use tokio::time::{self, timeout};

/// Why a connection ends.
pub enum Ending {
    Gone,
    Dismissed(Refusal),
}

impl From<Refusal> for Ending {
    fn from(refusal: Refusal) -> Self {
        Self::Dismissed(refusal)
    }
}

pub struct Socket {
    inner: WebSocket,
    pace: Pace,
    /// Messages refused for their rate since the last that was not.
    refused: u32,
    next_ping: time::Instant,
    missed_pings: u32,
}

impl Socket {
    pub fn new(inner: WebSocket) -> Self {
        let (pace, next_ping) = (Pace::new(Instant::now()), time::Instant::now() + HEARTBEAT);
        Self { inner, pace, refused: 0, next_ping, missed_pings: 0 }
    }

    pub async fn send(&mut self, text: Utf8Bytes) -> Result<(), Ending> {
        self.send_frame(Message::Text(text)).await
    }

    /// Waits for some work, and meanwhile keeps the client from taking the silence for a fault.
    pub async fn reassure_during<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Ending> {
        let mut work = pin!(work);
        loop {
            match timeout(REASSURANCE, &mut work).await {
                Ok(done) => return Ok(done),
                // The work is finished even for a client that has gone: it may be back.
                Err(_) if self.send(Outgoing::Pong.text()).await.is_err() => {
                    work.await;
                    return Err(Ending::Gone);
                }
                Err(_) => {}
            }
        }
    }

    pub async fn close(mut self) {
        // This fails if the client closed first. Reading on is then what sends the answer to it.
        let _ = self.send_frame(Message::Close(None)).await;
        // Hanging up on unread messages would reset the connection, and lose the goodbye.
        let drain = async { while let Some(Ok(_)) = self.inner.recv().await {} };
        let _ = timeout(PATIENCE, drain).await;
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Ending> {
        let sent = timeout(PATIENCE, self.inner.send(frame)).await;
        sent.ok().and_then(Result::ok).ok_or(Ending::Gone)
    }

    /// The next message, or why it is refused. No message is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Result<Incoming, Refusal>, Ending> {
        loop {
            let Ok(frame) = time::timeout_at(self.next_ping, self.inner.recv()).await else {
                self.ping().await?;
                continue;
            };
            let frame = frame.ok_or(Ending::Gone)?.map_err(|_| {
                Refusal::bad_input(format!("a message is text of at most {MESSAGE_BYTES} bytes"))
            })?;
            self.missed_pings = 0;
            if !matches!(frame, Message::Close(_)) && !self.pace.allows(Instant::now()) {
                return self.slow_down().map(Err);
            }
            self.refused = 0;
            return Ok(match frame {
                Message::Text(text) => serde_json::from_str(&text).map_err(|error| {
                    Refusal::bad_input(format!("the message cannot be read: {error}"))
                }),
                Message::Binary(_) => Err(Refusal::bad_input("a message is JSON, sent as text")),
                Message::Close(_) => return Err(Ending::Gone),
                Message::Ping(_) | Message::Pong(_) => continue,
            });
        }
    }

    fn slow_down(&mut self) -> Result<Refusal, Ending> {
        let message = format!("too fast: send at most {MESSAGES_A_SECOND} messages a second");
        let refusal = Refusal::new("rate", message);
        self.refused += 1;
        if self.refused > MESSAGE_BURST { Err(refusal.into()) } else { Ok(refusal) }
    }

    async fn ping(&mut self) -> Result<(), Ending> {
        if self.missed_pings == 2 {
            return Err(Ending::Gone);
        }
        self.missed_pings += 1;
        self.next_ping = time::Instant::now() + HEARTBEAT;
        self.send_frame(Message::Ping(Default::default())).await
    }
}
