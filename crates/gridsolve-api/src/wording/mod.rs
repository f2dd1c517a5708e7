//! Messages for people, in English and in Simplified Chinese.
//!
//! The English of the library's errors is their `Display`. Other words are in `locales/LANGUAGE/TOPIC.ftl`, in
//! [Fluent](https://projectfluent.org)'s syntax. Code names them with [`msg!`](crate::msg), and
//! `tests/catalogue.rs` holds the two together.

mod catalogue;
mod errors;
mod language;
mod message;

pub use language::Language;
pub use message::{Field, Message, Translations};
