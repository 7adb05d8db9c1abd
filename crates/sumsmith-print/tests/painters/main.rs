//! The painters and the preflight check, through their public interface.

mod poppler;
mod preflight;
mod typeface;
