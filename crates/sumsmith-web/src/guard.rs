//! Keeps other websites out: checks Host and Origin, and sends the content security policy.

use crate::refusal::Refusal;
use crate::server::Shared;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header, uri::Authority};
use axum::middleware::Next;
use axum::response::Response;
use std::net::IpAddr;
use std::sync::Arc;

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

pub async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), shared.addresses.bound.ip()) {
        Ok(()) => next.run(request).await,
        Err(reason) => Refusal::new("forbidden", reason).with_status(StatusCode::FORBIDDEN),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(headers: &HeaderMap, bound: IpAddr) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let host = host
        .filter(|host| is_ours(host, bound))
        .ok_or("the Host header must be localhost or this server's IP address")?;
    let own = format!("http://{host}");
    let is_own = |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes());
    match headers.get_all(header::ORIGIN).iter().all(is_own) {
        true => Ok(()),
        false => Err("requests from other websites are refused"),
    }
}

/// Any name but `localhost` could be a stranger's, pointed here by DNS. An IP address cannot.
fn is_ours(host: &str, bound: IpAddr) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();
    let is_listened_on = |ip: IpAddr| ip.is_loopback() || ip == bound || bound.is_unspecified();
    !host.contains('@')
        && (name.eq_ignore_ascii_case("localhost")
            || name.trim_matches(['[', ']']).parse().is_ok_and(is_listened_on))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_that_are_listened_on_are_ours() {
        let (loopback, every) = ([127, 0, 0, 1].into(), [0, 0, 0, 0].into());
        for host in ["localhost", "LOCALHOST:80", "127.0.0.1:8024", "[::1]:8024"] {
            assert!(is_ours(host, loopback), "{host}");
        }
        for host in ["", "example.com", "localhost.example.com", "127.0.0.1.example", "a@localhost"]
        {
            assert!(!is_ours(host, loopback) && !is_ours(host, every), "{host}");
        }
        assert!(!is_ours("192.0.2.7:8024", loopback) && is_ours("192.0.2.7:8024", every));
    }
}
