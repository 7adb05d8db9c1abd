use crate::client::{Client, serve, solution};
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::Duration;

fn room_of_two() -> (SocketAddr, Client, [Client; 2]) {
    let server = serve(|_| {});
    let host = Client::host(server);
    let players = ["Ada", "<b>Bo</b>"].map(|name| Client::player(server, &host, name));
    (server, host, players)
}

pub fn start(game: &str, seconds: u64) -> Value {
    json!({"type": "start", "game": game, "seconds": seconds})
}

pub fn answer(player: &mut Client, round: u32, text: &str) -> Value {
    player.send(json!({"type": "answer", "round": round, "text": text}));
    player.until(|message| message["type"] == "verdict")
}

fn refusal(client: &mut Client, message: Value) -> Value {
    client.send(message);
    client.until(|message| message["kind"].is_string())
}

fn scores(state: &Value) -> Value {
    let players = state["players"].as_array().unwrap().iter();
    players.map(|player| json!([player["name"], player["score"]])).collect()
}

#[test]
fn the_first_correct_answer_wins_krypto() {
    let (_, mut host, [mut ada, mut bo]) = room_of_two();
    host.send(start("krypto", 600));
    let state = ada.phase("live");
    assert_eq!(state["round"]["hand"], bo.phase("live")["round"]["hand"]);
    let solution = solution(&state);
    let one_card = state["round"]["hand"]["cards"][0].as_str().unwrap();
    for wrong in [one_card, "1000", "2 +", "", &"1+".repeat(200)] {
        assert_eq!(answer(&mut ada, 1, wrong)["kept"], false, "{wrong}");
    }
    assert_eq!(answer(&mut ada, 2, &solution)["correct"], false);
    assert_eq!(answer(&mut bo, 1, &solution)["correct"], true);
    assert_eq!(answer(&mut ada, 1, &solution)["reason"], "the round is over");
    assert_eq!(scores(&host.phase("over")), json!([["<b>Bo</b>", 1], ["Ada", 0]]));
}

#[test]
fn countdown_hides_every_answer_until_the_round_ends() {
    let (_, mut host, [mut ada, mut bo]) = room_of_two();
    host.send(start("countdown", 600));
    let solution = solution(&ada.phase("live"));
    for claim in ["impossible", "No!", "n", "not possible"] {
        let reason = answer(&mut bo, 1, claim)["reason"].to_string();
        assert!(!reason.contains(char::is_numeric), "{reason}");
    }
    assert_eq!(answer(&mut ada, 1, &solution)["correct"], true);
    let live = host.until(|state| state["round"]["answered"] == 1);
    let fields: Vec<_> = live["round"].as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        ["number", "game", "hand", "rules", "phase", "milliseconds_left", "answered"]
    );
    assert_eq!(scores(&live), json!([["Ada", 0], ["<b>Bo</b>", 0]]));
    assert_eq!(refusal(&mut host, start("krypto", 60))["kind"], "round_live");
    host.send(json!({"type": "end"}));
    let over = bo.phase("over");
    assert_eq!(over["round"]["results"][0]["text"], solution);
    assert!(over["round"]["solution"].as_str().unwrap().contains(char::is_numeric));
    assert_eq!(scores(&over), json!([["Ada", 10], ["<b>Bo</b>", 0]]));
}

#[test]
fn the_servers_clock_ends_a_round() {
    let (_, mut host, [mut ada, _bo]) = room_of_two();
    host.send(start("krypto", 1));
    let over = ada.phase("over");
    assert_eq!(over["round"]["results"], json!([]));
    assert_eq!(answer(&mut ada, 1, &solution(&over))["correct"], false);
}

#[test]
fn a_player_returns_with_their_score_until_the_host_removes_them() {
    let (server, mut host, [mut ada, _bo]) = room_of_two();
    host.send(start("krypto", 600));
    let solution = solution(&ada.phase("live"));
    answer(&mut ada, 1, &solution);
    let Value::Object(seat) = ada.welcome.clone() else { panic!() };
    let code = seat["code"].as_str().unwrap().to_lowercase();
    let back =
        || Client::new(server, json!({"type": "join", "code": code, "token": seat["token"]}));
    drop(ada);
    host.until(|state| state["players"][0]["connected"] == false);
    host.send(json!({"type": "lock", "locked": true}));
    host.until(|state| state["locked"] == true);
    assert_eq!(Client::player(server, &host, "Cy").welcome["kind"], "locked");

    let mut first_tab = back();
    let standing = json!({"id": 1, "name": "Ada", "score": 1, "connected": true});
    assert_eq!(first_tab.next()["players"][0], standing);
    let mut second_tab = back();
    assert_eq!(first_tab.until(|message| message["type"] == "goodbye")["kind"], "replaced");

    host.send(json!({"type": "reset"}));
    second_tab.until(|state| state["players"][0]["score"] == 0);
    host.send(json!({"type": "remove", "player": seat["player"]}));
    assert_eq!(second_tab.until(|message| message["type"] == "goodbye")["kind"], "removed");
    assert_eq!(back().welcome["kind"], "removed");
}

#[test]
fn only_the_secret_runs_a_room() {
    let (server, host, [mut ada, _bo]) = room_of_two();
    for order in
        [start("krypto", 60), json!({"type": "remove", "player": 2}), json!({"type": "close"})]
    {
        assert_eq!(refusal(&mut ada, order)["kind"], "not_host");
    }
    let Value::Object(room) = &host.welcome else { panic!() };
    let with = |secret| {
        Client::new(server, json!({"type": "host", "code": room["code"], "secret": secret}))
    };
    for wrong in [json!(""), ada.welcome["token"].clone()] {
        assert_eq!(with(wrong).welcome["kind"], "not_host");
    }
    assert_eq!(room["url"], format!("http://{server}/#/room/{}", room["code"].as_str().unwrap()));
    with(room["secret"].clone()).send(json!({"type": "close"}));
    assert_eq!(ada.until(|message| message["type"] == "goodbye")["kind"], "closed");
    assert_eq!(Client::player(server, &host, "Cy").welcome["kind"], "no_room");
}

#[test]
fn the_host_chooses_the_deal_within_limits() {
    let (_, mut host, _players) = room_of_two();
    let bad = [
        ("game", json!("kakuro")),
        ("seconds", json!(0)),
        ("seconds", json!(601)),
        ("deck", json!("1-9")),
        ("grade", json!("x")),
    ];
    for (field, value) in bad {
        let mut message = start("krypto", 60);
        message[field] = value;
        assert_eq!(refusal(&mut host, message)["kind"], "bad_input", "{field}");
    }
    host.send(json!({"type": "start", "game": "krypto", "deck": "primary", "grade": "easy"}));
    let cards = host.phase("live")["round"]["hand"]["cards"].clone();
    let cards: Vec<String> = serde_json::from_value(cards).unwrap();
    assert!(cards.len() == 5 && cards.iter().all(|card| card.parse::<u32>().unwrap() <= 10));
}

#[test]
fn names_players_and_rooms_are_limited() {
    let server = serve(|limits| (limits.rooms, limits.players) = (1, 2));
    let host = Client::host(server);
    assert_eq!(Client::host(server).welcome["kind"], "full");
    let welcome = |name: &str| Client::player(server, &host, name).welcome;
    assert_eq!(welcome(" Zoë \n\u{202e}B ")["name"], "Zoë B");
    for name in ["ZOË b", "", " \u{200b}", &"x".repeat(25)] {
        assert_eq!(welcome(name)["kind"], "name", "{name}");
    }
    assert_eq!(welcome("Bo")["type"], "joined");
    assert_eq!(welcome("Cy")["kind"], "full");
}

#[test]
fn messages_are_limited_in_shape_size_and_rate() {
    let (server, _host, [mut ada, mut bo]) = room_of_two();
    assert_eq!(Client::new(server, json!({"type": "end"})).welcome["type"], "goodbye");
    assert_eq!(refusal(&mut ada, json!([1]))["type"], "error");
    let text = "1".repeat(2100);
    ada.send(json!({"type": "answer", "round": 1, "text": text}));
    let goodbye = ada.until(|message| message["type"] == "goodbye");
    assert_eq!(goodbye["message"], "a message is text of at most 2048 bytes");
    (0..200).for_each(|_| bo.send(json!({"type": "answer", "round": 1, "text": "1"})));
    assert_eq!(bo.until(|message| message["type"] == "error")["kind"], "rate");
    assert_eq!(bo.until(|message| message["type"] == "goodbye")["kind"], "rate");
}

#[test]
fn an_idle_room_closes_and_frees_its_place() {
    let server = serve(|limits| (limits.rooms, limits.idle_time) = (1, Duration::from_millis(300)));
    assert_eq!(
        Client::host(server).until(|message| message["type"] == "goodbye")["kind"],
        "closed"
    );
    assert_eq!(Client::host(server).welcome["type"], "hosting");
}

#[test]
fn a_ping_and_a_close_frame_are_answered() {
    let (_, _host, [mut ada, _bo]) = room_of_two();
    ada.send(json!({"type": "ping"}));
    ada.until(|message| message["type"] == "pong");
    ada.socket.close(None).unwrap();
    let mut frames = std::iter::from_fn(|| ada.socket.read().ok());
    assert!(frames.any(|frame| frame.is_close()));
}

#[test]
fn a_player_whose_welcome_was_lost_is_found_by_their_ticket() {
    let (server, host, _players) = room_of_two();
    let join = |ticket: &str| {
        let code = &host.welcome["code"];
        Client::new(server, json!({"type": "join", "code": code, "name": "Cy", "ticket": ticket}))
            .welcome
    };
    let first = join("0123456789abcdef");
    assert_eq!((&first["player"], &join("0123456789abcdef")), (&json!(3), &first));
    assert_eq!(join("fedcba9876543210")["kind"], "name");
    assert_eq!(join("")["kind"], "bad_input");
}

#[test]
fn a_round_ends_when_the_player_that_it_waits_for_is_removed() {
    let (_, mut host, [mut ada, bo]) = room_of_two();
    host.send(start("countdown", 600));
    let solution = solution(&ada.phase("live"));
    answer(&mut ada, 1, &solution);
    host.send(json!({"type": "remove", "player": bo.welcome["player"]}));
    let over = host.phase("over");
    assert_eq!((scores(&over), &over["scored_from"]), (json!([["Ada", 10]]), &json!(1)));
    host.send(json!({"type": "reset"}));
    assert_eq!(scores(&host.until(|state| state["scored_from"] == 2)), json!([["Ada", 0]]));
}
