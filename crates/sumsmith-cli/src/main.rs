//! The `sumsmith` command.

/// Explaining and reading clues spend a quarter of their time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sumsmith_cli::main(std::env::args_os().collect()).into()
}
