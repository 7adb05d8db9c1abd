//! The page's files. A request picks a row of the embedded table, and never makes a path.

use crate::refusal::Refusal;
use crate::server::Shared;
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

fn row_at(path: &str) -> Option<&'static (&'static str, &'static [u8])> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    FILES.iter().find(|(name, _)| *name == wanted)
}

/// A proxy may take the public address's folder off a path, or leave it on.
pub async fn file(State(shared): State<Arc<Shared>>, uri: Uri) -> Response {
    let (path, prefix) = (uri.path(), shared.addresses.prefix());
    match row_at(path).or_else(|| row_at(path.strip_prefix(prefix)?)) {
        // The page's relative addresses need the slash.
        None if path == prefix => Redirect::temporary(&format!("{prefix}/")).into_response(),
        Some(&(name, embedded)) => {
            ([(header::CONTENT_TYPE, media_type(name))], contents(name, embedded)).into_response()
        }
        None => {
            Refusal::new("not_found", "there is no such page").with_status(StatusCode::NOT_FOUND)
        }
    }
}

/// A debug build prefers the source tree, so that the page can be edited without compiling.
fn contents(name: &'static str, embedded: &'static [u8]) -> Cow<'static, [u8]> {
    if cfg!(debug_assertions)
        && let Ok(edited) =
            std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("page").join(name))
    {
        return edited.into();
    }
    embedded.into()
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
