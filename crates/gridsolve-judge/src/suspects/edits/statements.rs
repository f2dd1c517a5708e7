//! Edits of whole statements: deleting them, another keyword, and loops that run another way.

use super::Editor;
use super::edit::{Change, Kind, Piece, Side, snippet};
use crate::suspects::source::{Function, Node, Syntax};

/// No block falls further than this.
const PASSES: &str = "for(int pass=0;pass<7;pass++) ";

impl<'s> Editor<'_, 's> {
    pub(super) fn edit_statements(&mut self, function: &Function<'s>) {
        for statement in function.statements() {
            if self.is_full() {
                return;
            }
            if !statement.is("compound_statement") {
                self.replace(Kind::Delete, statement, snippet![]);
            }
            if let Some(next) = next_statement(statement) {
                self.edit_pair(statement, next);
            }
            match statement.kind() {
                "if_statement" => _ = self.edit_if(statement),
                "while_statement" | "do_statement" => _ = self.edit_while(statement),
                "for_statement" => {
                    self.reverse_loop(statement);
                    self.exchange_loops(statement);
                }
                "break_statement" | "continue_statement" | "return_statement" => self.edit_jump(function, statement),
                _ => {}
            }
            let is_outer_loop = statement.is_loop() && statement.parent() == Some(function.body);
            if is_outer_loop && self.code.returns_nothing(function) {
                self.replace(Kind::Invention, statement, snippet![PASSES, statement]);
            }
            // A function that tells whether it has changed something may have to be called until it has not.
            let call = statement.named_child(0).filter(|_| statement.is("expression_statement"));
            if let Some(call) = call.filter(|&call| self.code.callee(call).is_some_and(|it| it.result.is_integer())) {
                let mut repeated = vec![Change::Replace(statement, snippet!["while(", call, ");"])];
                self.add(Kind::Keyword, repeated.clone()).cost += 2;
                if let Some(next) = next_statement(statement) {
                    repeated[0] = Change::Replace(statement, snippet!["while(", call, ") ", next]);
                    repeated.push(Change::Replace(next, snippet![]));
                    self.add(Kind::Keyword, repeated).cost += 2;
                }
            }
        }
    }

    fn edit_pair(&mut self, statement: Node<'s>, next: Node<'s>) {
        let delete = |node| Change::Replace(node, snippet![]);
        self.add(Kind::Delete, vec![delete(statement), delete(next)]).cost += 3;
        self.add(Kind::Move, vec![delete(statement), Change::Insert(Side::After, next, snippet![statement])]);
        if statement.is("if_statement") && next.is("if_statement") && statement.field("alternative").is_none() {
            let joined = Change::Replace(statement, snippet![statement, " else ", next]);
            self.add(Kind::Keyword, vec![delete(next), joined]).cost += 3;
        }
        // A stray `;` or a lack of braces has left the next statement out of a body.
        let Some(body) = statement.field("body").or(statement.field("consequence")) else { return };
        if self.words(body) == ";" {
            self.add(Kind::Keyword, vec![Change::Replace(body, snippet![next]), delete(next)]);
        } else if let Some(after_next) = next_statement(next).filter(|_| body.is("expression_statement")) {
            let both = Change::Insert(Side::After, body, snippet![next, " ", after_next]);
            self.add(Kind::Move, vec![both, delete(next), delete(after_next)]).cost += 2;
        }
    }

    fn edit_if(&mut self, statement: Node<'s>) -> Option<()> {
        let body = statement.field("consequence")?;
        let Some(otherwise) = statement.field("alternative") else {
            if !["return", "break", "continue"].iter().any(|jump| self.code.mentions(body, jump)) {
                self.replace(Kind::Keyword, statement.child(0)?, snippet!["while"]);
            }
            if self.code.source.span(body).is_some() {
                self.replace(Kind::Delete, statement, snippet![body]).cost += 2;
            }
            return Some(());
        };
        let other_body = otherwise.named_child(0)?;
        if statement.is_in("compound_statement") {
            self.replace(Kind::Keyword, otherwise.child(0)?, snippet![]);
        } else {
            let after = Change::Insert(Side::After, statement, snippet![other_body]);
            self.add(Kind::Keyword, vec![Change::Replace(otherwise, snippet![]), after]);
        }
        Some(())
    }

    fn edit_while(&mut self, statement: Node<'s>) -> Option<()> {
        let condition = statement.condition()?;
        let body = statement.field("body")?;
        if statement.is("do_statement") {
            self.replace(Kind::Keyword, statement, snippet!["while(", condition, ") ", body]);
        } else {
            self.replace(Kind::Keyword, statement, snippet!["do ", body, " while(", condition, ");"]);
            if !["break", "continue"].iter().any(|jump| self.code.mentions(body, jump)) {
                self.replace(Kind::Keyword, statement.child(0)?, snippet!["if"]);
            }
        }
        Some(())
    }

    fn edit_jump(&mut self, function: &Function<'s>, jump: Node<'s>) {
        if jump.ancestors().any(Syntax::is_loop) {
            self.replace(Kind::Keyword, jump, snippet!["break;"]);
            self.replace(Kind::Keyword, jump, snippet!["continue;"]);
        }
        if self.code.returns_nothing(function) {
            self.replace(Kind::Keyword, jump, snippet!["return;"]);
            if self.code.source.includes.contains("std") && jump.is("return_statement") {
                self.replace(Kind::Keyword, jump, snippet!["exit(0);"]).cost += 2;
            }
        }
    }

    /// Lets a counting loop run from its last value to its first.
    fn reverse_loop(&mut self, statement: Node<'s>) -> Option<()> {
        let start = statement.field("initializer")?;
        let first = start.field("right").or_else(|| start.field("declarator")?.field("value"))?;
        // The head of a loop macro cannot be changed for one loop alone.
        let test = statement.condition().filter(|&test| self.code.source.span(test).is_some())?;
        let bound = test.field("right")?;
        let step = statement.field("update")?;
        let (last, comparison) = match test.operator() {
            "<" => (snippet![bound, "-1"], ">="),
            "<=" => (snippet![bound], ">="),
            ">" => (snippet![bound, "+1"], "<="),
            ">=" => (snippet![bound], "<="),
            _ => return None,
        };
        let replacements = [
            (first, last),
            (test.field("operator")?, snippet![comparison]),
            (bound, snippet![first]),
            (step.field("operator")?, snippet![opposite(step.operator())?]),
        ];
        self.add(Kind::Exchange, replacements.map(|(node, snippet)| Change::Replace(node, snippet)).to_vec());
        Some(())
    }

    /// Lets two nested loops change places.
    fn exchange_loops(&mut self, outer: Node<'s>) -> Option<()> {
        let body = outer.field("body")?;
        let inner = if body.is("compound_statement") && body.named_child_count() == 1 { body.parts()[0] } else { body };
        let mut replacements = Vec::new();
        for name in ["initializer", "condition", "update"] {
            let [one, other] = [outer.field(name)?, inner.field(name).filter(|_| inner.is("for_statement"))?];
            if one.kind() != other.kind() && name == "initializer" {
                return None;
            }
            replacements.extend([(one, snippet![other]), (other, snippet![one])]);
        }
        if self.code.fits(inner.field("initializer")?, outer.start_byte()) {
            self.replace(Kind::Exchange, outer, vec![Piece::Copy(outer, replacements)]);
        }
        Some(())
    }
}

/// The statement that follows in the same block.
pub(super) fn next_statement(statement: Node<'_>) -> Option<Node<'_>> {
    statement.next_named_sibling().filter(|next| next.is_statement() && statement.is_in("compound_statement"))
}

/// The operator that takes back what `operator` does.
pub(super) fn opposite(operator: &str) -> Option<&'static str> {
    Some(match operator {
        "++" => "--",
        "--" => "++",
        "+=" => "-=",
        "-=" => "+=",
        "|=" | "^=" => "^=",
        _ => return None,
    })
}
