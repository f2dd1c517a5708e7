//! Edits that put a statement in: a copy or a move of another, the undoing of an earlier one, a reset, or a jump.

use super::Editor;
use super::edit::{Change, Kind, Side, Snippet, snippet};
use crate::suspects::source::{Dimension, Element, Function, Node, Storage, Syntax, Variable};

/// A statement of more tokens is not copied or moved far.
const LONGEST_COPY: usize = 70;
/// So many variables are reset at one place, the nearest first.
const MOST_RESETS: usize = 14;
/// A move costs one more for every so many lines.
const LINES_FOR_A_COST: usize = 4;

/// A place between two statements.
#[derive(Clone, Copy)]
pub(super) struct Gap<'s> {
    side: Side,
    pub statement: Node<'s>,
}

impl<'s> Gap<'s> {
    /// The places in a function's blocks, and beside each statement that is a body by itself.
    pub fn all(function: &Function<'s>) -> Vec<Gap<'s>> {
        let mut gaps = Vec::new();
        for statement in function.nodes() {
            let is_in_block = statement.is_in("compound_statement");
            if !(is_in_block || (statement.is_statement() && !statement.is("compound_statement"))) {
                continue;
            }
            if !is_in_block || statement.prev_named_sibling().is_none() {
                gaps.push(Gap { side: Side::Before, statement });
            }
            if !statement.is_jump() {
                gaps.push(Gap { side: Side::After, statement });
            }
        }
        gaps
    }

    /// A byte of the expanded program at which the same variables can be named.
    pub fn byte(self) -> usize {
        let follows_declaration = self.side == Side::After && self.statement.is("declaration");
        if follows_declaration { self.statement.end_byte() - 1 } else { self.statement.start_byte() }
    }

    pub fn is_in_loop(self) -> bool {
        self.statement.ancestors().any(Syntax::is_loop)
    }

    /// Whether nothing but declarations and tests come before it in its block.
    pub fn opens_block(self) -> bool {
        self.side == Side::Before || self.statement.is("declaration") || self.statement.is("if_statement")
    }

    fn closes_block(self) -> bool {
        let is_last = !self.statement.is_in("compound_statement") || self.statement.next_named_sibling().is_none();
        self.side == Side::After && is_last
    }

    fn comes_after(self, node: Node) -> bool {
        node.end_byte()
            <= if self.side == Side::After { self.statement.end_byte() } else { self.statement.start_byte() }
    }

    pub fn filled(self, snippet: Snippet<'s>) -> Change<'s> {
        Change::Insert(self.side, self.statement, snippet)
    }
}

impl<'s> Editor<'_, 's> {
    pub(super) fn insert_statements(&mut self, function: &Function<'s>) {
        let code = self.code;
        let mut short = function.statements();
        short.retain(|&it| !it.is("compound_statement") && self.words(it).split(' ').count() <= LONGEST_COPY);
        short.retain(|&it| !it.is_jump());
        // Calls and fills are as likely to be missing in another function.
        let elsewhere = code.source.root().all("expression_statement").into_iter().filter(|&statement| {
            let call = statement.named_child(0).filter(|call| call.is("call_expression"));
            call.is_some_and(|call| code.called_name(call).starts_with("mem") || self.is_procedure(call, function))
        });
        let copies = self.different(short.iter().copied().chain(elsewhere));

        for gap in Gap::all(function) {
            if self.is_full() {
                return;
            }
            let fits = |statement: &&Node<'s>| {
                let may_jump = ["break", "continue"].iter().any(|jump| code.mentions(**statement, jump));
                let is_stranded = may_jump && !statement.is_loop() && !gap.is_in_loop();
                !statement.encloses(gap.statement) && !is_stranded && code.fits(**statement, gap.byte())
            };
            for &statement in copies.iter().filter(fits).filter(|&&it| !code.prints(it)) {
                self.add(Kind::Copy, vec![gap.filled(snippet![statement])]);
            }
            for &statement in short.iter().filter(fits).filter(|&&it| !gap.statement.encloses(it)) {
                let distance = code.source.line(statement).abs_diff(code.source.line(gap.statement));
                let changes = vec![Change::Replace(statement, snippet![]), gap.filled(snippet![statement])];
                self.add(Kind::Move, changes).cost += (distance / LINES_FOR_A_COST) as u32;
            }
            let follows_call = gap.side == Side::After && code.calls(gap.statement);
            if follows_call || gap.closes_block() {
                let earlier = short.iter().filter(|&&it| gap.comes_after(it) && code.fits(it, gap.byte()));
                for undoing in earlier.flat_map(|&statement| self.undoings(statement)).collect::<Vec<_>>() {
                    self.add(Kind::Undo, vec![gap.filled(undoing)]).cost += u32::from(!follows_call);
                }
            }
            if gap.closes_block() {
                self.close_block(function, gap);
            }
            if gap.statement.is_in("compound_statement") {
                self.reset_variables(function, gap);
            }
        }
    }

    /// Whether a call is of a function that takes no integers, and that `user` could call too.
    fn is_procedure(&self, call: Node<'s>, user: &Function<'s>) -> bool {
        let is_declared = self.code.callee(call).is_some_and(|it| it.body.start_byte() < user.body.start_byte());
        is_declared && !call.arguments().into_iter().any(|argument| self.code.is_integer(argument))
    }

    /// Adds what a block may lack at its end: a jump, a flag, a count, or the change of the element that it has tested.
    fn close_block(&mut self, function: &Function<'s>, gap: Gap<'s>) {
        let code = self.code;
        let mut endings = vec![];
        if gap.is_in_loop() {
            endings.extend(["break;", "continue;"].map(str::to_owned));
        }
        if code.returns_nothing(function) {
            endings.push("return;".to_owned());
        } else if function.result.is_integer() {
            endings.extend(["return 0;", "return 1;"].map(str::to_owned));
        }
        if code.prints(gap.statement) && code.source.includes.contains("std") {
            endings.push("exit(0);".to_owned());
        }
        let counters =
            self.resettable(gap).filter(|it| it.value_type.is_integer() && code.mentions(function.body, it.name));
        for Variable { name, .. } in counters {
            endings.extend([format!("{name}=1;"), format!("{name}++;")]);
            if function.result.is_integer() && gap.statement.parent() == Some(function.body) {
                endings.push(format!("return {name};"));
            }
        }
        // A key that is built as text may lack a separator.
        let is_string = |it: &&Variable| it.declaration.field("type").is_some_and(|it| code.mentions(it, "string"));
        let keys = self.resettable(gap).filter(is_string).filter(|it| code.mentions(gap.statement, it.name));
        endings.extend(keys.map(|key| format!("{}+='#';", key.name)));
        for ending in endings {
            self.add(Kind::Guard, vec![gap.filled(snippet![ending])]);
        }

        let tests = gap.statement.ancestors().filter(|it| it.is("if_statement")).filter_map(Syntax::condition);
        let elements = tests.flat_map(|test| test.all("subscript_expression")).filter(|&it| code.is_integer(it));
        for element in self.different(elements) {
            for value in ["=0;", "=1;"] {
                self.add(Kind::Undo, vec![gap.filled(snippet![element, value])]);
            }
        }
    }

    fn resettable<'c>(&'c self, gap: Gap<'s>) -> impl Iterator<Item = &'c Variable<'s>> + use<'c, 's> {
        let variables = self.code.visible(gap.byte()).filter(|variable| {
            let is_counter = variable.declaration.is_in("for_statement");
            !variable.is_constant && !is_counter && variable.storage != Storage::Parameter
        });
        variables.take(2 * MOST_RESETS)
    }

    fn reset_variables(&mut self, function: &Function<'s>, gap: Gap<'s>) {
        let code = self.code;
        let is_beside_reset = self.words(gap.statement).ends_with("= 0 ;") || code.mentions(gap.statement, "memset");
        let is_beside_reset = is_beside_reset && gap.statement.is("expression_statement");
        let precedes_loop = gap.side == Side::After && gap.statement.next_named_sibling().is_some_and(Syntax::is_loop);
        if !(gap.side == Side::Before || is_beside_reset || precedes_loop) {
            return;
        }
        let mut resets = Vec::new();
        let mut previous: Option<&Variable> = None;
        for variable in self.resettable(gap) {
            let index = self.code.index_of(variable);
            let is_foreign = !code.mentions(function.body, variable.name) && function.name != "main";
            if is_foreign && gap.statement.parent() != Some(function.body) {
                continue;
            }
            let cost = u32::from(is_foreign) + u32::from(!is_beside_reset);
            resets.extend(self.resets_of(variable).into_iter().map(|reset| (reset, index, cost)));
            // Counters that are declared together are forgotten together.
            if let Some(partner) = previous.filter(|it| it.declaration == variable.declaration)
                && partner.value_type.is_integer()
                && variable.value_type.is_integer()
            {
                resets.push((format!("{}={}=0;", variable.name, partner.name), index, cost + 1));
            }
            previous = Some(variable);
        }
        for (reset, variable, cost) in resets {
            let edit = self.add(Kind::Reset, vec![gap.filled(snippet![reset])]);
            edit.variable = variable;
            edit.cost += cost;
        }
    }

    fn resets_of(&self, variable: &Variable<'s>) -> Vec<String> {
        let Variable { name, value_type, .. } = variable;
        let starts_blank = variable.initial_value().is_none_or(|value| value.all("number_literal").len() <= 1);
        match (value_type.dimensions.first(), value_type.element) {
            _ if value_type.is_integer() => vec![format!("{name}=0;")],
            (Some(Dimension::Array(_)), _) if self.code.is_plain(value_type) && starts_blank => {
                let memset = self.string_function("memset");
                ["0", "-1"].map(|byte| format!("{memset}({name},{byte},sizeof({name}));")).to_vec()
            }
            (Some(Dimension::Sequence | Dimension::Map), _) | (None, Element::Record("set" | "unordered_set")) => {
                vec![format!("{name}.clear();")]
            }
            (None, Element::Record("queue" | "stack")) => vec![format!("while(!{name}.empty()) {name}.pop();")],
            _ => Vec::new(),
        }
    }
}
