//! Edits inside an expression: another operator, literal or name, an offset, and parts in another order.

use super::Editor;
use super::edit::{Change, Kind, Piece, Snippet, snippet};
use crate::suspects::source::{Element, Node, Syntax, Variable};

/// The numbers of both statements, and those beside them.
const USUAL_NUMBERS: [i64; 9] = [-1, 0, 1, 4, 5, 6, 7, 8, 10];
/// A Mayan board's width and height are easily written for each other.
const SIDES: [i64; 2] = [5, 7];
const USUAL_CHARACTERS: [&str; 3] = ["'0'", "'1'", "'.'"];
/// This is beyond any score.
const INFINITY: i64 = 1000;
/// A name is replaced by so many others, the nearest first.
const MOST_OTHER_NAMES: usize = 10;
/// Each operator is mistaken for the others of its row.
const OPERATOR_FAMILIES: [&[&str]; 9] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["&&", "||"],
    &["+", "-"],
    &["+", "*"],
    &["/", "%"],
    &["&", "|", "^"],
    &["++", "--"],
    &["=", "+=", "-=", "|="],
    &["|=", "&=", "^="],
];

impl<'s> Editor<'_, 's> {
    pub(super) fn edit_expressions(&mut self, nodes: impl Iterator<Item = Node<'s>>) {
        let source = self.code.source;
        // A loop macro's counter is declared and used by one argument, which cannot be edited for one use alone.
        let declared: Vec<_> = self.code.variables.iter().filter_map(|it| source.span(it.identifier)).collect();
        for node in nodes {
            if self.is_full() {
                return;
            }
            self.edit_operator(node);
            if source.editable_span(node).is_none_or(|span| declared.contains(&span)) {
                continue;
            }
            self.edit_value(node);
            match node.kind() {
                "number_literal" => self.edit_number(node),
                "char_literal" => self.edit_character(node),
                "true" => _ = self.replace(Kind::OtherLiteral, node, snippet!["false"]),
                "false" => _ = self.replace(Kind::OtherLiteral, node, snippet!["true"]),
                "string_literal" => self.edit_format(node),
                "identifier" => self.rename_variable(node),
                "field_expression" => _ = self.rename_field(node),
                "subscript_expression" => _ = self.exchange_subscripts(node),
                "call_expression" => self.edit_call(node),
                "assignment_expression" => _ = self.edit_assignment(node),
                "binary_expression" | "comma_expression" => _ = self.edit_operands(node),
                "unary_expression" | "update_expression" => _ = self.edit_unary(node),
                "conditional_expression" => _ = self.exchange(node.field("consequence"), node.field("alternative")),
                _ => {}
            }
        }
    }

    fn edit_operator(&mut self, node: Node<'s>) {
        let Some(operator) = node.field("operator") else { return };
        let old = operator.kind();
        let has_integers = matches!(old, "&&" | "||") || node.parts().iter().all(|&part| self.code.is_integer(part));
        let is_comparison = matches!(old, "<" | "<=" | ">" | ">=" | "==" | "!=");
        if node.is("unary_expression") || node.is("pointer_expression") || !(has_integers || is_comparison) {
            return;
        }
        for &new in OPERATOR_FAMILIES.iter().filter(|family| family.contains(&old)).copied().flatten() {
            let is_boundary = old.starts_with(['<', '>']) && new[..1] == old[..1];
            self.replace(if is_boundary { Kind::Boundary } else { Kind::OtherOperator }, operator, snippet![new]);
        }
        if old == "=" && self.code.is_tested(node) {
            self.replace(Kind::Boundary, operator, snippet!["=="]);
        } else if old == "==" && node.is_in("expression_statement") {
            self.replace(Kind::Boundary, operator, snippet!["="]);
        }
    }

    /// Edits of any integer that is read and is not itself arithmetic.
    fn edit_value(&mut self, node: Node<'s>) {
        let is_operand = ["identifier", "subscript_expression", "field_expression", "call_expression"];
        let is_whole = !node.is_in("binary_expression") && !node.is_in("unary_expression");
        let is_operand = is_operand.contains(&node.kind());
        if !(is_operand || (is_whole && node.is("binary_expression"))) || !self.code.is_integer(node) {
            return;
        }
        if self.code.is_tested(node) {
            if is_operand {
                self.replace(Kind::OtherOperator, node, snippet!["!", node]);
            }
            return;
        }
        if !is_operand || !self.code.is_read(node) {
            return;
        }
        for offset in ["+1", "-1"] {
            self.replace(Kind::Offset, node, bracketed(node, snippet![node, offset]));
        }
        if is_whole && !node.is_in("subscript_argument_list") {
            self.replace(Kind::Offset, node, snippet!["-", node]);
            self.replace(Kind::Offset, node, snippet!["1-", node]).cost += 1;
        }
        if self.code.type_of(node).element == Element::NarrowInteger && is_whole {
            self.replace(Kind::Offset, node, snippet![node, "-'0'"]);
        }
        if node.is("identifier") {
            let constant = self.code.variable(node).filter(|variable| variable.is_constant);
            let numbers: &[i64] = if constant.is_some() { &[0, INFINITY] } else { &[0, 1] };
            let kind = if constant.is_some() { Kind::OtherLiteral } else { Kind::Invention };
            let variable = constant.and_then(|constant| self.code.index_of(constant));
            for number in numbers {
                self.replace(kind, node, snippet![number.to_string()]).variable = variable;
            }
        }
    }

    fn edit_number(&mut self, literal: Node<'s>) {
        let Some(old) = self.code.number(literal).filter(|_| self.code.is_read(literal)) else { return };
        let Some(parent) = literal.parent() else { return };
        if parent.is("initializer_list") && parent.named_child_count() == 1 {
            return;
        }
        let mut numbers = vec![old.saturating_sub(1), old.saturating_add(1)];
        let is_arithmetic = matches!(parent.operator(), "+" | "-" | "*" | "<<" | "^") && parent.is("binary_expression");
        if is_arithmetic || parent.is("subscript_argument_list") {
            numbers.extend([0, 1, 2, 3]);
        } else if parent.is("binary_expression") {
            numbers.extend(USUAL_NUMBERS.into_iter().chain([old.saturating_sub(2), old.saturating_add(2)]));
        } else {
            numbers.extend([-1, 0, 1, INFINITY, -INFINITY]);
        }
        // The bound of a loop macro is in brackets, and its parent says nothing.
        if parent.is("parenthesized_expression") {
            numbers.extend(USUAL_NUMBERS);
        }
        for new in numbers {
            let is_other_side = SIDES.contains(&old) && SIDES.contains(&new);
            let kind = if new.abs_diff(old) == 1 || is_other_side { Kind::Boundary } else { Kind::OtherLiteral };
            let text = snippet![new.to_string()];
            self.replace(kind, literal, if new < 0 { bracketed(literal, text) } else { text });
        }
        let code = self.code;
        let is_int = |it: &&Variable| it.value_type.is_integer() && it.value_type.element == Element::Integer;
        let variables = code.visible(literal.start_byte()).filter(is_int);
        for variable in variables.take(if is_arithmetic { 0 } else { MOST_OTHER_NAMES }) {
            self.replace(Kind::Offset, literal, snippet![variable.name]);
        }
        if old <= 1 && parent.is("binary_expression") && !is_arithmetic {
            self.replace(Kind::OtherLiteral, literal, snippet![format!("'{old}'")]);
        }
    }

    fn edit_character(&mut self, literal: Node<'s>) {
        for new in USUAL_CHARACTERS.into_iter().chain(["0"]) {
            self.replace(Kind::OtherLiteral, literal, snippet![new]);
        }
    }

    fn rename_variable(&mut self, name: Node<'s>) {
        let code = self.code;
        let Some(old) = code.variable(name) else { return };
        let is_written = code.is_written(name);
        let is_in_call_of = |names: &[&str]| name.ancestors().take(4).any(|it| names.contains(&code.called_name(it)));
        // Any array can be filled or measured, but a template wants its two arguments of one type.
        let is_measured = name.ancestors().take(2).any(|user| user.is("sizeof_expression"));
        let is_raw = (is_measured || is_in_call_of(&["memset", "memcpy"])) && !name.is_in("subscript_expression");
        let needs_same_type = is_in_call_of(&["swap", "max", "min"]) && !name.is_in("subscript_argument_list");
        let is_rival = |new: &&Variable| {
            let are_arrays = !new.value_type.dimensions.is_empty() && !old.value_type.dimensions.is_empty();
            let is_of_same_type = new.value_type.element == old.value_type.element;
            let is_like = new.value_type.is_like(&old.value_type) && (is_of_same_type || !needs_same_type);
            (is_like || (are_arrays && is_raw)) && !(is_written && new.is_constant)
        };
        for new in code.visible(name.start_byte()).filter(is_rival).take(MOST_OTHER_NAMES) {
            self.replace(Kind::OtherName, name, snippet![new.name]).cost += unlikeness(old, new);
        }
    }

    fn rename_field(&mut self, access: Node<'s>) -> Option<()> {
        let code = self.code;
        let old = code.type_of(access);
        match code.source.last_word(access) {
            "first" => _ = self.replace(Kind::OtherName, access.field("field")?, snippet!["second"]),
            "second" => _ = self.replace(Kind::OtherName, access.field("field")?, snippet!["first"]),
            _ => {}
        }
        let fields = code.fields_of(code.type_of(access.field("argument")?).element);
        for new in fields.filter(|new| new.value_type.is_like(&old)).take(MOST_OTHER_NAMES) {
            self.replace(Kind::OtherName, access.field("field")?, snippet![new.name]);
        }
        Some(())
    }

    /// Turns `a[i][j]` into `a[j][i]`, and `a[i+1][j]` into `a[i][j+1]` or `a[i][j-1]`.
    fn exchange_subscripts(&mut self, outer: Node<'s>) -> Option<()> {
        let indices = [outer.field("argument")?.index()?, outer.index()?];
        self.exchange(Some(indices[0]), Some(indices[1]));
        for [moved, other] in [indices, [indices[1], indices[0]]] {
            if matches!(moved.operator(), "+" | "-") && moved.is("binary_expression") {
                let without = Change::Replace(moved, snippet![moved.field("left")?]);
                for sign in ["+", "-"] {
                    let with = Change::Replace(other, snippet![other, sign, moved.field("right")?]);
                    self.add(Kind::Exchange, vec![without.clone(), with]);
                }
            }
        }
        Some(())
    }

    fn exchange(&mut self, one: Option<Node<'s>>, other: Option<Node<'s>>) -> Option<()> {
        let (one, other) = one.zip(other)?;
        if self.code.type_of(one).is_like(&self.code.type_of(other)) {
            self.add(
                Kind::Exchange,
                vec![Change::Replace(one, snippet![other]), Change::Replace(other, snippet![one])],
            );
        }
        Some(())
    }

    fn edit_call(&mut self, call: Node<'s>) {
        let code = self.code;
        let arguments = call.arguments();
        for pair in arguments.windows(2) {
            self.exchange(Some(pair[0]), Some(pair[1]));
        }
        let Some(name) = call.field("function") else { return };
        let name = name.field("name").or(name.field("field")).unwrap_or(name);
        match (code.callee(call), code.called_name(call), arguments.as_slice()) {
            (_, called @ ("max" | "min"), &[one, other]) => {
                self.replace(Kind::OtherName, name, snippet![if called == "max" { "min" } else { "max" }]);
                self.replace(Kind::Delete, call, snippet![one, "+", other]);
            }
            (None, "memset" | "memcpy", &[target, origin, size]) => {
                for measured in [target, origin].into_iter().filter(|&it| !code.is_integer(it)) {
                    self.replace(Kind::OtherName, size, snippet!["sizeof(", measured, ")"]);
                }
                self.replace(Kind::OtherName, size, snippet![size, "*sizeof(int)"]).cost += 1;
            }
            (None, "front", []) => _ = self.replace(Kind::OtherName, name, snippet!["back"]),
            (None, "back", []) => _ = self.replace(Kind::OtherName, name, snippet!["front"]),
            (Some(old), ..) => {
                let has_same_shape = |parameters: &[Node]| parameters.len() == old.parameters.len();
                let rivals = code.functions.iter().filter(|new| has_same_shape(&new.parameters) && new.name != "main");
                let rivals = rivals.filter(|new| new.result == old.result && new.body.start_byte() < call.start_byte());
                for new in rivals.take(MOST_OTHER_NAMES) {
                    self.replace(Kind::OtherName, name, snippet![new.name]);
                }
            }
            _ => {}
        }
    }

    fn edit_assignment(&mut self, assignment: Node<'s>) -> Option<()> {
        let target = assignment.field("left")?;
        let value = assignment.field("right")?;
        if value.is("assignment_expression") {
            self.replace(Kind::Delete, assignment, snippet![value]);
            self.replace(Kind::Delete, value, snippet![value.field("right")?]);
        } else if self.code.is_assignable(value) {
            self.exchange(Some(target), Some(value));
        }
        let is_computed = !matches!(value.kind(), "number_literal" | "assignment_expression" | "true" | "false");
        if is_computed && self.code.is_integer(target) && self.code.source.count("namespace") > 0 {
            for choice in ["=max(", "=min("] {
                let is_int = |node| self.code.type_of(node).element == Element::Integer;
                if is_int(target) && is_int(value) {
                    self.replace(Kind::Delete, assignment, snippet![target, choice, target, ",", value, ")"]);
                }
            }
        }
        // A mark or a copy may lack one cell of its run.
        if target.is("subscript_expression") && value.is("assignment_expression") {
            for neighbour in neighbours(target).into_iter().chain(neighbours(value.field("left")?)) {
                self.replace(Kind::Guard, assignment, snippet![neighbour, "=", assignment]);
            }
        }
        Some(())
    }

    fn edit_operands(&mut self, node: Node<'s>) -> Option<()> {
        let left = node.field("left")?;
        let right = node.field("right")?;
        let operator = node.operator();
        if matches!(operator, "" | "&&" | "||") || (self.code.is_integer(node) && !operator.contains(['<', '>', '='])) {
            self.replace(Kind::Delete, node, snippet![left]);
            self.replace(Kind::Delete, node, snippet![right]);
        }
        if matches!(operator, "-" | "&&" | "||") {
            self.exchange(Some(left), Some(right));
        }
        // The writer may have expected the other operator to bind first.
        let binds_alike = |inner: Node| inner.operator() == operator || !self.code.is_integer(node);
        let is_comparison_in_test = |inner: Node| matches!(operator, "&&" | "||") && inner.operator() != "&&";
        let may_regroup = |it: Node| it.is("binary_expression") && !binds_alike(it) && !is_comparison_in_test(it);
        if may_regroup(right) {
            let first = snippet!["(", left, operator, right.field("left")?, ")"];
            self.replace(
                Kind::OtherOperator,
                node,
                [first, snippet![right.operator(), right.field("right")?]].concat(),
            );
        }
        if may_regroup(left) && !operator.contains(['<', '>', '=']) {
            let last = snippet!["(", left.field("right")?, operator, right, ")"];
            self.replace(Kind::OtherOperator, node, [snippet![left.field("left")?, left.operator()], last].concat());
        }
        Some(())
    }

    fn edit_unary(&mut self, node: Node<'s>) -> Option<()> {
        let operand = node.field("argument")?;
        if node.is("unary_expression") {
            self.replace(Kind::OtherOperator, node, snippet![operand]);
        } else if self.code.is_read(node) {
            let operator = node.operator();
            self.replace(Kind::Boundary, node, snippet![operand, operator]);
            self.replace(Kind::Boundary, node, snippet![operator, operand]);
            self.replace(Kind::Offset, node, snippet![operand, &operator[..1], "1"]);
        }
        Some(())
    }
}

/// The elements beside `element`, by each of its last two subscripts.
pub(super) fn neighbours(element: Node<'_>) -> Vec<Piece<'_>> {
    let indices = [element.index(), element.field("argument").and_then(Syntax::index)];
    let moved = |index| ["-1", "+1"].map(|offset| Piece::Copy(element, vec![(index, snippet![index, offset])]));
    indices.into_iter().flatten().filter(|index| index.is("identifier")).flat_map(moved).collect()
}

/// A sum or a negative number that is to replace `node`, in brackets if the operator beside it needs them.
fn bracketed<'s>(node: Node<'s>, sum: Snippet<'s>) -> Snippet<'s> {
    let needs_brackets = node.parent().is_some_and(|parent| {
        let is_subtracted = parent.operator() == "-" && parent.field("left") != Some(node);
        is_subtracted || parent.is("cast_expression") || matches!(parent.operator(), "*" | "/" | "%" | "!" | "~")
    });
    if needs_brackets { [snippet!["("], sum, snippet![")"]].concat() } else { sum }
}

/// How much less likely one variable is to be written for the other than two of a kind are, such as `dx` and `dy`.
fn unlikeness(one: &Variable, other: &Variable) -> u32 {
    let is_counter = |variable: &Variable| variable.declaration.is_in("for_statement");
    let is_array = !one.value_type.dimensions.is_empty();
    let differences = [
        one.storage != other.storage,
        is_counter(one) != is_counter(other),
        one.value_type.element != other.value_type.element,
    ];
    let count = differences.into_iter().filter(|&differs| differs).count() as u32;
    if is_array { count } else { 2 * count }
}
