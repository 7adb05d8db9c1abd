//! The page's files, inlined in its HTML.

use crate::{Result, engine};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Only what the file itself holds may load, so it can make no request.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; \
    form-action 'none'";
/// A module at a `data:` URL can import only by a name in the import map.
const MAPPED: &str = "sumsmith/";
/// Small enough to send by mail.
const MAX_BYTES: usize = 6_000_000;

/// The page with a freshly built engine.
pub fn build(root: &Path) -> Result<String> {
    let html = single_file(&root.join("crates/sumsmith-web/page"), &engine::build(root)?)?;
    match html.len() {
        ..=MAX_BYTES => Ok(html),
        size => Err(format!("the page has {size} bytes, and the limit is {MAX_BYTES}").into()),
    }
}

/// `index.html` with its styles, its modules, the worker and the gzipped `engine` inside it.
fn single_file(folder: &Path, engine: &[u8]) -> Result<String> {
    let read = |name: &str| -> Result<String> {
        let text = fs::read_to_string(folder.join(name));
        Ok(text.map_err(|cause| format!("cannot read the page's {name}: {cause}"))?)
    };
    let mut lines = Vec::new();
    for line in read("index.html")?.lines() {
        if let Some(name) = attribute(line, "href").filter(|name| name.ends_with(".css")) {
            lines.push(format!("<style>\n{}</style>", read(name)?));
        } else if let Some(name) = attribute(line, "src").filter(|name| name.ends_with(".js")) {
            lines.push(format!("<script type=\"importmap\">{}</script>", import_map(name, read)?));
            lines.push(format!("<script type=\"module\">import \"{MAPPED}{name}\";</script>"));
        } else if line.trim() == "</body>" {
            lines.push(data_block("engine-worker", read("worker.js")?.as_bytes()));
            lines.extend([data_block("engine-wasm", engine), line.to_owned()]);
        } else {
            lines.push(line.to_owned());
        }
    }
    let charset = lines.iter().position(|line| line.contains("<meta charset"));
    let policy = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\" />");
    lines.insert(charset.ok_or("index.html names no charset")? + 1, policy);
    Ok(lines.join("\n") + "\n")
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn data_block(id: &str, bytes: &[u8]) -> String {
    format!("<script type=\"text/plain\" id=\"{id}\">{}</script>", BASE64_STANDARD.encode(bytes))
}

/// Every module that `entry` leads to, as a `data:` URL.
fn import_map(entry: &str, read: impl Fn(&str) -> Result<String>) -> Result<String> {
    let (mut modules, mut wanted) = (BTreeMap::new(), vec![entry.to_owned()]);
    while let Some(name) = wanted.pop() {
        if modules.contains_key(&name) {
            continue;
        }
        let mut source = read(&name)?;
        for keyword in ["from", "import"] {
            let relative = format!("{keyword} \"./");
            let imported = source.split(&relative).skip(1).filter_map(|it| it.split('"').next());
            wanted.extend(imported.map(str::to_owned));
            source = source.replace(&relative, &format!("{keyword} \"{MAPPED}"));
        }
        source += &format!("\n//# sourceURL={name}");
        modules.insert(name, BASE64_STANDARD.encode(source));
    }
    let entry = |(name, data)| format!("\"{MAPPED}{name}\":\"data:text/javascript;base64,{data}\"");
    let entries: Vec<_> = modules.into_iter().map(entry).collect();
    Ok(format!("{{\"imports\":{{\n{}\n}}}}", entries.join(",\n")))
}
