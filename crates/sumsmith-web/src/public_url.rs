//! The page's address as players type it, which a proxy or a host's name may stand behind.

use axum::http::Uri;
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

/// Short enough for a QR code that the back of a class can scan.
const MOST_BYTES: usize = 200;

/// An `http` or `https` address of a folder, spelt as a browser spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    host: String,
    /// Empty, or with a slash before it and none after.
    prefix: String,
}

impl PublicUrl {
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    pub(crate) fn prefix(&self) -> &str {
        &self.prefix
    }

    /// Whether it leads nowhere from any other machine.
    pub(crate) fn is_loopback(&self) -> bool {
        let ip = self.host.trim_matches(['[', ']']).parse::<IpAddr>();
        self.host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback())
    }
}

impl From<SocketAddr> for PublicUrl {
    fn from(address: SocketAddr) -> Self {
        let origin = format!("http://{address}");
        Self { origin, host: address.ip().to_string(), prefix: String::new() }
    }
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let example = || "give an address such as https://maths.example.org/puzzles/".to_owned();
        if text.len() > MOST_BYTES {
            return Err(format!("an address has at most {MOST_BYTES} characters"));
        }
        if text.contains(['?', '#', '@']) {
            return Err("the address can have no ?, # or @".into());
        }
        let uri: Uri = text.trim().parse().map_err(|_| example())?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some(scheme @ "http") => (scheme, 80),
            Some(scheme @ "https") => (scheme, 443),
            _ => return Err(example()),
        };
        let authority = uri.authority().ok_or_else(example)?;
        let host = authority.host().to_lowercase();
        let origin = match authority.port_u16() {
            _ if host.is_empty() => return Err(example()),
            None if authority.as_str().len() > host.len() => return Err(example()),
            Some(port) if port != usual_port => format!("{scheme}://{host}:{port}"),
            _ => format!("{scheme}://{host}"),
        };
        let prefix = uri.path().trim_end_matches('/').to_owned();
        let is_plain = |folder: &str| {
            !folder.trim_matches('.').is_empty()
                && folder.chars().all(|c| c.is_ascii_alphanumeric() || "-._~".contains(c))
        };
        match prefix.split('/').skip(1).all(is_plain) {
            true => Ok(Self { origin, host, prefix }),
            false => Err("the address's folders can have letters, digits and - . _ ~".into()),
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.prefix)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_spelt_as_a_browser_spells_it() {
        let spelt = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string());
        assert_eq!(spelt("HTTPS://Maths.Example:443").unwrap(), "https://maths.example/");
        assert_eq!(spelt("http://[::1]:81/a/B").unwrap(), "http://[::1]:81/a/B/");
        let long = format!("http://a/{}", "a".repeat(200));
        let paths = ["?b", "#/room", "..", "{b}", "b//c"].map(|it| format!("http://a/{it}"));
        let others = ["", "a.example", "ftp://a", "http://u@a", "http://a:99999", &long];
        for bad in paths.iter().map(String::as_str).chain(others) {
            assert!(spelt(bad).is_err(), "{bad}");
        }
    }
}
