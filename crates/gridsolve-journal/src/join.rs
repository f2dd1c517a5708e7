//! Merges journals of one problem. Claims are copied as text, so this knows neither game.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use crate::error::JournalError;
use crate::file::{self, Appender};
use crate::format::Section;

/// Adds the claims of the journals `sources` to the journal `into`, and counts the new ones. Each claim stays under the
/// version that proved it. Nothing is written unless all the journals are sound and of one problem.
pub fn join(into: &Path, sources: &[PathBuf]) -> Result<usize, JournalError> {
    let as_text = |claim: &str| Some(claim.to_owned());
    let mut description = None;
    let mut sections = Vec::new();
    for path in sources {
        let source = File::open(path).map_err(|error| JournalError::unreadable(path, &error))?;
        let contents = file::read(&source, path, description.as_deref(), as_text)?;
        description = contents.description;
        sections.extend(contents.sections);
    }
    let Some(description) = description else { return Ok(0) };

    let (mut appender, known) = Appender::open(into, &description, as_text)?;
    let mut known: HashSet<String> = known.into_iter().collect();
    let known_before = known.len();
    for Section { version, claims } in sections {
        for claim in claims {
            if known.insert(claim.clone()) {
                appender.append(&version, &claim)?;
            }
        }
    }
    appender.flush()?;
    Ok(known.len() - known_before)
}
