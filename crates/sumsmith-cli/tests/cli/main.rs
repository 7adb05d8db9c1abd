//! The real binary, run as a user runs it.

mod bad_input;
mod bank;
mod bank_fill;
mod book;
mod book_printer;
mod book_series;
mod card_answers;
mod compare;
mod contract;
#[cfg(target_os = "linux")]
mod crash;
mod desk;
mod encodings;
mod formats;
mod help;
mod kakuro;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod manual;
mod ordinary_files;
mod overwriting;
mod run;
mod shapes;
mod snapshot;
mod verdicts;
