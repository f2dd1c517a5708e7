//! Edits of declarations: an initial value, a narrower scope, a larger array, a wider type, and how an argument is passed.

use super::Editor;
use super::edit::{Change, Edit, Kind, snippet};
use crate::suspects::source::{Code, Dimension, Element, Function, Node, Storage, Syntax, Variable};

/// An array of at most this size is a side of the board, and gets a margin. A larger one is a table, and is multiplied.
const LARGEST_SIDE: i64 = 16;
const MARGIN: i64 = 5;
const GROWTH: i64 = 4;

fn about<'s>(variable: usize, kind: Kind, change: Change<'s>) -> Edit<'s> {
    Edit { variable: Some(variable), ..Edit::new(kind, vec![change]) }
}

/// An edit for each local variable that starts with whatever its memory held.
pub fn initialisations<'s>(code: &Code<'s>) -> Vec<Edit<'s>> {
    let lacks_value = |(_, variable): &(usize, &Variable)| {
        let is_bare = variable.initial_value().is_none() && !variable.declarator.is("function_declarator");
        variable.storage == Storage::Local && is_bare && code.is_plain(&variable.value_type)
    };
    let indices = code.variables.iter().enumerate().filter(lacks_value).map(|(index, _)| index);
    indices.map(|index| about(index, Kind::Initialise, Change::Initialise(index))).collect()
}

/// The edit that gives one dimension of an array room for `index`, where it has `size` elements.
pub fn enlargement<'s>(code: &Code<'s>, variable: usize, dimension: usize, size: i64, index: i64) -> Option<Edit<'s>> {
    let Dimension::Array(Some(written)) = *code.variables.get(variable)?.value_type.dimensions.get(dimension)? else {
        return None;
    };
    let is_near = (size..size.saturating_mul(GROWTH * LARGEST_SIDE)).contains(&index);
    let larger = if index <= LARGEST_SIDE { index + MARGIN } else { index.saturating_mul(GROWTH) };
    is_near.then(|| about(variable, Kind::Enlarge, Change::Replace(written, snippet![larger.to_string()])))
}

/// The edits that change a variable's type or storage. Each needs a build of its own, so only likely ones are listed.
pub fn redeclarations<'s>(code: &Code<'s>) -> Vec<Edit<'s>> {
    let assignments = code.source.root().all("assignment_expression");
    let mut edits = Vec::new();
    for (index, variable) in code.variables.iter().enumerate() {
        let mut add =
            |node: Node<'s>, snippet| edits.push(about(index, Kind::Declaration, Change::Replace(node, snippet)));
        let mut writes = assignments.iter().filter(|assignment| {
            let target = assignment.written().and_then(|target| code.variable_under(target));
            target.is_some_and(|target| target.identifier == variable.identifier)
        });
        let Some(specifier) = variable.declaration.field("type") else { continue };
        let is_container = matches!(variable.value_type.dimensions.first(), Some(Dimension::Sequence));
        let is_struct = code.fields_of(variable.value_type.element).next().is_some();
        match variable.storage {
            _ if variable.is_constant => continue,
            Storage::Static => {
                code.specifier(variable.declaration, "static").into_iter().for_each(|it| add(it, vec![]))
            }
            Storage::Parameter if variable.is_reference => add(variable.declarator, snippet![variable.name]),
            Storage::Parameter if variable.declarator == variable.identifier && (is_container || is_struct) => {
                add(variable.declarator, snippet!["&", variable.name]);
            }
            _ => {}
        }
        let holds_more = |assignment: &Node<'s>| {
            let value = assignment.field("right").filter(|value| !value.is("number_literal"));
            value.is_some_and(|value| {
                code.type_of(value).element == Element::Integer && !value.is("assignment_expression")
            })
        };
        if variable.value_type.element == Element::NarrowInteger && !is_container && writes.any(holds_more) {
            add(specifier, snippet!["int"]);
        }
    }
    edits
}

impl<'s> Editor<'_, 's> {
    /// Gives the function its own copy of each global variable that it writes, and of all such integers together.
    pub(super) fn localise(&mut self, function: &Function<'s>) {
        let code = self.code;
        // A lambda could not name a local variable that it does not capture.
        if function.name == "main" || !function.body.all("lambda_expression").is_empty() {
            return;
        }
        let names = function.body.all("identifier").into_iter().filter(|&name| code.is_written(name));
        let mut integers = Vec::new();
        for name in self.different(names) {
            let Some(variable) = code.variable(name).filter(|it| it.storage == Storage::Global) else { continue };
            let Some(index) = self.code.index_of(variable) else { continue };
            if code.is_plain(&variable.value_type) && !variable.is_constant {
                let change = Change::Localise(function.body, index);
                integers.extend(variable.value_type.is_integer().then(|| change.clone()));
                self.edits.push(about(index, Kind::Localise, change));
            }
        }
        if let [Change::Localise(_, first), _, ..] = integers[..] {
            self.add(Kind::Localise, integers).variable = Some(first);
        }
    }
}
