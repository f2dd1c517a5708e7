//! An edit as changes to the text of the file.

use std::ops::Range;

use super::edit::{Change, Edit, Piece, Replacement, Side};
use crate::suspects::source::{Code, Node, Source, Syntax, Variable};
use crate::suspects::suspect::Hunk;

/// New text for a part of the file.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Splice {
    span: Range<usize>,
    text: String,
}

/// Splices in the order of the file, which do not overlap.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Patch(Vec<Splice>);

impl Patch {
    /// The edit's patch; `None` if the file has no one place for a change, or two changes overlap.
    pub fn new(code: &Code, edit: &Edit) -> Option<Patch> {
        let splices: Option<Vec<Vec<Splice>>> = edit.changes.iter().map(|change| splices(code, change)).collect();
        Patch::of(splices?.concat())
    }

    fn of(mut splices: Vec<Splice>) -> Option<Patch> {
        splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        splices.dedup();
        splices.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start).then_some(Patch(splices))
    }

    /// The whole edited file.
    pub fn apply(&self, source: &Source) -> String {
        spliced(source, 0..source.text.len(), &self.0)
    }

    pub fn is_idle(&self, source: &Source) -> bool {
        self.0.iter().all(|splice| source.text[splice.span.clone()] == splice.text)
    }

    /// The lines that change, before and after.
    pub fn hunks(&self, source: &Source) -> Vec<Hunk> {
        let share_a_line =
            |one: &Splice, next: &Splice| source.line_at(one.span.end) == source.line_at(next.span.start);
        let hunk = |splices: &[Splice]| {
            let lines = source.lines_around(&(splices[0].span.start..splices[splices.len() - 1].span.end));
            let after = spliced(source, lines.clone(), splices);
            let after = after.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join("\n");
            Hunk { line: source.line_at(lines.start), before: source.text[lines].to_owned(), after }
        };
        self.0.chunk_by(share_a_line).map(hunk).collect()
    }
}

/// The lines that an edit is reported at, the chief one first. There is at least one.
pub fn accused_lines(code: &Code, edit: &Edit) -> Vec<usize> {
    if edit.accused.is_empty() {
        edit.changes.iter().map(|change| line_of(code, change)).collect()
    } else {
        edit.accused.iter().map(|&node| code.source.line(node)).collect()
    }
}

fn line_of(code: &Code, change: &Change) -> usize {
    match *change {
        Change::Replace(node, _) => {
            code.source.editable_span(node).map_or(code.source.line(node), |span| code.source.line_at(span.start))
        }
        Change::Insert(Side::Before, node, _) => code.source.line(node),
        Change::Insert(Side::After, node, _) => code.source.last_line(node),
        Change::Initialise(variable) | Change::Localise(_, variable) => {
            code.source.line(code.variables[variable].identifier)
        }
    }
}

fn spliced(source: &Source, part: Range<usize>, splices: &[Splice]) -> String {
    let mut text = String::new();
    let mut done = part.start;
    for splice in splices {
        text += &source.text[done..splice.span.start];
        text += &splice.text;
        done = splice.span.end;
    }
    text + &source.text[done..part.end]
}

fn splices(code: &Code, change: &Change) -> Option<Vec<Splice>> {
    let source = code.source;
    match change {
        Change::Replace(node, snippet) => {
            let is_needed = snippet.is_empty() && node.is_statement() && !is_in_block(*node);
            let text = if is_needed { ";".to_owned() } else { spelled(source, snippet)? };
            Some(vec![Splice { span: source.editable_span(*node)?, text }])
        }
        Change::Insert(side, statement, snippet) => insertion(source, *side, *statement, &spelled(source, snippet)?),
        Change::Initialise(variable) => {
            let variable = &code.variables[*variable];
            Some(vec![addition(source.span(variable.declarator)?.end, zeros(variable).to_owned())])
        }
        Change::Localise(body, variable) => {
            let variable = &code.variables[*variable];
            let specifier = variable.declaration.field("type")?;
            let specifier = source.spelling(specifier.field("name").unwrap_or(specifier));
            let declarator = variable.initial_value().and(variable.declarator.field("declarator"));
            let declarator = source.spelling(declarator.unwrap_or(variable.declarator));
            let declaration = format!("{specifier} {declarator}{};", zeros(variable));
            insertion(source, Side::Before, body.named_child(0)?, &declaration)
        }
    }
}

fn zeros(variable: &Variable) -> &'static str {
    if variable.value_type.is_integer() { "=0" } else { "={0}" }
}

fn addition(offset: usize, text: String) -> Splice {
    Splice { span: offset..offset, text }
}

fn is_in_block(statement: Node) -> bool {
    statement.is_in("compound_statement") || statement.is_in("case_statement")
}

/// Puts `text` beside a statement: on a line of its own if that has one, and in braces if it was a body by itself.
fn insertion(source: &Source, side: Side, statement: Node, text: &str) -> Option<Vec<Splice>> {
    let span = source.span(statement)?;
    let indent = &source.text[source.lines_around(&span).start..span.start];
    let has_own_line = indent.trim().is_empty() && is_in_block(statement);
    let gap = if has_own_line { format!("\n{indent}") } else { " ".to_owned() };
    let mut splices = vec![match side {
        Side::Before => addition(span.start, format!("{text}{gap}")),
        Side::After => addition(span.end, format!("{gap}{text}")),
    }];
    if !is_in_block(statement) {
        splices.insert(0, addition(span.start, "{ ".to_owned()));
        splices.push(addition(span.end, " }".to_owned()));
    }
    Some(splices)
}

fn spelled(source: &Source, snippet: &[Piece]) -> Option<String> {
    let of_piece = |piece: &Piece| match piece {
        Piece::Text(text) | Piece::Declaration(text) => Some(text.clone()),
        Piece::Copy(node, replacements) if replacements.is_empty() => Some(source.spelling(*node).to_owned()),
        Piece::Copy(node, replacements) => {
            let whole = source.span(*node)?;
            let splice = |(part, snippet): &Replacement| {
                let span = source.span(*part).filter(|span| whole.start <= span.start && span.end <= whole.end)?;
                Some(Splice { span, text: spelled(source, snippet)? })
            };
            let patch = Patch::of(replacements.iter().map(splice).collect::<Option<_>>()?)?;
            Some(spliced(source, whole, &patch.0))
        }
    };
    snippet.iter().map(of_piece).collect()
}
