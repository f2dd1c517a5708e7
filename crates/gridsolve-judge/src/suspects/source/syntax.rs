//! Short ways to walk a syntax tree. The kinds and fields are those of the tree-sitter-cpp grammar.

use std::iter::successors;

use tree_sitter::Node;

const LOOPS: [&str; 4] = ["for_statement", "for_range_loop", "while_statement", "do_statement"];

pub trait Syntax<'s>: Copy {
    fn node(self) -> Node<'s>;

    fn is(self, kind: &str) -> bool {
        self.node().kind() == kind
    }

    fn field(self, name: &str) -> Option<Node<'s>> {
        self.node().child_by_field_name(name)
    }

    fn fields(self, name: &str) -> Vec<Node<'s>> {
        self.node().children_by_field_name(name, &mut self.node().walk()).collect()
    }

    /// Its children, without keywords and punctuation.
    fn parts(self) -> Vec<Node<'s>> {
        self.node().named_children(&mut self.node().walk()).collect()
    }

    /// The node itself and all its parts at any depth, in the order of the text.
    fn descendants(self) -> Vec<Node<'s>> {
        let mut found = Vec::new();
        let mut unvisited = vec![self.node()];
        while let Some(node) = unvisited.pop() {
            found.push(node);
            unvisited.extend(node.parts().into_iter().rev());
        }
        found
    }

    /// Its descendants of one kind.
    fn all(self, kind: &str) -> Vec<Node<'s>> {
        self.descendants().into_iter().filter(|node| node.is(kind)).collect()
    }

    /// The nodes around it, the nearest first.
    fn ancestors(self) -> impl Iterator<Item = Node<'s>> {
        successors(self.node().parent(), Node::parent)
    }

    fn is_in(self, kind: &str) -> bool {
        self.node().parent().is_some_and(|parent| parent.is(kind))
    }

    fn encloses(self, other: Node) -> bool {
        self.node().start_byte() <= other.start_byte() && other.end_byte() <= self.node().end_byte()
    }

    /// Its operator, or the empty text.
    fn operator(self) -> &'static str {
        self.field("operator").map_or("", |operator| operator.kind())
    }

    fn is_loop(self) -> bool {
        LOOPS.contains(&self.node().kind())
    }

    fn is_jump(self) -> bool {
        matches!(self.node().kind(), "return_statement" | "break_statement" | "continue_statement")
    }

    /// Whether it is a statement that runs. A declaration and a `case` label are none.
    fn is_statement(self) -> bool {
        self.is_loop() || (self.node().kind().ends_with("_statement") && !self.is("case_statement"))
    }

    /// What an `if`, a loop or a `?:` tests, without the brackets that the statement needs.
    fn condition(self) -> Option<Node<'s>> {
        let condition = self.field("condition").filter(|_| !self.is("switch_statement"))?;
        match self.node().kind() {
            "do_statement" => condition.named_child(0),
            "if_statement" | "while_statement" => condition.field("value").filter(|value| !value.is("declaration")),
            _ => Some(condition),
        }
    }

    /// The index of a subscript.
    fn index(self) -> Option<Node<'s>> {
        self.field("indices")?.named_child(0)
    }

    /// The arguments of a call.
    fn arguments(self) -> Vec<Node<'s>> {
        self.field("arguments").map(Syntax::parts).unwrap_or_default()
    }

    /// What a subscript is taken of, under all its subscripts: `a` in `a[i][j]`.
    fn array(self) -> Node<'s> {
        let base = self.field("argument").filter(|_| self.is("subscript_expression"));
        base.map_or(self.node(), Syntax::array)
    }

    /// What an assignment, a `++` or a `--` writes to.
    fn written(self) -> Option<Node<'s>> {
        match self.node().kind() {
            "assignment_expression" => self.field("left"),
            "update_expression" => self.field("argument"),
            _ => None,
        }
    }
}

impl<'s> Syntax<'s> for Node<'s> {
    fn node(self) -> Node<'s> {
        self
    }
}
