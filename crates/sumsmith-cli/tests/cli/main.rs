//! The real binary, run as a user runs it.

mod book;
mod card_answers;
mod contract;
mod kakuro;
mod run;
