//! `POST /api/ask`: the engine, on threads of its own.

use crate::limits::{Limits, PATIENCE, WAITING_SEARCHES};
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
use sumsmith::registry::{self, Args};
use sumsmith_api::limits::REQUEST_BYTES;
use sumsmith_core::code;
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
        let budget = Budget::timed(time, move || start.elapsed())
            .stop_when(move || is_stopped.load(Ordering::Relaxed));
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
        && shared.lobby.has_live_round()
        && is_about_cards(&request)
    {
        let message = "the card games are closed while a room is playing a round";
        return Err((StatusCode::FORBIDDEN, Refusal::new("round_live", message)));
    }
    shared.searches.run(request).await
}

async fn read(body: Body) -> Result<Value, Refused> {
    let refuse = |status, message| (status, Refusal::bad_input(message));
    let bytes =
        tokio::time::timeout(PATIENCE, to_bytes(body, REQUEST_BYTES)).await.map_err(|_| {
            let seconds = PATIENCE.as_secs();
            refuse(
                StatusCode::REQUEST_TIMEOUT,
                format!("a request must arrive in {seconds} seconds"),
            )
        })?;
    let bytes = bytes.map_err(|_| {
        let most = grouped(REQUEST_BYTES);
        refuse(StatusCode::PAYLOAD_TOO_LARGE, format!("a request has at most {most} bytes"))
    })?;
    serde_json::from_slice(&bytes).map_err(|error| {
        refuse(StatusCode::BAD_REQUEST, format!("the request is not JSON: {error}"))
    })
}

/// Each card game can be given the rules of another, so any of them could solve a room's deal.
fn is_about_cards(request: &Value) -> bool {
    let name = request["family"].as_str().or_else(|| code::family_of(request["code"].as_str()?));
    let Some(family) = name.and_then(registry::family) else { return false };
    let args = Args::defaults(&family.puzzle_options());
    family.read(family.example(), &args).is_ok_and(|example| example.hand().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::address::Addresses;
    use serde_json::json;

    #[tokio::test]
    async fn other_machines_get_no_help_with_cards_during_a_round() {
        // Only labels: nothing is listening, and nothing is sent.
        let [server, pupil] = ["192.0.2.1:80", "192.0.2.2:80"].map(|it| it.parse().unwrap());
        let shared = Shared::new(Addresses { bound: server, public: server }, Limits::default());
        let ask = async |peer, request: &Value| {
            answer(&shared, peer, request.to_string().into()).await.map_err(|(_, why)| why.kind)
        };
        let deal = |family| json!({"verb": "generate", "family": family});
        let dealt = ask(pupil, &deal("krypto")).await.unwrap();
        let solve = json!({"verb": "solve", "code": dealt["puzzles"][0]["code"].as_str().unwrap()});

        shared.lobby.start_a_round().await;
        for request in ["Krypto", "countdown", "insumnia", "24"].map(deal).iter().chain([&solve]) {
            assert_eq!(ask(pupil, request).await, Err("round_live"), "{request}");
            assert!(ask(server, request).await.is_ok());
        }
        assert!(ask(pupil, &deal("kakuro")).await.is_ok());
    }
}
