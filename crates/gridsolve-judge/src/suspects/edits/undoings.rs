//! The statements that take back what another has done, as a search must after each move.

use super::Editor;
use super::edit::{Piece, Replacement, Snippet, snippet};
use super::statements::opposite;
use crate::suspects::source::{Node, Syntax};

impl<'s> Editor<'_, 's> {
    /// The statements that might take back what `statement` does.
    pub(super) fn undoings(&self, statement: Node<'s>) -> Vec<Snippet<'s>> {
        // A loop is undone as a whole if it only copies.
        let last = statement.all("expression_statement").pop().filter(|_| !statement.is("if_statement"));
        let Some(action) = last.and_then(|last| last.named_child(0)) else { return Vec::new() };
        if statement.is_loop() || !action.is("comma_expression") {
            return self.undoings_of_action(action, snippet![statement]);
        }
        let parts = action.descendants().into_iter().filter(|part| part.is_in("comma_expression"));
        parts.flat_map(|part| self.undoings_of_action(part, snippet![part, ";"])).collect()
    }

    /// The ways to turn `statement`, which has a copy of `action`, into one that takes the action back.
    fn undoings_of_action(&self, action: Node<'s>, statement: Snippet<'s>) -> Vec<Snippet<'s>> {
        let code = self.code;
        let with = |replacements: Vec<Replacement<'s>>| -> Snippet<'s> {
            let changed = |piece: &Piece<'s>| match piece {
                Piece::Copy(node, _) => Piece::Copy(*node, replacements.clone()),
                text => text.clone(),
            };
            statement.iter().map(changed).collect()
        };
        let exchanged = |one: Node<'s>, other: Node<'s>| with(vec![(one, snippet![other]), (other, snippet![one])]);
        let is_in_loop = matches!(statement[0], Piece::Copy(node, _) if node.is_loop());
        let mut undoings = Vec::new();
        match (action.written(), action.field("right"), action.arguments().as_slice()) {
            (Some(target), Some(value), _) if action.operator() == "=" => {
                if code.is_assignable(value) && code.type_of(value).is_like(&code.type_of(target)) {
                    undoings.push(exchanged(target, value));
                }
                if !target.is("identifier") && code.is_integer(target) && !is_in_loop {
                    let blanks = ["0", "-1", "'.'"].into_iter().filter(|blank| code.source.text.contains(blank));
                    undoings.extend(blanks.map(|blank| with(vec![(value, snippet![blank])])));
                }
            }
            (Some(_), ..) => {
                let reversal = action.field("operator").zip(opposite(action.operator()));
                undoings.extend(reversal.map(|(operator, reverse)| with(vec![(operator, snippet![reverse])])));
            }
            (.., &[target, origin, _]) if code.called_name(action) == "memcpy" => {
                undoings.push(exchanged(target, origin));
            }
            _ if code.called_name(action) == "swap" => undoings.push(with(Vec::new())),
            _ if code.called_name(action) == "push_back" => {
                let container = action.field("function").and_then(|method| method.field("argument"));
                undoings.extend(container.map(|container| snippet![container, ".pop_back();"]));
            }
            _ => {}
        }
        undoings
    }
}
