//! The variables of a program, and what each name means where it stands.

use std::collections::HashMap;

use tree_sitter::Node;

use super::Source;
use super::functions::Function;
use super::syntax::Syntax;
use super::types::{Declared, Dimension, Element, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Global,
    /// A function's variable that is declared `static`.
    Static,
    Local,
    Parameter,
    Field,
}

pub struct Variable<'s> {
    pub name: &'s str,
    pub value_type: Type<'s>,
    pub storage: Storage,
    pub is_constant: bool,
    pub is_reference: bool,
    /// The whole declaration, which may declare others too.
    pub declaration: Node<'s>,
    /// Its own part of the declaration, with any initial value.
    pub declarator: Node<'s>,
    /// Its name in that part.
    pub identifier: Node<'s>,
    /// The node within which it can be named.
    pub scope: Node<'s>,
}

impl<'s> Variable<'s> {
    pub fn initial_value(&self) -> Option<Node<'s>> {
        self.declarator.field("value")
    }

    /// Whether it outlives a call of any function.
    pub fn is_lasting(&self) -> bool {
        matches!(self.storage, Storage::Global | Storage::Static)
    }
}

/// A parsed file with its declarations.
pub struct Code<'s> {
    pub source: &'s Source,
    /// In the order of the text.
    pub variables: Vec<Variable<'s>>,
    pub functions: Vec<Function<'s>>,
    /// The types that `typedef` and `using` have named.
    pub(super) aliases: HashMap<&'s str, Type<'s>>,
    /// The body of each struct and class. One without a name is known by its whole text.
    records: HashMap<&'s str, Node<'s>>,
    /// The parts of the text in which a record's fields can be named: its body, and its methods outside that.
    record_scopes: Vec<(&'s str, Node<'s>)>,
}

impl<'s> Code<'s> {
    pub fn new(source: &'s Source) -> Code<'s> {
        let mut code = Code {
            source,
            variables: Vec::new(),
            functions: Vec::new(),
            aliases: HashMap::new(),
            records: HashMap::new(),
            record_scopes: Vec::new(),
        };
        for node in source.root().descendants() {
            match (node.kind(), node.field("body")) {
                ("struct_specifier" | "class_specifier", Some(body)) => {
                    let name = source.words(node.field("name").unwrap_or(node));
                    code.records.insert(name, body);
                    code.record_scopes.push((name, body));
                }
                ("alias_declaration", _) => _ = code.declare_alias(node),
                (
                    "declaration"
                    | "field_declaration"
                    | "parameter_declaration"
                    | "optional_parameter_declaration"
                    | "for_range_loop"
                    | "type_definition"
                    | "function_definition",
                    _,
                ) => node.fields("declarator").into_iter().for_each(|declarator| _ = code.declare(node, declarator)),
                _ => {}
            }
        }
        for lambda in source.root().all("lambda_expression") {
            code.declare_lambda(lambda);
        }
        code
    }

    fn declare_alias(&mut self, declaration: Node<'s>) -> Option<()> {
        let descriptor = declaration.field("type")?;
        let start = self.named_type(descriptor.field("type")?);
        let value_type = if descriptor.field("declarator").is_none() { start } else { Type::of(Element::Unknown) };
        self.aliases.insert(self.source.words(declaration.field("name")?), value_type);
        Some(())
    }

    fn declare(&mut self, declaration: Node<'s>, declarator: Node<'s>) -> Option<()> {
        let start = match declaration.field("type") {
            Some(specifier) if self.source.words(specifier) == "auto" => self.deduced_type(declaration, declarator),
            Some(specifier) => self.named_type(specifier),
            None => Type::of(Element::Unknown),
        };
        let Declared { name: identifier, mut value_type, is_reference, parameters } = Code::declared(declarator, start);
        let name = self.source.words(identifier);
        if declaration.is("type_definition") {
            self.aliases.insert(name, value_type);
        } else if declaration.is("function_definition") {
            let parameters = parameters?.parts();
            let body = declaration.field("body")?;
            let definition = declaration;
            let (record, name) = name.rsplit_once(" :: ").unwrap_or(("", name));
            if self.records.contains_key(record) {
                self.record_scopes.push((record, definition));
            }
            self.functions.push(Function { name, result: value_type, definition, identifier, parameters, body });
        } else if identifier.kind().ends_with("identifier") && parameters.is_none_or(|list| self.are_values(list)) {
            let (storage, scope) = self.storage_and_scope(declaration)?;
            if storage == Storage::Parameter {
                value_type = value_type.decayed();
            }
            let is_constant = self.has_specifier(declaration, "const") || self.has_specifier(declaration, "constexpr");
            self.variables.push(Variable {
                name,
                value_type,
                storage,
                is_constant,
                is_reference,
                declaration,
                declarator,
                identifier,
                scope,
            });
        }
        Some(())
    }

    /// Whether what was parsed as parameters are a constructor's arguments, as in `vector<int> seen(n);`.
    fn are_values(&self, parameters: Node) -> bool {
        let first = parameters.named_child(0).and_then(|parameter| parameter.field("type"));
        first.is_some_and(|first| self.variable(first).is_some())
    }

    fn storage_and_scope(&self, declaration: Node<'s>) -> Option<(Storage, Node<'s>)> {
        let parent = declaration.parent()?;
        Some(match (declaration.kind(), parent.kind()) {
            ("for_range_loop", _) => (Storage::Parameter, declaration),
            ("field_declaration", _) => (Storage::Field, parent),
            (_, "parameter_list") => {
                (Storage::Parameter, parent.ancestors().find(|owner| !owner.kind().ends_with("declarator"))?)
            }
            (_, "translation_unit" | "declaration_list") => (Storage::Global, self.source.root()),
            _ if self.has_specifier(declaration, "static") => (Storage::Static, parent),
            (_, "condition_clause") => (Storage::Local, parent.parent()?),
            _ => (Storage::Local, parent),
        })
    }

    fn has_specifier(&self, declaration: Node<'s>, word: &str) -> bool {
        self.specifier(declaration, word).is_some()
    }

    /// The keyword, such as `static`, if the declaration has it.
    pub fn specifier(&self, declaration: Node<'s>, word: &str) -> Option<Node<'s>> {
        declaration.parts().into_iter().find(|&part| self.source.words(part) == word)
    }

    /// The variable that `name` means at this byte of the expanded program.
    pub fn lookup(&self, name: &str, byte: usize) -> Option<&Variable<'s>> {
        let candidates = self.variables.iter().filter(|it| it.name == name && self.is_in_scope(it, byte));
        candidates
            .min_by_key(|it| (matches!(it.storage, Storage::Global | Storage::Field), it.scope.byte_range().len()))
    }

    fn is_in_scope(&self, variable: &Variable<'s>, byte: usize) -> bool {
        if variable.storage == Storage::Field {
            self.body_of(self.record_at(byte)) == Some(variable.scope)
        } else {
            variable.identifier.start_byte() <= byte && variable.scope.byte_range().contains(&byte)
        }
    }

    /// The record whose fields can be named at this byte.
    pub(super) fn record_at(&self, byte: usize) -> Element<'s> {
        let scope = self.record_scopes.iter().rfind(|(_, scope)| scope.byte_range().contains(&byte));
        scope.map_or(Element::Unknown, |&(name, _)| Element::Record(name))
    }

    pub fn variable(&self, identifier: Node) -> Option<&Variable<'s>> {
        self.lookup(self.source.words(identifier), identifier.start_byte())
    }

    pub fn index_of(&self, variable: &Variable) -> Option<usize> {
        self.variables.iter().position(|other| other.identifier == variable.identifier)
    }

    /// The variables that can be named at this byte, the latest first.
    pub fn visible(&self, byte: usize) -> impl Iterator<Item = &Variable<'s>> {
        self.variables.iter().rev().filter(move |variable| {
            self.is_in_scope(variable, byte)
                && self.lookup(variable.name, byte).is_some_and(|found| found.identifier == variable.identifier)
        })
    }

    /// The variable or the field that an expression is, or is an element of.
    pub fn variable_under(&self, expression: Node<'s>) -> Option<&Variable<'s>> {
        let array = expression.array();
        let Some(name) = array.field("field") else { return self.variable(array) };
        let mut fields = self.fields_of(self.type_of(array.field("argument")?).element);
        fields.find(|field| field.name == self.source.words(name))
    }

    pub fn fields_of(&self, element: Element) -> impl Iterator<Item = &Variable<'s>> + use<'_, 's> {
        let body = self.body_of(element);
        self.variables.iter().filter(move |variable| Some(variable.scope) == body)
    }

    fn body_of(&self, element: Element) -> Option<Node<'s>> {
        let Element::Record(name) = element else { return None };
        self.records.get(name).copied()
    }

    /// Whether the type is only integers, in arrays and in structs that set no values, so that any bytes may fill it.
    pub fn is_plain(&self, value_type: &Type) -> bool {
        let is_flat = |it: &Type| it.dimensions.iter().all(|dimension| matches!(dimension, Dimension::Array(_)));
        let is_plain_field = |field: &Variable| {
            let has_default = field.declaration.field("default_value").is_some();
            field.value_type.has_integers() && is_flat(&field.value_type) && !has_default
        };
        let is_plain_record = self.body_of(value_type.element).is_some_and(|body| {
            let is_constructor = |member: &Node| member.field("declarator").is_some() && member.field("type").is_none();
            !body.parts().iter().any(is_constructor) && self.fields_of(value_type.element).all(is_plain_field)
        });
        is_flat(value_type) && (value_type.has_integers() || is_plain_record)
    }
}
