//! Requests as a proxy on this machine passes them on: all from loopback, whoever sent them.

use crate::client::{Client, KEY, serve, serve_with};
use crate::http::{response, send};
use crate::rooms::start;
use serde_json::{Value, json};
use std::net::SocketAddr;

const PUBLIC: &str = "https://maths.example/club/";

fn serve_in_public() -> SocketAddr {
    serve_with(|settings| settings.public_url = Some(PUBLIC.parse().unwrap()))
}

#[test]
fn the_public_name_and_origin_are_admitted_and_no_others() {
    let server = serve_in_public();
    let status = |host: &str, origin: &str| {
        response(send(server, "GET /", &format!("Host: {host}\r\nOrigin: {origin}"), "")).0
    };
    for host in ["maths.example", "Maths.Example:443", &server.to_string()] {
        assert_eq!(status(host, "https://maths.example"), 200, "{host}");
        for origin in ["http://maths.example", "https://maths.example:1", "https://other.example"] {
            assert_eq!(status(host, origin), 403, "{host} {origin}");
        }
    }
    assert_eq!(status("maths.example.org", "https://maths.example"), 403);
    assert_eq!(status("localhost", "http://localhost"), 200);
}

#[test]
fn a_path_is_served_with_its_prefix_or_without() {
    let server = serve_in_public();
    let request = |line: &str| response(send(server, line, "Host: maths.example", "{}"));
    for prefix in ["", "/club"] {
        for (method, path) in [("GET", "/"), ("GET", "/app/main.js"), ("POST", "/api/ask")] {
            assert_eq!(request(&format!("{method} {prefix}{path}")).0, 200, "{prefix}{path}");
        }
    }
    assert!(request("GET /club").1.contains("location: /club/\r\n"));
    assert_eq!(request("GET /clubapp/main.js").0, 404);
}

#[test]
fn in_public_only_the_key_opens_a_room_and_its_invitation_is_public() {
    let server = serve_in_public();
    for guess in ["", &KEY[1..], &KEY.to_uppercase()] {
        let pupil = Client::with_key(server, guess, json!({"type": "open"}));
        assert_eq!(pupil.welcome["kind"], "not_host");
    }
    let host = Client::host(server);
    let code = host.welcome["code"].as_str().unwrap();
    assert_eq!(host.welcome["url"], format!("{PUBLIC}#/room/{code}"));
    assert_eq!(host.welcome["local_only"], false);
    assert_eq!(Client::player(server, &host, "Ada").welcome["type"], "joined");
}

#[test]
fn without_the_key_not_even_this_machine_can_take_every_room() {
    let server = serve(|limits| limits.rooms = 7);
    let opened_with = |key| {
        let open = |_: &u8| Client::with_key(server, key, json!({"type": "open"})).welcome;
        (0..10).filter(|it| open(it)["type"] == "hosting").count()
    };
    assert_eq!(["", KEY].map(opened_with), [4, 3]);
}

#[test]
fn without_the_key_not_even_this_machine_gets_help_with_cards_during_a_round() {
    for server in [serve(|_| {}), serve_in_public()] {
        let ask = |key: &str, request: &Value| -> Value {
            let headers = format!("Host: {server}\r\nCookie: other=é; sumsmith-key={key}");
            let sent = send(server, "POST /api/ask", &headers, &request.to_string());
            serde_json::from_str(&response(sent).2).unwrap()
        };
        let deal = |family| json!({"verb": "generate", "family": family});
        let code = ask("", &deal("krypto"))["puzzles"][0]["code"].take();
        let sheet = ask("", &json!({"verb": "print", "codes": [code]}))["sheet"].take();
        let others = [
            json!({"verb": "solve", "code": code}),
            json!({"verb": "print", "codes": [code]}),
            json!({"verb": "print", "sheet": sheet}),
            json!({"verb": "print", "parts": [{"family": "krypto", "count": 1}]}),
        ];

        let mut host = Client::host(server);
        host.send(start("krypto", 600));
        host.phase("live");
        for request in ["Krypto", "countdown", "insumnia", "24"].map(deal).iter().chain(&others) {
            assert_eq!(ask("", request)["error"]["kind"], "round_live", "{request}");
            assert_eq!(ask(KEY, request)["error"], Value::Null, "{request}");
        }
        assert_eq!(ask("", &deal("pyramid"))["error"], Value::Null);
    }
}
