//! `POST /api/ask`: the engine, on threads of its own.

use crate::limits::{BODY_BYTES, Limits, PATIENCE, WAITING_SEARCHES};
use crate::refusal::{Refusal, json_response};
use crate::server::Shared;
use axum::body::{Body, to_bytes};
use axum::extract::{ConnectInfo, State};
use axum::http::StatusCode;
use axum::response::Response;
use serde_json::Value;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use sumsmith::Budget;
use sumsmith_core::words::grouped;
use tokio::sync::Semaphore;

type Refused = (StatusCode, Refusal);

/// A bounded number of searches, and a bounded queue for them.
pub struct Searches {
    running: Arc<Semaphore>,
    admitted: Semaphore,
    time: Duration,
}

/// Stops a search when its request is dropped, which is how a client's leaving shows.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Searches {
    pub fn new(limits: Limits) -> Self {
        Self {
            running: Arc::new(Semaphore::new(limits.searches)),
            admitted: Semaphore::new(limits.searches + WAITING_SEARCHES),
            time: limits.search_time,
        }
    }

    async fn run(&self, request: Value) -> Result<Value, Refused> {
        let slot = Arc::clone(&self.running).acquire_owned().await;
        let stop = StopOnDrop(Arc::default());
        let (is_stopped, start, time) = (Arc::clone(&stop.0), Instant::now(), self.time);
        let budget = Budget::unlimited()
            .stop_when(move || is_stopped.load(Ordering::Relaxed) || start.elapsed() >= time);
        let search = tokio::task::spawn_blocking(move || {
            let _held_until_the_search_ends = slot;
            sumsmith_api::ask(&request, &|| budget.clone())
        });
        search.await.map_err(|_| {
            let refusal = Refusal::new("internal", "the engine failed on this request");
            (StatusCode::INTERNAL_SERVER_ERROR, refusal)
        })
    }
}

pub async fn route(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    body: Body,
) -> Response {
    match answer(&shared, peer, body).await {
        Ok(answer) => json_response(StatusCode::OK, &answer),
        Err((status, refusal)) => refusal.with_status(status),
    }
}

async fn answer(shared: &Shared, peer: SocketAddr, body: Body) -> Result<Value, Refused> {
    let _place = shared.searches.admitted.try_acquire().map_err(|_| {
        let message = format!("{WAITING_SEARCHES} requests are waiting already: try again soon");
        (StatusCode::SERVICE_UNAVAILABLE, Refusal::new("busy", message))
    })?;
    let request = read(body).await?;
    if !shared.addresses.is_this_machine(peer.ip())
        && is_about_cards(&request)
        && shared.lobby.has_live_round()
    {
        let message = "the card games are closed while a room is playing a round";
        return Err((StatusCode::FORBIDDEN, Refusal::new("round_live", message)));
    }
    shared.searches.run(request).await
}

async fn read(body: Body) -> Result<Value, Refused> {
    let refuse = |status, message| (status, Refusal::bad_input(message));
    let bytes = tokio::time::timeout(PATIENCE, to_bytes(body, BODY_BYTES)).await.map_err(|_| {
        let seconds = PATIENCE.as_secs();
        refuse(StatusCode::REQUEST_TIMEOUT, format!("a request must arrive in {seconds} seconds"))
    })?;
    let bytes = bytes.map_err(|_| {
        let most = grouped(BODY_BYTES);
        refuse(StatusCode::PAYLOAD_TOO_LARGE, format!("a request has at most {most} bytes"))
    })?;
    serde_json::from_slice(&bytes)
        .map_err(|error| refuse(StatusCode::BAD_REQUEST, format!("the request is not JSON: {error}")))
}

/// Whether any text in a request names a card game or is the code of a hand. Each of those games
/// can be given the rules of another, so all of them could solve a room's deal.
fn is_about_cards(request: &Value) -> bool {
    use sumsmith::cards::Game::{Countdown, Insumnia, Krypto, TwentyFour};
    let is_game = |name: &str| {
        let games = [Countdown, Krypto, Insumnia, TwentyFour];
        games.iter().any(|game| game.name().eq_ignore_ascii_case(name.trim()))
    };
    match request {
        Value::String(text) => {
            is_game(text) || sumsmith_core::code::family_of(text.trim()).is_some_and(is_game)
        }
        Value::Array(items) => items.iter().any(is_about_cards),
        Value::Object(fields) => fields.values().any(is_about_cards),
        _ => false,
    }
}
