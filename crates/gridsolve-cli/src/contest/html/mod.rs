//! Self-contained HTML pages. `maud` escapes whatever is not marked as markup, so a user's text stays text.

pub mod class;
mod document;
pub mod lesson;
pub mod report;
