//! The kinds of flag that every command is built from.

use clap::builder::{PossibleValuesParser, ValueHint};
use clap::{Arg, ArgAction};
use std::time::Duration;
use sumsmith::registry::{Kind, Opt};

pub fn switch(name: &'static str, help: &str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help.to_owned())
}

pub fn value(name: &'static str, value_name: &'static str, help: &str) -> Arg {
    Arg::new(name).long(name).value_name(value_name).help(help.to_owned())
}

pub fn file(name: &'static str, help: &str) -> Arg {
    value(name, "FILE", help).value_hint(ValueHint::FilePath)
}

pub fn seed() -> Arg {
    value("seed", "S", "A number or any text, such as a date, that fixes the random choices")
}

pub fn threads() -> Arg {
    value("threads", "N", "How many cores to use [default: all]")
}

/// `each` names what gets that much time.
pub fn timeout(each: &str, default: Duration) -> Arg {
    let help = format!("The most time for each {each} [default: {}]", default.as_secs());
    value("timeout", "SECONDS", &help)
}

/// A declared option as a flag. Its value is checked by the registry, as a batch's fields are.
pub fn option(option: &Opt) -> Arg {
    let default = option.default.map_or(String::new(), |value| format!(" [default: {value}]"));
    let arg = value(option.name, option.value_name, &format!("{}{default}", option.help));
    match option.kind {
        Kind::Flag => switch(option.name, option.help),
        Kind::Choice(choices) => {
            arg.value_parser(PossibleValuesParser::new(choices)).ignore_case(true)
        }
        Kind::File | Kind::FileOrText => arg.value_hint(ValueHint::FilePath),
        _ => arg,
    }
}
