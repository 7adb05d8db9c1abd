//! `POST /api/ask`: the engine, on threads of its own.

use crate::limits::{Limits, PATIENCE, WAITING_SEARCHES};
use crate::refusal::{Refusal, json_response};
use crate::server::Shared;
use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde_json::Value;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use sumsmith::Budget;
use sumsmith::registry::{Args, Family};
use sumsmith_api::limits::REQUEST_BYTES;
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

    async fn run(&self, request: Value, are_cards_closed: bool) -> Result<Value, Refused> {
        let slot = Arc::clone(&self.running).acquire_owned().await;
        let stop = StopOnDrop(Arc::default());
        let (is_stopped, start, time) = (Arc::clone(&stop.0), Instant::now(), self.time);
        let budget = Budget::timed(time, move || start.elapsed())
            .stop_when(move || is_stopped.load(Ordering::Relaxed));
        let search = tokio::task::spawn_blocking(move || {
            let _held_until_the_search_ends = slot;
            // Here, because unpacking a sheet's code to see its families is work too.
            if are_cards_closed && sumsmith_api::families_named(&request).into_iter().any(is_cards)
            {
                let message = "the card games are closed while a room is playing a round";
                return Err((StatusCode::FORBIDDEN, Refusal::new("round_live", message)));
            }
            Ok(sumsmith_api::ask(&request, &|| budget.clone()))
        });
        search.await.map_err(|_| {
            let refusal = Refusal::new("internal", "the engine failed on this request");
            (StatusCode::INTERNAL_SERVER_ERROR, refusal)
        })?
    }
}

pub async fn route(State(shared): State<Arc<Shared>>, headers: HeaderMap, body: Body) -> Response {
    match answer(&shared, &headers, body).await {
        Ok(answer) => json_response(StatusCode::OK, &answer),
        Err((status, refusal)) => refusal.with_status(status),
    }
}

async fn answer(shared: &Shared, headers: &HeaderMap, body: Body) -> Result<Value, Refused> {
    let _place = shared.searches.admitted.try_acquire().map_err(|_| {
        let message = format!("{WAITING_SEARCHES} requests are waiting already: try again soon");
        (StatusCode::SERVICE_UNAVAILABLE, Refusal::new("busy", message))
    })?;
    let request = read(body).await?;
    let are_cards_closed = shared.lobby.has_live_round() && !shared.host_key.is_in(headers);
    shared.searches.run(request, are_cards_closed).await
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
fn is_cards(family: &dyn Family) -> bool {
    let args = Args::defaults(&family.puzzle_options());
    family.read(family.example(), &args).is_ok_and(|example| example.hand().is_some())
}
