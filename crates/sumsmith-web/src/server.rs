//! Listening, and the routes.

use crate::address::{self, Addresses};
use crate::ask::{self, Searches};
use crate::room::{self, Lobby};
use crate::{HostKey, Limits, PublicUrl, connections, guard, page};
use axum::routing::{get, post};
use axum::{Router, middleware};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

/// As much as a program's first thread usually has, so that a search that fits there fits here.
const STACK_BYTES: usize = 8 << 20;

/// Where to listen, and how much to allow.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The address to listen on. Without one it is 127.0.0.1, or every address for a classroom.
    pub listen: Option<IpAddr>,
    /// The port, or 0 for any that is free.
    pub port: u16,
    /// Whether other machines on the local network are to join.
    pub classroom: bool,
    /// The page's address behind a proxy or under a name. With one, opening a room takes the key.
    pub public_url: Option<PublicUrl>,
    /// What a browser shows to be trusted as the one who runs the server.
    pub host_key: HostKey,
    /// The bounds on clients.
    pub limits: Limits,
}

/// A server that has its port.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    addresses: Addresses,
    host_key: HostKey,
    limits: Limits,
}

/// What every request can reach.
pub struct Shared {
    pub addresses: Addresses,
    pub host_key: HostKey,
    pub searches: Searches,
    pub lobby: Lobby,
}

impl Shared {
    fn new(addresses: Addresses, host_key: HostKey, limits: Limits) -> Arc<Self> {
        let lobby = Lobby::new(&addresses, limits);
        Arc::new(Self { addresses, host_key, searches: Searches::new(limits), lobby })
    }
}

impl Server {
    /// Takes the port. Clients that connect from now on wait for [`Server::run`].
    pub fn bind(settings: Settings) -> io::Result<Self> {
        let usual = if settings.classroom { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let ip = settings.listen.unwrap_or(usual.into());
        let direct = if ip.is_unspecified() { address::on_local_network()? } else { Some(ip) };
        if settings.classroom && direct.is_none() && settings.public_url.is_none() {
            let reason = "this machine is on no network that a class could join";
            return Err(io::Error::new(io::ErrorKind::NetworkDown, reason));
        }
        let listener = TcpListener::bind((ip, settings.port))?;
        listener.set_nonblocking(true)?;
        let bound = listener.local_addr()?;
        let direct = SocketAddr::new(direct.unwrap_or(Ipv4Addr::LOCALHOST.into()), bound.port());
        let Settings { public_url: told, host_key, limits, .. } = settings;
        Ok(Self { listener, addresses: Addresses { bound, direct, told }, host_key, limits })
    }

    /// Its address for a program on this machine.
    pub fn address(&self) -> SocketAddr {
        self.addresses.own()
    }

    /// The page's address for a browser on this machine.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address())
    }

    /// The page's address for other machines, if they can reach it.
    pub fn public_url(&self) -> Option<String> {
        let public = self.addresses.public();
        (!public.is_loopback()).then(|| public.to_string())
    }

    /// The address that gives a browser the key. No request holds what follows its `#`.
    pub fn host_link(&self) -> String {
        let page = self.addresses.told.as_ref().map_or_else(|| self.url(), PublicUrl::to_string);
        format!("{page}#/room/key/{}", self.host_key.reveal())
    }

    /// Serves until the process ends.
    pub fn run(self) -> io::Result<()> {
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.thread_stack_size(STACK_BYTES).enable_all().build()?.block_on(self.serve())
    }

    async fn serve(self) -> io::Result<()> {
        let shared = Shared::new(self.addresses, self.host_key, self.limits);
        let api =
            Router::new().route("/api/ask", post(ask::route)).route("/api/room", get(room::route));
        let api = match shared.addresses.prefix() {
            "" => api,
            prefix => api.clone().nest(prefix, api),
        };
        let routes = api
            .fallback(get(page::file))
            .layer(middleware::from_fn_with_state(Arc::clone(&shared), guard::guard))
            .with_state(Arc::clone(&shared));
        tokio::spawn(async move { shared.lobby.close_idle_rooms().await });
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        match connections::serve(listener, routes, self.limits).await {}
    }
}
