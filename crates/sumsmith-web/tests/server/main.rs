//! The server, through real sockets on loopback.

mod client;
mod http;
mod proxied;
mod rooms;
