use crate::client::{Client, dial, serve, solution};
use crate::rooms::{answer, start};
use serde_json::{Value, json};
use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;
use sumsmith_web::{Server, Settings};

pub fn send(server: SocketAddr, line: &str, headers: &str, body: &str) -> TcpStream {
    let mut stream = dial(server);
    let length = body.len();
    let head =
        format!("{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}");
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
    stream
}

/// The status, the head and the body.
pub fn response(mut stream: TcpStream) -> (u16, String, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
}

fn post(server: SocketAddr, body: &str) -> TcpStream {
    send(server, "POST /api/ask", &format!("Host: {server}\r\nOrigin: http://{server}"), body)
}

fn ask(server: SocketAddr, request: Value) -> Value {
    serde_json::from_str(&response(post(server, &request.to_string())).2).unwrap()
}

fn quick() -> Value {
    json!({"verb": "solve", "family": "alphametic", "puzzle": "SEND + MORE = MONEY"})
}

/// Many minutes of work.
fn slow() -> Value {
    json!({"verb": "generate", "family": "kakuro", "count": 500, "options": {"size": "60x60", "grade": "expert"}})
}

#[test]
fn the_page_comes_with_its_policy_and_no_other_file_comes() {
    let server = serve(|_| {});
    assert!(server.ip().is_loopback());
    let get = |path| response(send(server, &format!("GET {path}"), "Host: localhost", ""));
    let (status, head, body) = get("/");
    assert!(status == 200 && body.starts_with("<!doctype html>"));
    assert!(head.contains("content-security-policy: default-src 'self';"), "{head}");
    assert!(get("/app/room/room.js?v=1").1.contains("content-type: text/javascript"));
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/../page/room.js", "//room.js", "/none"] {
        assert_eq!(get(path).0, 404, "{path}");
    }
}

#[test]
fn other_hosts_and_origins_are_refused_on_every_route() {
    let server = serve(|_| {});
    let origin = |origin| format!("Host: {server}\r\nOrigin: {origin}");
    let foreign = ["Host: example.com".into(), "Accept: */*".into()].into_iter();
    for headers in foreign.chain(["http://example.com", "null", "http://127.0.0.1:1"].map(origin)) {
        for line in ["GET /", "POST /api/ask", "GET /api/room"] {
            assert_eq!(response(send(server, line, &headers, "")).0, 403, "{line} {headers}");
        }
    }
}

#[test]
fn requests_are_answered_and_bad_ones_refused() {
    let server = serve(|_| {});
    assert_eq!(ask(server, quick())["result"]["solution"]["M"], 1);
    assert_eq!(ask(server, json!([]))["error"]["kind"], "bad_input");
    assert_eq!(response(post(server, "{")).0, 400);
    let (status, _, body) = response(post(server, &" ".repeat((4 << 20) + 1)));
    assert!(status == 413 && body.contains("at most 4,194,304 bytes"), "{body}");
}

#[test]
fn a_search_ends_at_its_time_limit() {
    let server = serve(|limits| limits.search_time = Duration::from_millis(50));
    assert_eq!(ask(server, slow())["error"]["kind"], "unknown");
}

#[test]
fn a_long_search_holds_up_no_room_and_ends_when_its_client_leaves() {
    let server = serve(|limits| (limits.searches, limits.search_time) = (1, Duration::MAX));
    let searching = post(server, &slow().to_string());
    // A quick request that gets no answer shows that the long one has the only slot.
    let waiting =
        std::iter::repeat_with(|| post(server, &quick().to_string())).take(50).find(|stream| {
            stream.set_read_timeout(Some(Duration::from_millis(300))).unwrap();
            let is_silence = |kind| matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut);
            stream.peek(&mut [0]).is_err_and(|error| is_silence(error.kind()))
        });
    let waiting = waiting.expect("only one search runs at once");

    let mut host = Client::host(server);
    let mut player = Client::player(server, &host, "Ada");
    host.send(start("krypto", 600));
    let solution = solution(&player.phase("live"));
    assert_eq!(answer(&mut player, 1, &solution)["correct"], true);

    drop(searching);
    waiting.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    assert_eq!(response(waiting).0, 200);
}

#[test]
fn a_classroom_keeps_to_the_address_that_it_is_given() {
    let mut settings = Settings::default();
    (settings.classroom, settings.listen) = (true, Some([127, 0, 0, 1].into()));
    let server = Server::bind(settings).unwrap();
    assert!(server.url().starts_with("http://127.0.0.1:") && server.public_url().is_none());
}

#[test]
fn a_silent_connection_is_closed_and_its_place_goes_to_one_that_waits() {
    let server =
        serve(|limits| (limits.connections, limits.head_time) = (2, Duration::from_millis(300)));
    let mut stalled = [dial(server), dial(server)];
    stalled[1].write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    assert_eq!(ask(server, quick())["outcome"], 0);
    // The answer needed a place, so one of the two has been closed already.
    let is_closed = |stream: &TcpStream| {
        stream.set_nonblocking(true).unwrap();
        let is_open = stream.peek(&mut [0]).is_err_and(|it| it.kind() == ErrorKind::WouldBlock);
        stream.set_nonblocking(false).unwrap();
        !is_open
    };
    assert!(stalled.iter().any(is_closed));
    for mut stream in stalled {
        assert!(stream.read_to_end(&mut Vec::new()).is_ok());
    }
}
