//! The functions of a program, and the calls of them. A lambda that is given a name counts as a function.

use tree_sitter::Node;

use super::syntax::Syntax;
use super::types::{Element, Type};
use super::variables::Code;

const PRINTING_FUNCTIONS: [&str; 8] = ["system", "printf", "puts", "putchar", "fprintf", "fputs", "putc", "fputc"];

pub struct Function<'s> {
    /// The name, without that of its class.
    pub name: &'s str,
    pub result: Type<'s>,
    pub definition: Node<'s>,
    pub identifier: Node<'s>,
    pub parameters: Vec<Node<'s>>,
    pub body: Node<'s>,
}

impl<'s> Function<'s> {
    /// The nodes within its body, without those of the functions that it defines.
    pub fn nodes(&self) -> Vec<Node<'s>> {
        let mut nodes = self.body.descendants().split_off(1);
        let inner: Vec<Node> = nodes.iter().copied().filter(|&node| name_of_lambda(node).is_some()).collect();
        nodes.retain(|&node| !inner.iter().any(|lambda| lambda.encloses(node)));
        nodes
    }

    /// Its statements, at any depth.
    pub fn statements(&self) -> Vec<Node<'s>> {
        self.nodes().into_iter().filter(|node| node.is_statement()).collect()
    }

    fn returned_values(&self) -> impl Iterator<Item = Node<'s>> + use<'s> {
        self.nodes().into_iter().filter(|node| node.is("return_statement")).filter_map(|node| node.named_child(0))
    }
}

/// The variable that the node is stored in, if the node is a lambda.
fn name_of_lambda(node: Node<'_>) -> Option<Node<'_>> {
    let holder = node.is("lambda_expression").then(|| node.parent())??;
    if holder.is("init_declarator") { holder.field("declarator") } else { holder.written() }
}

impl<'s> Code<'s> {
    /// Adds a named lambda to the functions. Its result has the type of what it returns.
    pub(super) fn declare_lambda(&mut self, definition: Node<'s>) -> Option<()> {
        let identifier = name_of_lambda(definition)?;
        let parameters = definition.field("declarator").and_then(|declarator| declarator.field("parameters"));
        let mut function = Function {
            name: self.source.words(identifier),
            result: Type::of(Element::Unknown),
            definition,
            identifier,
            parameters: parameters.map(Syntax::parts).unwrap_or_default(),
            body: definition.field("body")?,
        };
        let mut results = function.returned_values().map(|value| self.type_of(value));
        function.result = results.find(|result| result.element != Element::Unknown).unwrap_or(function.result);
        self.functions.push(function);
        Some(())
    }

    /// The name in a call, without its namespace or its object.
    pub fn called_name(&self, call: Node) -> &'s str {
        call.field("function").map_or("", |function| self.source.last_word(function))
    }

    /// The program's own function that is called.
    pub fn callee(&self, call: Node) -> Option<&Function<'s>> {
        let name = self.called_name(call);
        self.functions.iter().find(|function| function.name == name)
    }

    /// The innermost function whose body holds the node.
    pub fn function_around(&self, node: Node) -> Option<&Function<'s>> {
        self.functions.iter().rfind(|function| function.body.encloses(node))
    }

    /// Whether the function may run. An operator is called without its name.
    pub fn is_used(&self, function: &Function) -> bool {
        function.name == "main" || function.name.starts_with("operator ") || self.source.count(function.name) > 1
    }

    pub fn returns_nothing(&self, function: &Function) -> bool {
        match function.definition.field("type") {
            Some(result) => self.source.words(result) == "void",
            None => function.returned_values().next().is_none(),
        }
    }

    /// Whether the node calls a function of the program.
    pub fn calls(&self, node: Node) -> bool {
        self.functions.iter().any(|function| self.mentions(node, function.name))
    }

    /// Whether the statement or the call prints, by itself and not through a function of the program.
    pub fn prints(&self, node: Node) -> bool {
        node.descendants().into_iter().any(|part| match part.field("left") {
            Some(stream) if part.operator() == "<<" => self.source.words(stream).ends_with("out"),
            _ => PRINTING_FUNCTIONS.contains(&self.called_name(part)),
        })
    }
}
