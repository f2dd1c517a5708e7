//! The variables and functions of a program, and what each name means where it stands.

use std::collections::HashMap;

use tree_sitter::Node;

use super::Source;
use super::syntax::Syntax;
use super::types::{Declared, Dimension, Element, Type};

const PRINTING_FUNCTIONS: [&str; 8] = ["system", "printf", "puts", "putchar", "fprintf", "fputs", "putc", "fputc"];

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

    fn is_in_scope(&self, byte: usize) -> bool {
        let is_declared = self.storage == Storage::Field || self.identifier.start_byte() <= byte;
        is_declared && self.scope.byte_range().contains(&byte)
    }
}

pub struct Function<'s> {
    pub name: &'s str,
    pub result: Type<'s>,
    pub definition: Node<'s>,
    pub identifier: Node<'s>,
    pub parameters: Vec<Node<'s>>,
    pub body: Node<'s>,
}

/// A parsed file with its declarations.
pub struct Code<'s> {
    pub source: &'s Source,
    /// In the order of the text.
    pub variables: Vec<Variable<'s>>,
    pub functions: Vec<Function<'s>>,
    /// The types that `typedef` has named.
    pub(super) aliases: HashMap<&'s str, Type<'s>>,
    /// The body of each struct and class. One without a name is known by its whole text.
    records: HashMap<&'s str, Node<'s>>,
}

impl<'s> Code<'s> {
    pub fn new(source: &'s Source) -> Code<'s> {
        let mut code =
            Code { source, variables: vec![], functions: vec![], aliases: HashMap::new(), records: HashMap::new() };
        for node in source.root().descendants() {
            match (node.kind(), node.field("body")) {
                ("struct_specifier" | "class_specifier", Some(body)) => {
                    code.records.insert(source.words(node.field("name").unwrap_or(node)), body);
                }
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
        code
    }

    fn declare(&mut self, declaration: Node<'s>, declarator: Node<'s>) -> Option<()> {
        let start = match (declaration.field("type"), declarator.field("value")) {
            (Some(specifier), Some(value)) if self.source.words(specifier) == "auto" => self.type_of(value),
            (Some(specifier), _) => self.named_type(specifier),
            (None, _) => Type { element: Element::Unknown, dimensions: Vec::new() },
        };
        let Declared { name: identifier, mut value_type, is_reference, parameters } = Code::declared(declarator, start);
        let name = self.source.words(identifier);
        if declaration.is("type_definition") {
            self.aliases.insert(name, value_type);
        } else if declaration.is("function_definition") {
            let parameters = parameters?.parts();
            let body = declaration.field("body")?;
            let definition = declaration;
            self.functions.push(Function { name, result: value_type, definition, identifier, parameters, body });
        } else if identifier.kind().ends_with("identifier") && parameters.is_none_or(|list| self.are_values(list)) {
            let (storage, scope) = self.storage_and_scope(declaration)?;
            if let (Storage::Parameter, Some(first @ Dimension::Array(_))) =
                (storage, value_type.dimensions.first_mut())
            {
                *first = Dimension::Pointer;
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
        let candidates = self.variables.iter().filter(|variable| variable.name == name && variable.is_in_scope(byte));
        candidates.min_by_key(|variable| variable.scope.byte_range().len())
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
            variable.is_in_scope(byte)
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

    /// The name in a call, without its namespace or its object.
    pub fn called_name(&self, call: Node) -> &'s str {
        let called = call.field("function").map_or("", |function| self.source.words(function));
        called.rsplit(' ').next().unwrap_or(called)
    }

    /// The program's own function that is called.
    pub fn callee(&self, call: Node) -> Option<&Function<'s>> {
        let name = self.called_name(call);
        self.functions.iter().find(|function| function.name == name)
    }

    /// The function whose body holds the node.
    pub fn function_around(&self, node: Node) -> Option<&Function<'s>> {
        self.functions.iter().rfind(|function| function.body.encloses(node))
    }

    pub fn returns_nothing(&self, function: &Function) -> bool {
        function.definition.field("type").is_none_or(|result| self.source.words(result) == "void")
    }

    /// Whether the statement or the call prints, by itself and not through a function of the program.
    pub fn prints(&self, node: Node) -> bool {
        node.descendants().into_iter().any(|part| match part.field("left") {
            Some(stream) if part.operator() == "<<" => self.source.words(stream).ends_with("out"),
            _ => PRINTING_FUNCTIONS.contains(&self.called_name(part)),
        })
    }
}
