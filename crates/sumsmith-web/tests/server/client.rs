//! A server on loopback, and a WebSocket client for it.

use serde_json::{Value, json};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;
use sumsmith::Budget;
use sumsmith::cards::{self, Game, Puzzle, Rules};
use sumsmith_web::{Limits, Server, Settings};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

pub const KEY: &str = "the-key-of-the-tests";

pub fn serve(adjust: impl FnOnce(&mut Limits)) -> SocketAddr {
    serve_with(|settings| adjust(&mut settings.limits))
}

pub fn serve_with(adjust: impl FnOnce(&mut Settings)) -> SocketAddr {
    let mut settings = Settings::default();
    settings.host_key = KEY.parse().unwrap();
    adjust(&mut settings);
    let server = Server::bind(settings).unwrap();
    let address = server.address();
    std::thread::spawn(|| server.run());
    address
}

/// A connection on which a silent server fails the test.
pub fn dial(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// The reply to its first message.
    pub welcome: Value,
}

impl Client {
    pub fn new(server: SocketAddr, first: Value) -> Self {
        Self::with_key(server, "", first)
    }

    pub fn with_key(server: SocketAddr, key: &str, first: Value) -> Self {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = ClientRequestBuilder::new(format!("ws://{server}/api/room").parse().unwrap())
            .with_header("Cookie", format!("sumsmith-key={key}"));
        let opened = tungstenite::client::client_with_config(url, dial(server), Some(config));
        let mut client = Self { socket: opened.unwrap().0, welcome: Value::Null };
        client.send(first);
        client.welcome = client.next();
        client
    }

    pub fn host(server: SocketAddr) -> Self {
        Self::with_key(server, KEY, json!({"type": "open"}))
    }

    pub fn player(server: SocketAddr, host: &Self, name: &str) -> Self {
        Self::new(server, json!({"type": "join", "code": host.welcome["code"], "name": name}))
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn next_text(&mut self) -> String {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                return text.to_string();
            }
        }
    }

    pub fn next(&mut self) -> Value {
        serde_json::from_str(&self.next_text()).unwrap()
    }

    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next()).find(is_wanted).unwrap()
    }

    /// The next state with a round in this phase.
    pub fn phase(&mut self, phase: &str) -> Value {
        self.until(|message| message["round"]["phase"] == phase)
    }
}

/// An answer to the deal of a state, worked out from the cards as a player would.
pub fn solution(state: &Value) -> String {
    let Value::Object(round) = &state["round"] else { panic!("no round in {state}") };
    let game = if round["game"] == "krypto" { Game::Krypto } else { Game::Countdown };
    let number = |text: &Value| text.as_str().unwrap().parse().unwrap();
    let cards = round["hand"]["cards"].as_array().unwrap().iter().map(number).collect();
    let puzzle = Puzzle::new(cards, Some(number(&round["hand"]["aim"])), Rules::of(game)).unwrap();
    cards::solve(&puzzle, &mut Budget::unlimited()).unwrap().solutions[0].to_string()
}
