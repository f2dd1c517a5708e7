//! The places in a program at which the schemata can switch to other code.

use std::collections::HashMap;

use crate::suspects::edits::Side;
use crate::suspects::source::{Code, Element, Node, Storage, Syntax, Variable};

/// What a site does with its node. `prelude.h` knows the number of these, and of the last.
#[derive(Clone, Copy)]
pub enum Role {
    /// Other code takes the node's place.
    Replace,
    /// Other code runs beside it.
    Insert(Side),
    /// Its check is waived, or its variable is zeroed or made local.
    Own,
}

pub const ROLES: usize = 4;

/// One setting of a run: the alternative that a site takes. 0 is the program's own code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Switch {
    pub site: usize,
    pub value: usize,
}

/// The nodes of a tree by number, which is how the compiled program names them.
pub struct Numbering<'s> {
    pub nodes: Vec<Node<'s>>,
    numbers: HashMap<usize, usize>,
}

impl<'s> Numbering<'s> {
    pub fn new(root: Node<'s>) -> Numbering<'s> {
        let nodes = root.descendants();
        Numbering { numbers: nodes.iter().enumerate().map(|(number, node)| (node.id(), number)).collect(), nodes }
    }

    pub fn number(&self, node: Node) -> usize {
        self.numbers[&node.id()]
    }

    pub fn site(&self, node: Node, role: Role) -> usize {
        let offset = match role {
            Role::Replace => 0,
            Role::Insert(Side::Before) => 1,
            Role::Insert(Side::After) => 2,
            Role::Own => 3,
        };
        ROLES * self.number(node) + offset
    }

    /// The switch that waives the check of a node, or zeroes the variable that it names.
    pub fn own_switch(&self, node: Node) -> Switch {
        Switch { site: self.site(node, Role::Own), value: 1 }
    }
}

/// How a node can give way to an alternative at run time. Such a node is a *host*.
#[derive(Clone, Copy)]
pub enum Hosting {
    Statement,
    /// An expression of which only the truth is used.
    Test,
    Integer,
    /// An expression in the head of a `for`, whose value is not used.
    Effect,
}

pub fn hosting<'s>(code: &Code<'s>, node: Node<'s>) -> Option<Hosting> {
    if node.is_statement() {
        return Some(Hosting::Statement);
    } else if !node.is_named() || node.is("declaration") {
        return None;
    } else if code.is_tested(node) {
        return Some(Hosting::Test);
    } else if node.is_in("for_statement") {
        return Some(Hosting::Effect);
    }
    // A `?:` turns a `char` into an `int`, which an overloaded function would notice.
    let is_overloaded = || {
        let user = node.ancestors().find(|it| !it.is("parenthesized_expression") && !it.is("conditional_expression"));
        user.is_some_and(|user| user.is("argument_list") || user.operator() == "<<")
    };
    let value_type = code.type_of(node);
    let keeps_type = value_type.is_integer() && (value_type.element == Element::Integer || !is_overloaded());
    (keeps_type && code.is_read(node)).then_some(Hosting::Integer)
}

/// The smallest host that holds `node`. That of a global variable's initial value is the whole value.
pub fn host<'s>(code: &Code<'s>, node: Node<'s>) -> Option<Node<'s>> {
    let Some(function) = code.function_around(node) else {
        let variables = code.variables.iter().filter(|variable| has_switchable_value(code, variable));
        return variables.filter_map(Variable::initial_value).find(|value| value.encloses(node));
    };
    let around: Vec<Node> = [node].into_iter().chain(node.ancestors()).collect();
    let needs_constant = |&owner: &Node<'s>| match owner.kind() {
        "array_declarator" | "template_argument_list" | "enumerator" => true,
        "case_statement" => owner.field("value").is_some_and(|label| label.encloses(node)),
        "declaration" | "function_definition" => {
            let has = |word| code.specifier(owner, word).is_some();
            let is_table = code.source.words(owner).contains("= {");
            has("constexpr") || (owner.is("declaration") && (has("static") || (has("const") && !is_table)))
        }
        _ => false,
    };
    if around.iter().any(needs_constant) {
        return None;
    }
    // Another operator may bind otherwise to its neighbours, so it is switched with all of them.
    let may_rebind = matches!(node.kind(), "&&" | "||" | "&" | "|" | "^" | "*");
    let mut candidates = around.into_iter().take_while(|&it| function.body.encloses(it));
    candidates.find(|&it| !(may_rebind && it.is_in("binary_expression")) && hosting(code, it).is_some())
}

/// Whether the variable is global, and can be given another value at the start of a run.
pub fn has_switchable_value(code: &Code, variable: &Variable) -> bool {
    // A constant integer may be the size of an array.
    let is_fixed = variable.is_constant && variable.value_type.dimensions.is_empty();
    variable.storage == Storage::Global && code.is_plain(&variable.value_type) && !is_fixed
}

/// The first name of a variable in a function's body. Its site is what makes the variable local there.
pub fn first_use<'s>(code: &Code<'s>, body: Node<'s>, variable: usize) -> Option<Node<'s>> {
    let declared = code.variables[variable].identifier;
    body.all("identifier").into_iter().find(|&name| code.variable(name).is_some_and(|it| it.identifier == declared))
}
