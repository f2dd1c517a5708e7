//! The HTTP interface, through a real server on a free port.

mod client;
mod mayan;
mod server;
mod stake;
