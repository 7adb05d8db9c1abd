//! HTTP connections: only so many at once, and none that says nothing.

use crate::Limits;
use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::convert::Infallible;
use std::sync::Arc;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

pub async fn serve(mut listener: TcpListener, routes: Router, limits: Limits) -> Infallible {
    let places = Arc::new(Semaphore::new(limits.connections.min(Semaphore::MAX_PERMITS)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.head_time);
    loop {
        let place = Arc::clone(&places).acquire_owned().await;
        let (stream, peer) = Listener::accept(&mut listener).await;
        // A verdict is one small packet, which must not wait for company.
        let _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        // A connection that becomes a room's socket ends here, and is counted by the lobby.
        tokio::spawn(async move {
            let _ = connection.await;
            drop(place);
        });
    }
}
