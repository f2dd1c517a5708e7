//! What the program does with an expression: reads it, tests it, or writes to it.

use tree_sitter::Node;

use super::syntax::Syntax;
use super::variables::Code;

/// The library's functions that write to an argument that is not a pointer.
const WRITING_FUNCTIONS: [&str; 4] = ["swap", "get", "getline", "tie"];
/// The library's functions that write to their first argument.
const FILLING_FUNCTIONS: [&str; 3] = ["memset", "memcpy", "strcpy"];

impl<'s> Code<'s> {
    /// Whether only the expression's value is used, so that any other of its type could stand there.
    pub fn is_read(&self, expression: Node<'s>) -> bool {
        let Some(parent) = expression.parent() else { return false };
        let is_field = |name| parent.field(name) == Some(expression);
        match parent.kind() {
            "binary_expression" => parent.operator() != ">>" || self.is_integer(parent),
            "unary_expression" | "cast_expression" | "subscript_argument_list" | "initializer_list" => true,
            "return_statement" | "condition_clause" => true,
            "for_statement" | "do_statement" => is_field("condition"),
            "assignment_expression" => is_field("right"),
            "init_declarator" => {
                is_field("value") && parent.field("declarator").is_some_and(|it| !it.is("reference_declarator"))
            }
            "conditional_expression" | "parenthesized_expression" => is_field("condition") || self.is_read(parent),
            "argument_list" => parent.parent().is_some_and(|call| !self.may_write(call, expression)),
            _ => false,
        }
    }

    fn may_write(&self, call: Node<'s>, argument: Node<'s>) -> bool {
        let position = call.arguments().iter().position(|&it| it == argument).unwrap_or_default();
        let Some(function) = self.callee(call) else {
            let name = self.called_name(call);
            return WRITING_FUNCTIONS.contains(&name) || (FILLING_FUNCTIONS.contains(&name) && position == 0);
        };
        function.parameters.get(position).is_some_and(|&parameter| self.source.words(parameter).contains('&'))
    }

    /// Whether only the expression's truth is used.
    pub fn is_tested(&self, expression: Node<'s>) -> bool {
        expression.parent().is_some_and(|parent| {
            matches!(parent.operator(), "&&" | "||" | "!")
                || expression.ancestors().take(2).any(|owner| owner.condition() == Some(expression))
        })
    }

    /// Whether the program may write to the expression, or to one of its elements or fields.
    pub fn is_written(&self, expression: Node<'s>) -> bool {
        let is_selection = |node: &Node| node.is("subscript_expression") || node.is("field_expression");
        !self.is_read(expression.ancestors().take_while(is_selection).last().unwrap_or(expression))
    }

    pub fn is_assignable(&self, expression: Node<'s>) -> bool {
        self.variable_under(expression).is_some_and(|variable| !variable.is_constant)
    }

    /// Whether a copy of `node` could name its variables at this byte of the expanded program.
    pub fn fits(&self, node: Node, byte: usize) -> bool {
        let mut previous = "";
        self.source.words(node).split(' ').all(|word| {
            let is_field = matches!(std::mem::replace(&mut previous, word), "." | "->");
            let Some(here) = self.lookup(word, node.start_byte()).filter(|_| !is_field) else { return true };
            self.lookup(word, byte)
                .is_some_and(|there| there.identifier == here.identifier || there.value_type.is_like(&here.value_type))
        })
    }

    /// Whether the node names this word anywhere.
    pub fn mentions(&self, node: Node, word: &str) -> bool {
        self.source.words(node).split(' ').any(|token| token == word)
    }
}
