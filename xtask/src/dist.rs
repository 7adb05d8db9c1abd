//! The release archive and the packages, for this machine's platform.

use crate::engine::Engine;
use crate::{
    Result, USAGE, bindings, cargo, files_in, licences, notices, output, packages, read,
    rustc_path, web, write,
};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "sumsmith.bash"),
    ("zsh", "_sumsmith"),
    ("fish", "sumsmith.fish"),
    ("powershell", "_sumsmith.ps1"),
    ("elvish", "sumsmith.elv"),
];

struct Archive {
    name: String,
    tar: tar::Builder<GzEncoder<Vec<u8>>>,
}

impl Archive {
    /// Adds a file with no owner and a fixed date, so that the same files give the same archive.
    fn add(&mut self, path: &str, bytes: &[u8], is_program: bool) -> Result<()> {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if is_program { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(1_000_000_000);
        Ok(self.tar.append_data(&mut header, format!("{}/{path}", self.name), bytes)?)
    }

    fn add_folder(&mut self, path: &str, folder: &Path) -> Result<()> {
        // Printing an example book leaves these beside it.
        let is_left_over = |name: &str| name.ends_with(".pdf") || name.ends_with(".lock");
        for name in files_in(folder)?.iter().filter(|it| !is_left_over(it)) {
            let bytes = read(&folder.join(name))?;
            self.add(&format!("{path}/{name}"), &bytes, bytes.starts_with(b"#!"))?;
        }
        Ok(())
    }
}

/// Builds the binary and the page, unless the options name them, and packs them. Then the packages.
pub fn build(root: &Path, options: &[&str]) -> Result<()> {
    let (mut binary, mut html, mut folder) = (None, None, root.join("target/dist"));
    let mut profile = "release";
    for option in options.chunks(2) {
        match *option {
            ["--binary", file] => binary = Some(path::absolute(file)?),
            ["--page", file] => html = Some(read(Path::new(file))?),
            ["--profile", name] => profile = name,
            ["-o" | "--output", path] => folder = path::absolute(path)?,
            _ => return Err(USAGE.into()),
        }
    }
    let platform = platform()?;
    let packages = packages::shipped(root, &platform)?;
    licences::judge(&packages)?;
    let (engine, notices) = (Engine::compile(root)?, notices::text(root, &packages)?);
    let html = html.map_or_else(|| web::page(root, &engine), Ok)?;
    let binary = binary.map_or_else(|| binary_of(root, profile), Ok)?;

    let name = format!("sumsmith-{}-{platform}", env!("CARGO_PKG_VERSION"));
    let tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    let mut archive = Archive { name: name.clone(), tar };
    archive.add(&format!("sumsmith{}", env::consts::EXE_SUFFIX), &read(&binary)?, true)?;
    archive.add("sumsmith.html", &html, false)?;
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        archive.add(file, &read(&root.join(file))?, false)?;
    }
    archive.add("THIRD-PARTY-LICENSES.txt", notices.as_bytes(), false)?;
    for (shell, file) in COMPLETIONS {
        let script = output(Command::new(&binary).args(["completions", shell]))?;
        archive.add(&format!("completions/{file}"), script.as_bytes(), false)?;
    }
    let pages = tempfile::tempdir()?;
    output(Command::new(&binary).arg("manpages").arg(pages.path()))?;
    archive.add_folder("man/man1", pages.path())?;
    archive.add_folder("docs", &root.join("docs"))?;
    archive.add_folder("examples", &root.join("examples"))?;

    fs::create_dir_all(&folder)?;
    write(&folder.join(format!("{name}.tar.gz")), &archive.tar.into_inner()?.finish()?)?;
    bindings::npm(root, &notices, &engine, &folder)?;
    bindings::wheel(root, &notices, profile, &folder)
}

fn platform() -> Result<String> {
    let mut rustc = Command::new(rustc_path());
    Ok(output(rustc.args(["--print", "host-tuple"]))?.trim().to_owned())
}

fn binary_of(root: &Path, profile: &str) -> Result<PathBuf> {
    let build = ["build", "--profile", profile, "--locked", "--package", "sumsmith-cli"];
    let messages = output(cargo(root).args(build).arg("--message-format=json-render-diagnostics"))?;
    let mut messages = messages.lines().rev().filter_map(|it| it.parse::<Value>().ok());
    let binary = messages.find_map(|it| it["executable"].as_str().map(PathBuf::from));
    Ok(binary.ok_or("cargo named no binary")?)
}
