//! As much of a type as edits and index checks need. The compiler refuses the edits that this gets wrong.

use tree_sitter::Node;

use super::syntax::Syntax;
use super::variables::Code;

/// What is left of a type after all its subscripts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Element<'s> {
    Integer,
    /// A `bool`, a `char` or a `short`.
    NarrowInteger,
    /// A struct or a class, by its name.
    Record(&'s str),
    Unknown,
}

/// One subscript that a type takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dimension<'s> {
    /// An array, with its size unless the initializer gives that.
    Array(Option<Node<'s>>),
    Pointer,
    /// A container that is indexed from 0 up to its `size()`.
    Sequence,
    Map,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Type<'s> {
    pub element: Element<'s>,
    /// The first subscript comes first.
    pub dimensions: Vec<Dimension<'s>>,
}

impl<'s> Type<'s> {
    pub(super) fn of(element: Element<'s>) -> Type<'s> {
        Type { element, dimensions: Vec::new() }
    }

    fn within(mut self, dimension: Dimension<'s>) -> Type<'s> {
        self.dimensions.insert(0, dimension);
        self
    }

    fn subscripted(self) -> Type<'s> {
        match self.dimensions.split_first() {
            Some((_, rest)) => Type { element: self.element, dimensions: rest.to_vec() },
            None => Type::of(Element::Unknown),
        }
    }

    /// The type of a parameter or of an `auto` copy, where an array becomes a pointer.
    pub(super) fn decayed(mut self) -> Type<'s> {
        if let Some(first @ Dimension::Array(_)) = self.dimensions.first_mut() {
            *first = Dimension::Pointer;
        }
        self
    }

    pub fn has_integers(&self) -> bool {
        matches!(self.element, Element::Integer | Element::NarrowInteger)
    }

    pub fn is_integer(&self) -> bool {
        self.has_integers() && self.dimensions.is_empty()
    }

    /// Whether a value of one type is likely to compile in the place of the other.
    pub fn is_like(&self, other: &Type) -> bool {
        let has_like_elements = (self.has_integers() && other.has_integers()) || self.element == other.element;
        has_like_elements && self.element != Element::Unknown && self.dimensions.len() == other.dimensions.len()
    }
}

/// What a declarator declares.
pub struct Declared<'s> {
    pub name: Node<'s>,
    /// For a function, this is the type of its result.
    pub value_type: Type<'s>,
    pub is_reference: bool,
    /// The list of parameters, if it is a function.
    pub parameters: Option<Node<'s>>,
}

impl<'s> Code<'s> {
    /// The type that the start of a declaration names.
    pub(super) fn named_type(&self, specifier: Node<'s>) -> Type<'s> {
        let words = self.source.words(specifier);
        let name = specifier.field("name");
        let argument = |index: usize| {
            let written = specifier.arguments().get(index).and_then(|descriptor| descriptor.field("type"));
            written.map_or(Type::of(Element::Unknown), |written| self.named_type(written))
        };
        match (specifier.kind(), name.map_or(words, |name| self.source.words(name))) {
            ("qualified_identifier", _) => name.map_or(Type::of(Element::Unknown), |name| self.named_type(name)),
            ("template_type", "vector" | "deque" | "array") => argument(0).within(Dimension::Sequence),
            ("template_type", "map" | "unordered_map") => argument(1).within(Dimension::Map),
            (_, "string") => Type::of(Element::NarrowInteger).within(Dimension::Sequence),
            (_, "void" | "float" | "double" | "long double" | "auto") => Type::of(Element::Unknown),
            ("primitive_type" | "sized_type_specifier", _) => {
                let is_narrow = ["bool", "char", "short"].iter().any(|narrow| words.contains(narrow));
                Type::of(if is_narrow { Element::NarrowInteger } else { Element::Integer })
            }
            (_, name) => self.aliases.get(name).cloned().unwrap_or(Type::of(Element::Record(name))),
        }
    }

    /// The type that `auto` stands for.
    pub(super) fn deduced_type(&self, declaration: Node<'s>, declarator: Node<'s>) -> Type<'s> {
        let is_pointer = self.source.words(declarator).starts_with('*');
        match (declaration.field("right"), declarator.field("value")) {
            _ if is_pointer => Type::of(Element::Unknown),
            (Some(list), _) if list.is("initializer_list") => {
                list.named_child(0).map_or(Type::of(Element::Unknown), |first| self.type_of(first))
            }
            (Some(range), _) => Some(self.type_of(range))
                .filter(|it| it.dimensions.first() != Some(&Dimension::Map))
                .map_or(Type::of(Element::Unknown), Type::subscripted),
            (None, Some(value)) => self.type_of(value).decayed(),
            (None, None) => Type::of(Element::Unknown),
        }
    }

    /// What `declarator` declares in a declaration that starts with `value_type`.
    pub(super) fn declared(declarator: Node<'s>, value_type: Type<'s>) -> Declared<'s> {
        let is_reference = declarator.is("reference_declarator");
        let only_wraps = is_reference || declarator.is("parenthesized_declarator");
        let inner = if only_wraps { declarator.named_child(0) } else { declarator.field("declarator") };
        let Some(inner) = inner else {
            return Declared { name: declarator, value_type, is_reference, parameters: None };
        };
        let value_type = match declarator.kind() {
            "array_declarator" => value_type.within(Dimension::Array(declarator.field("size"))),
            "pointer_declarator" => value_type.within(Dimension::Pointer),
            _ => value_type,
        };
        let declared = Code::declared(inner, value_type);
        let parameters = declared.parameters.or(declarator.field("parameters"));
        Declared { is_reference: is_reference || declared.is_reference, parameters, ..declared }
    }

    pub fn type_of(&self, expression: Node<'s>) -> Type<'s> {
        self.known_type_of(expression).unwrap_or(Type::of(Element::Unknown))
    }

    pub fn is_integer(&self, expression: Node<'s>) -> bool {
        self.type_of(expression).is_integer()
    }

    fn known_type_of(&self, expression: Node<'s>) -> Option<Type<'s>> {
        let of_field = |name| expression.field(name).map(|part| self.type_of(part));
        let integer = Some(Type::of(Element::Integer));
        let narrow_integer = Some(Type::of(Element::NarrowInteger));
        match (expression.kind(), expression.operator()) {
            ("identifier", _) => self.variable(expression).map(|variable| variable.value_type.clone()),
            ("this", _) => Some(Type::of(self.record_at(expression.start_byte())).within(Dimension::Pointer)),
            ("number_literal", _) => self.number(expression).and(integer),
            ("sizeof_expression", _) => integer,
            ("char_literal" | "true" | "false", _) => narrow_integer,
            (_, "!" | "&&" | "||" | "==" | "!=" | "<" | "<=" | ">" | ">=") => narrow_integer,
            ("binary_expression", _) => integer
                .filter(|_| ["left", "right"].into_iter().all(|side| of_field(side).is_some_and(|it| it.is_integer()))),
            ("unary_expression", _) => integer.filter(|_| of_field("argument").is_some_and(|it| it.is_integer())),
            ("update_expression", _) => of_field("argument"),
            ("assignment_expression", _) => of_field("left"),
            ("conditional_expression", _) => of_field("alternative"),
            ("parenthesized_expression", _) => self.known_type_of(expression.named_child(0)?),
            ("cast_expression", _) => Some(self.named_type(expression.field("type")?.field("type")?))
                .filter(|_| of_field("value").is_some_and(|it| it.is_integer())),
            ("subscript_expression", _) | ("pointer_expression", "*") => of_field("argument").map(Type::subscripted),
            ("field_expression", _) => {
                let name = self.source.words(expression.field("field")?);
                let mut fields = self.fields_of(of_field("argument")?.element);
                let own = fields.find(|field| field.name == name).map(|field| field.value_type.clone());
                // The pairs of these programs hold coordinates and scores.
                own.or(integer.filter(|_| matches!(name, "first" | "second")))
            }
            ("call_expression", _) => match (self.callee(expression), self.called_name(expression)) {
                (Some(function), _) => Some(function.result.clone()),
                (None, "max" | "min" | "abs") => self.known_type_of(*expression.arguments().first()?),
                (None, "front" | "back" | "at") => {
                    Some(self.type_of(expression.field("function")?.field("argument")?).subscripted())
                }
                (None, "size" | "length" | "count" | "getchar" | "strlen") => integer,
                _ => None,
            },
            _ => None,
        }
    }

    /// The value of an integer literal.
    pub fn number(&self, literal: Node) -> Option<i64> {
        let digits = self.source.words(literal).trim_end_matches(['u', 'U', 'l', 'L']);
        match digits.strip_prefix("0x") {
            Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16).ok(),
            None => digits.parse().ok(),
        }
    }
}
