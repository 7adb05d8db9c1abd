//! The `sumsmith` command.

fn main() -> std::process::ExitCode {
    sumsmith_cli::main(std::env::args_os().collect()).into()
}
