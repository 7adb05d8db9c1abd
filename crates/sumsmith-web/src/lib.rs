//! The server behind `sumsmith serve`: the page, one JSON route, and rooms for playing together.
//!
//! Internal to Sumsmith: it may change in any release.
//!
//! ```no_run
//! let server = sumsmith_web::Server::bind(sumsmith_web::Settings::default())?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod address;
mod ask;
mod connections;
mod guard;
mod host_key;
mod limits;
mod page;
mod public_url;
mod refusal;
mod room;
mod secret;
mod server;

pub use host_key::HostKey;
pub use limits::Limits;
pub use public_url::PublicUrl;
pub use server::{Server, Settings};
