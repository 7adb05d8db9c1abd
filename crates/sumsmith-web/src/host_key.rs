//! The key that tells whoever runs the server from a pupil. An address cannot: behind a proxy on
//! this machine, every pupil has this machine's.

use crate::secret::Secret;
use axum::http::{HeaderMap, header};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The page sets it from the host's link, and the browser then sends it with every request.
const COOKIE: &str = "sumsmith-key";
const LENGTHS: RangeInclusive<usize> = 16..=128;

/// The secret in the host's link. The default is random.
#[derive(Clone)]
pub struct HostKey(Secret);

impl HostKey {
    pub(crate) fn reveal(&self) -> &str {
        self.0.reveal()
    }

    pub(crate) fn is_in(&self, headers: &HeaderMap) -> bool {
        let lines = headers.get_all(header::COOKIE).iter();
        // Another site on the same host may have set a cookie that is not ASCII.
        lines.map(|line| String::from_utf8_lossy(line.as_bytes())).any(|line| {
            let mut cookies = line.split(';').filter_map(|cookie| cookie.trim().split_once('='));
            cookies.any(|(name, value)| name == COOKIE && self.0.is(value))
        })
    }
}

impl Default for HostKey {
    fn default() -> Self {
        Self(Secret::new())
    }
}

impl FromStr for HostKey {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let (least, most) = LENGTHS.into_inner();
        match is_plain && LENGTHS.contains(&text.len()) {
            true => Ok(Self(Secret::chosen(text))),
            false => Err(format!("a key has {least} to {most} letters, digits, - or _")),
        }
    }
}

impl fmt::Debug for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("HostKey(..)")
    }
}
