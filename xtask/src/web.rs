//! The page as one file, and as a static site. The scripts in `web/` do the bundling.

use crate::engine::{Engine, gzipped};
use crate::{Result, output, read};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Small enough to send by mail.
const MAX_PAGE_BYTES: usize = 6_000_000;

/// The page with its engine inside it.
pub fn page(root: &Path, engine: &Engine) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let (packed, page) = (folder.path().join("engine.bin"), folder.path().join("page.html"));
    fs::write(&packed, gzipped(&engine.whole()?)?)?;
    output(script(root, "single.js")?.args([&packed, &page]))?;
    let html = read(&page)?;
    match html.len() {
        ..=MAX_PAGE_BYTES => Ok(html),
        size => Err(format!("the page has {size} bytes, and the limit is {MAX_PAGE_BYTES}").into()),
    }
}

/// Writes the app, the element, and their engines into a folder.
pub fn site(root: &Path, engine: &Engine, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("families"))?;
    fs::write(folder.join("engine.bin"), gzipped(&engine.whole()?)?)?;
    for (index, name) in output(script(root, "families.js")?.arg(folder))?.lines().enumerate() {
        for (end, module) in [("bin", engine.family(index)?), ("open.bin", engine.opener(index)?)] {
            fs::write(folder.join(format!("families/{name}.{end}")), gzipped(&module)?)?;
        }
    }
    output(script(root, "site.js")?.arg(folder))?;
    eprintln!("wrote {}", folder.display());
    Ok(())
}

pub fn npm() -> Command {
    Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
}

/// A command that runs one of the scripts, whose packages it installs if they are not there.
pub fn script(root: &Path, name: &str) -> Result<Command> {
    if !root.join("node_modules/esbuild").exists() {
        output(npm().arg("ci").current_dir(root))
            .map_err(|cause| format!("bundling needs Node.js 20 or later: {cause}"))?;
    }
    let mut node = Command::new("node");
    node.arg(root.join("xtask/web").join(name));
    Ok(node)
}
