//! The page's files. A request picks a row of the embedded table, and never makes a path.

use crate::refusal::Refusal;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use std::borrow::Cow;
use std::path::Path;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub async fn file(uri: Uri) -> Response {
    let wanted = match uri.path() {
        "/" => Some("index.html"),
        path => path.strip_prefix('/'),
    };
    match FILES.iter().find(|(name, _)| Some(*name) == wanted) {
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
