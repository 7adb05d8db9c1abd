//! `families`: all that a page needs to build its menus and forms.

use serde_json::{Value, json};
use sumsmith::registry::{Family, Opt, Role, Verb, Written};

pub(crate) fn of(families: &[&dyn Family], worksheet_options: Vec<Opt>) -> Value {
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "families": families.iter().map(|&it| family(it)).collect::<Value>(),
        "worksheet_options": worksheet_options,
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
        "casual": Value::from_iter(family.casual().iter().copied()),
        "classics": family.classics(),
        "form": family.editor().map(|it| it.form()),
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
