//! The packages for Python and for npm.

use crate::engine::Engine;
use crate::{Result, output, web};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const NOTICES: &str = "THIRD-PARTY-LICENSES.txt";
const MATURIN: &str = "maturin>=1.9,<2";

/// Builds one wheel, for every Python from 3.10 on, with a profile of Cargo's.
pub fn wheel(root: &Path, notices: &str, profile: &str, folder: &Path) -> Result<()> {
    let tools = root.join("target/maturin");
    let programs = tools.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let maturin = programs.join("maturin").with_extension(env::consts::EXE_EXTENSION);
    if !maturin.exists() {
        let python = if cfg!(windows) { "python" } else { "python3" };
        output(Command::new(python).args(["-m", "venv"]).arg(&tools))?;
        output(Command::new(programs.join("pip")).args(["install", "--quiet", MATURIN]))?;
    }
    // pyproject.toml takes licences only from beside itself.
    fs::write(root.join(NOTICES), notices)?;
    let mut build = Command::new(maturin);
    let built =
        output(build.args(["build", "--profile", profile, "--out"]).arg(folder).current_dir(root));
    fs::remove_file(root.join(NOTICES))?;
    built.map(drop)
}

/// Packs the engine with its JavaScript, its types and the element.
pub fn npm(root: &Path, notices: &str, engine: &Engine, folder: &Path) -> Result<()> {
    let stage = tempfile::tempdir()?;
    let stage = stage.path();
    fs::write(stage.join("engine.wasm"), engine.whole()?)?;
    fs::write(stage.join(NOTICES), notices)?;
    fs::copy(root.join("docs/npm.md"), stage.join("README.md"))?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root.join(licence), stage.join(licence))?;
    }
    output(web::script(root, "npm.js")?.arg(stage))?;
    let name = output(
        web::npm().args(["pack", "--silent", "--pack-destination"]).arg(folder).current_dir(stage),
    )?;
    eprintln!("wrote {}", folder.join(name.trim()).display());
    Ok(())
}
