//! The real binary, run as a user runs it.

mod contract;
mod kakuro;
mod run;
