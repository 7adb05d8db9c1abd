//! The engine, compiled to wasm.

use crate::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";

/// The gzipped module. `WASM_RUST` may name the folder of another toolchain to build it with.
pub fn build(root: &Path) -> Result<Vec<u8>> {
    // A folder of its own, so that another toolchain never spoils the native build.
    let folder = root.join("target/wasm-engine");
    let mut cargo = crate::cargo(root);
    if let Some(toolchain) = env::var_os("WASM_RUST").map(PathBuf::from) {
        cargo = Command::new(toolchain.join("bin/cargo"));
        cargo.env("RUSTC", toolchain.join("bin/rustc"));
    }
    cargo.args(["rustc", "--package", "sumsmith-wasm", "--crate-type", "cdylib", "--locked"]);
    cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir"]).arg(&folder);
    let status = cargo.current_dir(root).status();
    if !status.map_err(|cause| format!("cannot run {:?}: {cause}", cargo.get_program()))?.success()
    {
        return Err(
            format!("the engine did not build: it needs `rustup target add {TARGET}`").into()
        );
    }
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&fs::read(folder.join(TARGET).join("wasm/sumsmith_wasm.wasm"))?)?;
    Ok(gzip.finish()?)
}
