//! The small edits that might mend a program.
//!
//! Each kind undoes a slip that people make, wherever the program's shape allows it, and knows only the games' numbers. Most
//! edits are nonsense: the tests tell which are not.

mod declarations;
mod edit;
mod expressions;
mod guards;
mod insertions;
mod patch;
mod prints;
mod snapshots;
mod statements;
mod twins;
mod undoings;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

pub use self::declarations::{enlargement, initialisations, redeclarations};
pub use self::edit::{Change, Edit, Kind, Piece, Replacement, Side, Snippet};
pub use self::patch::{Patch, accused_lines};
use crate::suspects::source::{Code, Function, Node, Storage, Syntax};

/// So many edits are kept, the most plausible ones. A program of a hundred lines has about half as many.
const MOST_EDITS: usize = 12_000;
/// No more edits are listed once there are so many.
const MOST_LISTED: usize = 4 * MOST_EDITS;

/// What the edits are to mend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Answers,
    /// Edits that skip work are added.
    Speed,
}

/// The edits that can be compiled into one program, the most plausible first.
pub fn edits<'s>(code: &Code<'s>, aim: Aim) -> Vec<Edit<'s>> {
    let mut editor = Editor { code, aim, edits: initialisations(code) };
    let functions: Vec<&Function> = code.functions.iter().filter(|function| code.is_used(function)).collect();
    let globals = code.variables.iter().filter(|variable| variable.storage == Storage::Global);
    let values = globals.filter_map(|variable| variable.initial_value()).filter(|value| !value.is("lambda_expression"));
    let in_functions = functions.iter().flat_map(|function| function.nodes());
    editor.edit_expressions(values.flat_map(Syntax::descendants).chain(in_functions));
    editor.delete_prints(&functions);
    for function in functions {
        editor.localise(function);
        editor.edit_statements(function);
        editor.insert_statements(function);
        editor.add_guards(function);
        editor.take_snapshots(function);
    }
    let mut edits = distinct(code, editor.edits);
    edits.extend(twins::twins(code, &edits));
    edits.sort_by_key(|edit| edit.cost);
    edits.truncate(MOST_EDITS);
    edits
}

/// The cheapest edit of each patch. Macros copy their bodies and their arguments, and an edit then changes every copy.
fn distinct<'s>(code: &Code<'s>, mut edits: Vec<Edit<'s>>) -> Vec<Edit<'s>> {
    edits.sort_by_key(|edit| edit.cost);
    let mut kept: Vec<Edit> = Vec::new();
    let mut indices: HashMap<Patch, usize> = HashMap::new();
    for edit in edits {
        let Some(patch) = Patch::new(code, &edit).filter(|patch| !patch.is_idle(code.source)) else { continue };
        match indices.entry(patch) {
            Entry::Vacant(entry) => {
                entry.insert(kept.len());
                kept.push(edit);
            }
            Entry::Occupied(entry) if kept[*entry.get()].kind == edit.kind => {
                kept[*entry.get()].changes.extend(edit.changes);
            }
            Entry::Occupied(_) => {}
        }
    }
    kept
}

/// The list of edits as it grows. The other files of this module each add a family of them.
struct Editor<'c, 's> {
    code: &'c Code<'s>,
    aim: Aim,
    edits: Vec<Edit<'s>>,
}

impl<'s> Editor<'_, 's> {
    fn add(&mut self, kind: Kind, changes: Vec<Change<'s>>) -> &mut Edit<'s> {
        self.edits.push(Edit::new(kind, changes));
        self.edits.last_mut().expect("an edit was just added")
    }

    fn replace(&mut self, kind: Kind, node: Node<'s>, snippet: Snippet<'s>) -> &mut Edit<'s> {
        self.add(kind, vec![Change::Replace(node, snippet)])
    }

    fn is_full(&self) -> bool {
        self.edits.len() > MOST_LISTED
    }

    fn words(&self, node: Node) -> &'s str {
        self.code.source.words(node)
    }

    /// The name by which the program can call a function of `<string.h>`, which it may not have included.
    fn string_function(&self, name: &str) -> String {
        let headers = ["cstring", "string.h", "memory.h", "bits/"];
        let is_declared = headers.iter().any(|header| self.code.source.includes.contains(header));
        if is_declared { name.to_owned() } else { format!("__builtin_{name}") }
    }

    /// The first of each text among `nodes`.
    fn different(&self, nodes: impl IntoIterator<Item = Node<'s>>) -> Vec<Node<'s>> {
        let mut seen = HashSet::new();
        nodes.into_iter().filter(|&node| seen.insert(self.words(node))).collect()
    }
}
