//! Keeps other websites out: checks Host and Origin, and sends the content security policy.

use crate::address::Addresses;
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
    let mut response = match check(request.headers(), &shared.addresses) {
        Ok(()) => next.run(request).await,
        Err(reason) => Refusal::new("forbidden", reason).with_status(StatusCode::FORBIDDEN),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A proxy may pass on the public name as the Host, or put this server's address in its place.
fn check(headers: &HeaderMap, addresses: &Addresses) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("");
    let told = addresses.told.as_ref();
    let direct = is_ours(host, addresses.bound.ip()).then(|| format!("http://{host}"));
    let is_told = |name: String| told.is_some_and(|url| name.eq_ignore_ascii_case(url.host()));
    if direct.is_none() && !name_in(host).is_some_and(is_told) {
        return Err("the Host header must be localhost, this server's IP address, \
            or the name that it was given in --public-url");
    }
    let own = [direct.as_deref(), told.map(|url| url.origin())];
    let is_own = |origin: &HeaderValue| {
        own.iter().flatten().any(|own| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
    };
    match headers.get_all(header::ORIGIN).iter().all(is_own) {
        true => Ok(()),
        false => Err("requests from other websites are refused: behind a proxy, give --public-url"),
    }
}

fn name_in(host: &str) -> Option<String> {
    let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@'))?;
    Some(authority.host().to_owned())
}

/// Any name but `localhost` could be a stranger's, pointed here by DNS. An IP address cannot.
fn is_ours(host: &str, bound: IpAddr) -> bool {
    let Some(name) = name_in(host) else { return false };
    let is_listened_on = |ip: IpAddr| ip.is_loopback() || ip == bound || bound.is_unspecified();
    name.eq_ignore_ascii_case("localhost")
        || name.trim_matches(['[', ']']).parse().is_ok_and(is_listened_on)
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
