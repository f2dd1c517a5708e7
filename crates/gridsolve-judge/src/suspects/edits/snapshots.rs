//! Edits for loops that erase the elements of an array while they are still testing it: they test a copy.

use super::Editor;
use super::edit::{Change, Kind, Piece, Side, snippet};
use crate::suspects::source::{Dimension, Function, Node, Syntax, Variable};

impl<'s> Editor<'_, 's> {
    pub(super) fn take_snapshots(&mut self, function: &Function<'s>) {
        let is_outer_loop =
            |node: &Node| node.is("for_statement") && !node.ancestors().any(|it| it.is("for_statement"));
        let loops: Vec<Node> = function.statements().into_iter().filter(is_outer_loop).collect();
        for neighbours in loops.chunk_by(|one, next| one.parent() == next.parent()) {
            let writes = neighbours.iter().flat_map(|pass| pass.all("assignment_expression"));
            let erased = writes.filter(|&write| self.erases(write)).filter_map(Syntax::written).map(Syntax::array);
            for array in self.different(erased) {
                self.take_snapshot(function, neighbours, array);
            }
        }
    }

    /// Lets those of the `loops` that do nothing to `array` but erase its elements read a copy that is made before them.
    fn take_snapshot(&mut self, function: &Function<'s>, loops: &[Node<'s>], array: Node<'s>) -> Option<()> {
        let code = self.code;
        let variable = code.variable_under(array)?;
        let copy = format!("old_{}", variable.name);
        let declaration = self.declaration_like(variable, &copy, function)?;
        let is_element = |node: &Node<'s>| code.is_integer(*node) && self.words(node.array()) == self.words(array);

        let mut changes = Vec::new();
        let mut erasures = Vec::new();
        for &pass in loops {
            let elements = pass.all("subscript_expression").into_iter().filter(is_element);
            let (targets, reads): (Vec<Node>, Vec<Node>) = elements.partition(|&element| code.is_written(element));
            let writes: Vec<Node> = targets.iter().filter_map(Node::parent).collect();
            if reads.is_empty() || writes.is_empty() || !writes.iter().all(|&write| self.erases(write)) {
                continue;
            }
            if changes.is_empty() {
                let start = format!("{}({copy},", self.string_function("memcpy"));
                let copying =
                    snippet![Piece::Declaration(declaration.clone()), start, array, format!(",sizeof({copy}));")];
                changes.push(Change::Insert(Side::Before, pass, copying));
            }
            changes.extend(reads.iter().map(|read| Change::Replace(read.array(), snippet![copy.as_str()])));
            // An `else` between two tests kept the second from seeing an erased element, and is now in the way.
            let is_second_test = |it: &Node| it.named_child(0).is_some_and(|it| it.is("if_statement"));
            let is_in_block = |it: &Node| it.parent().is_some_and(|first| first.is_in("compound_statement"));
            let clauses = pass.all("else_clause").into_iter().filter(is_second_test).filter(is_in_block);
            changes.extend(clauses.filter_map(|it| it.child(0)).map(|keyword| Change::Replace(keyword, snippet![])));
            erasures.extend(writes);
        }
        if !changes.is_empty() {
            let edit = self.add(Kind::Snapshot, changes);
            edit.accused = erasures;
            edit.variable = code.index_of(variable);
        }
        Some(())
    }

    /// Whether the node assigns 0, perhaps through a chain of assignments.
    fn erases(&self, node: Node<'s>) -> bool {
        node.operator() == "=" && self.words(node).ends_with("= 0")
    }

    /// The declaration of an array like `variable`, if it is a table that `function` could declare at its top.
    fn declaration_like(&self, variable: &Variable<'s>, name: &str, function: &Function<'s>) -> Option<String> {
        let code = self.code;
        let specifier = variable.declaration.field("type");
        let specifier = specifier.filter(|it| it.is("primitive_type") || it.is("sized_type_specifier"))?;
        let [Dimension::Array(Some(first)), Dimension::Array(Some(second))] = variable.value_type.dimensions[..] else {
            return None;
        };
        let is_fixed = |size| code.fits(size, function.body.start_byte());
        let declaration = format!("{} {name}[{}][{}]; ", self.words(specifier), self.words(first), self.words(second));
        (is_fixed(first) && is_fixed(second) && code.source.count(name) == 0).then_some(declaration)
    }
}
