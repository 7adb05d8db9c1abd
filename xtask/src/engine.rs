//! The engine as wasm: compiled once, and linked whole or for one family at a time.

use crate::{Result, output, read};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "wasm32-unknown-unknown";
/// The stack is as large as a native main thread's.
const LINKING: &str = "-flavor wasm -z stack-size=8388608 --stack-first --no-entry --gc-sections \
    -O2 --strip-all --compress-relocations --export buffer";

/// The compiled code of every family.
pub struct Engine {
    archive: PathBuf,
    linker: PathBuf,
}

impl Engine {
    /// `WASM_RUST` may name the folder of another toolchain to build it with.
    pub fn compile(root: &Path) -> Result<Self> {
        // A folder of its own, so that another toolchain never spoils the native build.
        let folder = root.join("target/wasm-engine");
        let (mut cargo, mut rustc) = (crate::cargo(root), crate::rustc_path());
        if let Some(toolchain) = env::var_os("WASM_RUST").map(PathBuf::from) {
            (cargo, rustc) =
                (Command::new(toolchain.join("bin/cargo")), toolchain.join("bin/rustc"));
            cargo.env("RUSTC", &rustc);
        }
        cargo.args([
            "rustc",
            "--package",
            "sumsmith-wasm",
            "--crate-type",
            "staticlib",
            "--locked",
        ]);
        cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir"]).arg(&folder);
        output(cargo.current_dir(root)).map_err(|_| {
            format!("the engine did not build. Has `rustup target add {TARGET}` been run?")
        })?;
        let libraries = output(Command::new(rustc).args(["--print", "target-libdir"]))?;
        Ok(Self {
            archive: folder.join(TARGET).join("wasm/libsumsmith_wasm.a"),
            linker: Path::new(libraries.trim()).with_file_name("bin").join("rust-lld"),
        })
    }

    /// The module that answers every request.
    pub fn whole(&self) -> Result<Vec<u8>> {
        self.link("ask", &["stream_next", "stream_end"])
    }

    /// The module that plays the family at this place in the registry.
    pub fn family(&self, index: usize) -> Result<Vec<u8>> {
        self.link(&format!("ask_{index}"), &[])
    }

    /// The module that only opens that family's codes.
    pub fn opener(&self, index: usize) -> Result<Vec<u8>> {
        self.link(&format!("ask_open_{index}"), &[])
    }

    fn link(&self, entry: &str, others: &[&str]) -> Result<Vec<u8>> {
        let module = self.archive.with_file_name(format!("{entry}.wasm"));
        let mut linker = Command::new(&self.linker);
        linker.args(LINKING.split_whitespace());
        linker.args([entry].iter().chain(others).flat_map(|name| ["--export", name]));
        output(linker.arg(&self.archive).arg("-o").arg(&module))?;
        read(&module)
    }
}

pub fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(gzip.finish()?)
}
