//! The real binary, run as a user runs it.

mod bank;
mod bank_fill;
mod book;
mod card_answers;
mod compare;
mod contract;
mod kakuro;
#[cfg(unix)]
mod manual;
mod run;
