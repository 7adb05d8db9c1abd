//! `families`: all that a page needs to build its menus and forms.

use serde_json::{Value, json};
use sumsmith::registry::{self, Family, Role, Verb, Written};
use sumsmith_print::Worksheet;

pub(crate) fn families() -> Value {
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "families": registry::families().iter().map(|&it| family(it)).collect::<Value>(),
        "worksheet_options": Worksheet::OPTIONS,
    })
}

fn family(family: &dyn Family) -> Value {
    json!({
        "name": family.name(),
        "title": family.title(),
        "about": family.about(),
        "written": if family.written() == Written::AsWords { "words" } else { "file" },
        "example": family.example(),
        "notation": family.notation(),
        "formats": family.formats(),
        "puzzle_options": family.puzzle_options(),
        "verbs": family.all_verbs().iter().map(verb).collect::<Value>(),
    })
}

fn verb(verb: &Verb) -> Value {
    let action = match verb.role() {
        Role::Question if !verb.takes_puzzle() => "query",
        Role::Generate => "generate",
        Role::Draw => "draw",
        Role::Play => "play",
        _ => "puzzle",
    };
    json!({
        "name": verb.name,
        "about": verb.about,
        "action": action,
        "has_picture": verb.has_picture,
        "options": verb.options,
    })
}
