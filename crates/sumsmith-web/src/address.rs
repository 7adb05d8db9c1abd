//! Where the server is.

use crate::PublicUrl;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// Interfaces that lead to containers, virtual machines or tunnels, where no phone is.
const VIRTUAL: [&str; 11] =
    ["docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tap", "wg", "tailscale"];

/// The addresses of a listening server.
#[derive(Clone, Debug)]
pub struct Addresses {
    pub bound: SocketAddr,
    /// Its own on the local network, or else on loopback.
    pub direct: SocketAddr,
    /// What it was told that players use.
    pub told: Option<PublicUrl>,
}

impl Addresses {
    /// The one for a browser on this machine.
    pub fn own(&self) -> SocketAddr {
        let ip = match self.bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.bound.port())
    }

    /// The one that players are sent to.
    pub fn public(&self) -> PublicUrl {
        self.told.clone().unwrap_or_else(|| self.direct.into())
    }

    /// The folder that the page is in, for a proxy that passes it on.
    pub fn prefix(&self) -> &str {
        self.told.as_ref().map_or("", PublicUrl::prefix)
    }
}

/// This machine's address on the local network, from its list of interfaces. Nothing is sent.
pub fn on_local_network() -> io::Result<Option<IpAddr>> {
    let interfaces = if_addrs::get_if_addrs()?;
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    Ok(likeliest(working.map(|interface| (interface.name.as_str(), interface.ip()))))
}

fn likeliest<'a>(interfaces: impl IntoIterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let ranked = interfaces.into_iter().filter_map(|(name, ip)| {
        let IpAddr::V4(v4) = ip else { return None };
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (!v4.is_loopback()).then_some(((is_virtual, v4.is_link_local(), !v4.is_private()), ip))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    fn likeliest(interfaces: &[(&str, &str)]) -> Option<String> {
        let parsed = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
        super::likeliest(parsed).map(|ip| ip.to_string())
    }

    #[test]
    fn the_class_is_sent_to_a_real_private_network() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth1", "169.254.3.4"),
            ("eth0", "203.0.113.9"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.23"),
        ];
        assert_eq!(likeliest(&interfaces).as_deref(), Some("192.168.1.23"));
        assert_eq!(likeliest(&interfaces[..5]).as_deref(), Some("203.0.113.9"));
        assert_eq!(likeliest(&interfaces[..1]), None);
    }
}
