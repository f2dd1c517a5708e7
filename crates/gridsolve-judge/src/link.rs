//! What both games' links to the page share.

/// The fields of a link that hold the answer's moves as the main line, and the program's as a variation.
pub(crate) fn variations(answer: &[String], program: &[String]) -> String {
    let mut lines = vec![answer, program];
    lines.retain(|moves| !moves.is_empty());
    lines.dedup();
    let fields = ["played", "line"].iter().zip(lines).map(|(name, moves)| format!("&{name}={}", moves.join(",")));
    fields.collect::<String>() + "&at=0"
}
