//! Edits that add a condition: to a test, to a statement, or as an early `continue` or `return`.

use super::edit::{Change, Kind, Piece, Side, Snippet, snippet};
use super::expressions::neighbours;
use super::insertions::Gap;
use super::statements::next_statement;
use super::{Aim, Editor};
use crate::suspects::source::{Function, Node, Storage, Syntax, Variable};

/// The tests that keep an index on a board of either game.
const BOUNDS: [&str; 8] = [">=0", ">0", ">1", "<4", "<5", "<6", "<7", "<n"];
/// So many elements, and so many tests from elsewhere, are tried as guards in one place.
const MOST_OF_A_KIND: usize = 8;

impl<'s> Editor<'_, 's> {
    pub(super) fn add_guards(&mut self, function: &Function<'s>) {
        let code = self.code;
        let nodes = function.nodes();
        let is_simple_test = |node: &Node<'s>| {
            let is_in_for = node.is_in("for_statement");
            code.is_tested(*node) && !matches!(node.operator(), "&&" | "||") && !code.calls(*node) && !is_in_for
        };
        let tests = self.different(nodes.iter().copied().filter(is_simple_test).filter(|&it| code.is_integer(it)));
        let elements = self.elements(function.body);

        for statement in function.statements() {
            if self.is_full() {
                return;
            }
            if let Some(condition) = statement.condition() {
                self.guard_condition(statement, condition, &tests);
            }
            if statement.is("expression_statement") && !code.prints(statement) {
                self.guard_statement(statement);
                self.guard_write(function, statement);
            }
        }
        for gap in Gap::all(function).into_iter().filter(|gap| gap.opens_block()) {
            if self.is_full() {
                return;
            }
            let fitting = |nodes: &[Node<'s>]| -> Vec<Node<'s>> {
                nodes.iter().copied().filter(|&node| code.fits(node, gap.byte())).take(MOST_OF_A_KIND).collect()
            };
            let owner = gap.statement.ancestors().find(|it| !it.is("compound_statement"));
            if owner.is_some_and(Syntax::is_loop) {
                self.skip_round(gap, &fitting(&elements));
            } else if owner == Some(function.definition) {
                self.return_early(function, gap, &fitting(&elements));
            }
        }
    }

    /// The different integers in `node` that are taken from arrays, with no side effect.
    fn elements(&self, node: Node<'s>) -> Vec<Node<'s>> {
        let is_pure = |&it: &Node<'s>| !self.code.mentions(it, "++") && !self.code.calls(it);
        let elements = node.all("subscript_expression").into_iter().filter(|&it| self.code.is_integer(it));
        self.different(elements.filter(is_pure))
    }

    fn guard_condition(&mut self, statement: Node<'s>, condition: Node<'s>, tests: &[Node<'s>]) {
        let code = self.code;
        let fits = |node: &Node<'s>| code.fits(*node, condition.start_byte());
        let mut guards: Vec<Snippet> = Vec::new();
        for element in self.elements(statement).into_iter().filter(fits).take(MOST_OF_A_KIND / 2) {
            guards.extend([snippet![element], snippet!["!", element]]);
        }
        if statement.is("if_statement") || statement.is("while_statement") {
            let foreign = tests.iter().copied().filter(|&test| !condition.encloses(test)).filter(fits);
            guards.extend(foreign.take(MOST_OF_A_KIND).map(|test| snippet![test]));
            // A test of where a block stands may lack the test of the cell beside it.
            let around = statement.ancestors().find(|it| it.is_loop()).map(|it| self.elements(it)).unwrap_or_default();
            let cell = around.into_iter().find(fits).filter(|_| code.calls(statement));
            guards.extend(cell.into_iter().flat_map(neighbours).map(|neighbour| snippet!["!", neighbour]));
        }
        let is_skip = statement
            .field("consequence")
            .is_some_and(|body| ["continue", "return", "break"].iter().any(|jump| self.words(body).starts_with(jump)));
        let indices = statement.all("subscript_argument_list").into_iter().flat_map(|it| it.all("identifier"));
        let indices = indices.filter(|&it| code.is_integer(it) && fits(&it) && !statement.is("for_statement"));
        for index in self.different(indices).into_iter().take(MOST_OF_A_KIND / 2) {
            let bounds = BOUNDS.iter().filter(|bound| !bound.ends_with('n') || self.has_n(condition.start_byte()));
            guards.extend(bounds.map(|&bound| snippet![index, bound]));
        }
        for guard in guards {
            let is_loose = matches!(condition.operator(), "||" | "=") || condition.is("comma_expression");
            let test = if is_loose { snippet!["(", condition, ")"] } else { snippet![condition] };
            self.replace(Kind::Guard, condition, [guard.clone(), snippet!["&&"], test].concat());
            if is_skip {
                self.replace(Kind::Guard, condition, [snippet!["!("], guard, snippet![")||", condition]].concat());
            }
        }
    }

    fn has_n(&self, byte: usize) -> bool {
        self.code.lookup("n", byte).is_some_and(|n| n.value_type.is_integer())
    }

    /// Lets a statement, or two assignments in a row, run only at one depth of a search.
    fn guard_statement(&mut self, statement: Node<'s>) {
        let code = self.code;
        let targets = statement.descendants().into_iter().filter_map(Syntax::written);
        if !targets.filter_map(|target| code.variable_under(target)).any(|it| it.is_lasting() || it.is_reference) {
            return;
        }
        let integers = || code.visible(statement.start_byte()).filter(|variable| variable.value_type.is_integer());
        let globals = integers().filter(|it| it.is_lasting() && !it.is_constant);
        let is_in_test = statement.ancestors().take(2).any(|owner| owner.is("if_statement"));
        let values: Vec<&str> =
            ["0", "1"].into_iter().chain(globals.map(|it| it.name).filter(|_| is_in_test)).collect();
        for Variable { name, .. } in integers().filter(|it| it.storage == Storage::Parameter) {
            for value in values.iter().take(MOST_OF_A_KIND) {
                let guarded = |node| Change::Replace(node, snippet![format!("if({name}=={value}) "), node]);
                self.add(Kind::Guard, vec![guarded(statement)]);
                if let Some(next) = next_statement(statement).filter(|next| next.is("expression_statement")) {
                    self.add(Kind::Guard, vec![guarded(statement), guarded(next)]).cost += 1;
                }
            }
        }
    }

    /// Stops short of a mark that is set already, and keeps an element from being added to itself.
    fn guard_write(&mut self, function: &Function<'s>, statement: Node<'s>) -> Option<()> {
        let assignment = statement.named_child(0).filter(|it| it.is("assignment_expression"))?;
        let target = assignment.field("left").filter(|it| it.is("subscript_expression"))?;
        let value = assignment.field("right")?;
        if matches!(self.words(value), "1" | "true") {
            let jump = match statement.ancestors().take_while(|&it| it != function.body).any(Syntax::is_loop) {
                true => "continue;",
                false if self.code.returns_nothing(function) => "return;",
                false => "return 0;",
            };
            let guard = snippet!["if(", target, ") ", jump];
            self.add(Kind::Guard, vec![Change::Insert(Side::Before, statement, guard)]);
        } else if value.index().is_some() && self.words(value.array()) == self.words(target.array()) {
            self.replace(
                Kind::Guard,
                statement,
                snippet!["if(", target.index()?, "!=", value.index()?, ") ", statement],
            );
        }
        Some(())
    }

    fn skip_round(&mut self, gap: Gap<'s>, elements: &[Node<'s>]) {
        let mut tests: Vec<Snippet> = Vec::new();
        for &element in elements {
            tests.extend([snippet![element], snippet!["!", element]]);
        }
        // A loop over the two directions may skip the moves to one side whose cell is taken.
        let counter = self.code.visible(gap.byte()).find(|variable| variable.declaration.is_in("for_statement"));
        if let Some(counter) = counter.filter(|_| self.aim == Aim::Speed) {
            for &element in elements {
                for cell in neighbours(element).into_iter().chain([Piece::from(element)]) {
                    tests.extend(["<0&&", ">0&&"].map(|side| snippet![counter.name, side, cell.clone()]));
                }
            }
        }
        for test in tests {
            self.add(Kind::Guard, vec![gap.filled([snippet!["if("], test, snippet![") continue;"]].concat())]);
        }
    }

    /// Returns at once for a cell that is marked, or with what a memo holds.
    fn return_early(&mut self, function: &Function<'s>, gap: Gap<'s>, elements: &[Node<'s>]) {
        for &element in elements {
            let mut returns = Vec::new();
            if self.code.returns_nothing(function) {
                returns.push(snippet!["if(", element, ") return;"]);
            } else if function.result.is_integer() {
                returns.push(snippet!["if(", element, ") return 0;"]);
            }
            if function.result.is_integer() && self.aim == Aim::Speed {
                returns.extend(elements.iter().map(|&memo| snippet!["if(", element, ") return ", memo, ";"]));
                let blanks = self.blanks().into_iter();
                returns.extend(blanks.map(|blank| snippet!["if(", element, "!=", blank, ") return ", element, ";"]));
            }
            for early_return in returns {
                self.add(Kind::Guard, vec![gap.filled(early_return)]);
            }
        }
    }

    /// The values that a memo may be filled with.
    fn blanks(&self) -> Vec<String> {
        let constants = self.code.variables.iter().filter(|it| it.is_constant && it.value_type.is_integer());
        let names = constants.filter(|it| it.storage == Storage::Global).take(MOST_OF_A_KIND);
        let named = names.flat_map(|it| [it.name.to_owned(), format!("-{}", it.name)]);
        ["-1", "0x3f3f3f3f"].map(str::to_owned).into_iter().chain(named).collect()
    }
}
