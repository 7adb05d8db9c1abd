//! `serve`: the page and its rooms.

use crate::failure::Failure;
use crate::{job, output};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::io;
use std::net::IpAddr;
use sumsmith::Error;
use sumsmith::registry::Outcome;
use sumsmith_web::{Limits, PublicUrl, Server, Settings};

const USUAL_PORT: u16 = 8024;
/// Not a flag, which every user of the machine could read.
const KEY_VARIABLE: &str = "SUMSMITH_HOST_KEY";

const AFTER_HELP: &str = "\
It prints the page's address and the host's link, and runs until Ctrl-C.
The key in that link is new each time, unless SUMSMITH_HOST_KEY gives one.

Examples:
  sumsmith serve
  sumsmith serve --classroom
  sumsmith serve --public-url https://maths.example.org/puzzles/";

pub fn command() -> Command {
    let flag = |name: &'static str, help: String| Arg::new(name).long(name).help(help);
    let seconds = Limits::default().search_time.as_secs();
    Command::new("serve")
        .about("Serve the web page, to play, solve and print alone or with a class")
        .args([
            flag("port", format!("The port, or 0 for any that is free [default: {USUAL_PORT}]"))
                .value_name("P")
                .value_parser(value_parser!(u16)),
            flag("listen", "The IP address to listen on [default: 127.0.0.1]".into())
                .value_name("ADDR")
                .value_parser(ip_address),
            flag("classroom", "Listen on the local network, so that phones can join a room".into())
                .action(ArgAction::SetTrue),
            flag("public-url", "The page's address behind a proxy, or under a host's name".into())
                .value_name("URL")
                .value_parser(str::parse::<PublicUrl>),
            flag(
                "timeout",
                format!("The most time for each request's search [default: {seconds}]"),
            )
            .value_name("SECONDS"),
        ])
        .after_help(AFTER_HELP)
}

fn ip_address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text == "localhost" { "127.0.0.1" } else { text.trim_matches(['[', ']']) };
    text.parse().map_err(|_| "give an IP address such as 192.168.1.20, and the port with --port")
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let mut settings = Settings::default();
    settings.port = matches.get_one("port").copied().unwrap_or(USUAL_PORT);
    settings.listen = matches.get_one("listen").copied();
    settings.classroom = matches.get_flag("classroom");
    settings.public_url = matches.get_one("public-url").cloned();
    if let Some(key) = std::env::var_os(KEY_VARIABLE) {
        let refuse = |reason: String| Error::bad_input(reason).within(KEY_VARIABLE);
        settings.host_key = key.to_string_lossy().parse().map_err(refuse)?;
    }
    if let Some(seconds) = job::value(matches, "timeout") {
        settings.limits.search_time = job::seconds(seconds)?;
    }
    let port = settings.port;
    let cannot_serve = |error: io::Error| {
        Error::bad_input(match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("port {port} is in use: choose another with --port")
            }
            io::ErrorKind::AddrNotAvailable => "--listen must be an address of this machine".into(),
            _ => format!("cannot serve on port {port}: {error}"),
        })
    };
    let server = Server::bind(settings).map_err(cannot_serve)?;
    output::print(&server.url())?;
    output::remark(&match server.public_url() {
        Some(url) => format!("Players can open {url}. Ctrl-C stops the server."),
        None => "Open that address in a browser on this machine. Ctrl-C stops the server.".into(),
    });
    output::remark(&format!("The host's link, which is not for pupils: {}", server.host_link()));
    server.run().map_err(cannot_serve)?;
    Ok(Outcome::Answered)
}
