//! The real binary, run as a user runs it.

mod as_written;
mod bad_input;
mod bank;
#[cfg(target_os = "linux")]
mod bank_crash;
mod bank_desk;
#[cfg(target_os = "linux")]
mod bank_file;
mod bank_fill;
mod bank_rows;
mod book;
mod book_matter;
mod book_printer;
mod book_series;
mod card_answers;
mod compare;
mod contract;
#[cfg(target_os = "linux")]
mod crash;
mod datasets;
mod desk;
mod encodings;
mod first_tries;
mod formats;
mod golden;
mod help;
mod kakuro;
mod latin;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod manual;
mod ordinary_files;
mod overwriting;
mod read_back;
mod run;
mod shapes;
mod sheet;
mod snapshot;
mod verdicts;
