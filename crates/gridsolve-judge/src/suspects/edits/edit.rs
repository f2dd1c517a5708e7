//! One small edit of a program, and how plausible it is as the mend of a slip.

use crate::suspects::source::Node;

/// A part of the code that an edit puts in.
#[derive(Clone)]
pub enum Piece<'s> {
    Text(String),
    /// A declaration that the edit's other changes rely on. The schemata move it to the top of its function.
    Declaration(String),
    /// A copy of a node, in which some nodes may be replaced.
    Copy(Node<'s>, Vec<Replacement<'s>>),
}

pub type Snippet<'s> = Vec<Piece<'s>>;
pub type Replacement<'s> = (Node<'s>, Snippet<'s>);

/// A [`Snippet`] of texts and nodes.
macro_rules! snippet {
    ($($piece:expr),*) => { vec![$($crate::suspects::edits::Piece::from($piece)),*] };
}
pub(super) use snippet;

impl From<&str> for Piece<'_> {
    fn from(text: &str) -> Self {
        Piece::Text(text.to_owned())
    }
}

impl From<String> for Piece<'_> {
    fn from(text: String) -> Self {
        Piece::Text(text)
    }
}

impl<'s> From<Node<'s>> for Piece<'s> {
    fn from(node: Node<'s>) -> Self {
        Piece::Copy(node, Vec::new())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Before,
    After,
}

/// What an edit does in one place. Variables are named by their index in the code's list.
#[derive(Clone)]
pub enum Change<'s> {
    /// An empty snippet deletes the node.
    Replace(Node<'s>, Snippet<'s>),
    /// Statements are put beside this statement.
    Insert(Side, Node<'s>, Snippet<'s>),
    /// A local variable that had no initial value starts as zeros.
    Initialise(usize),
    /// The function with this body gets a variable of its own, in place of a global one.
    Localise(Node<'s>, usize),
}

/// What an edit does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Initialise,
    DeletePrints,
    Enlarge,
    /// A bound is changed by one or to the board's other side, or `<` and `<=` are exchanged.
    Boundary,
    /// `if` and `while` are exchanged, or two jumps, or an `else` is added or dropped.
    Keyword,
    OtherName,
    /// Two subscripts, arguments or loops change places.
    Exchange,
    OtherLiteral,
    /// An earlier statement is taken back.
    Undo,
    Localise,
    Move,
    OtherOperator,
    /// A variable gets another type or storage.
    Declaration,
    /// One is added to a value or taken from it, or it is negated.
    Offset,
    Reset,
    Delete,
    /// A statement from elsewhere is repeated.
    Copy,
    /// Loops that change an array test a copy of it.
    Snapshot,
    /// A condition is added.
    Guard,
    /// Code is put in that resembles nothing that was there.
    Invention,
}

impl Kind {
    /// Many edits may make a program pass. The one of the least cost is the most likely to be the plain mend.
    pub fn cost(self) -> u32 {
        match self {
            Kind::Initialise | Kind::DeletePrints => 6,
            Kind::Enlarge | Kind::Boundary => 10,
            Kind::Keyword => 11,
            Kind::OtherName | Kind::Exchange | Kind::OtherLiteral | Kind::Move => 12,
            Kind::Undo => 13,
            Kind::Localise | Kind::OtherOperator | Kind::Declaration => 14,
            Kind::Offset | Kind::Snapshot => 15,
            Kind::Reset | Kind::Delete => 16,
            Kind::Copy => 17,
            Kind::Guard => 19,
            Kind::Invention => 22,
        }
    }
}

#[derive(Clone)]
pub struct Edit<'s> {
    pub kind: Kind,
    /// The kind's cost, and more for what makes this edit less likely.
    pub cost: u32,
    /// The first change is the one that matters most.
    pub changes: Vec<Change<'s>>,
    /// The code that is at fault, if that is not the code that is changed.
    pub accused: Vec<Node<'s>>,
    /// The variable that the edit is about, whose declaration may be the fault.
    pub variable: Option<usize>,
}

impl<'s> Edit<'s> {
    pub fn new(kind: Kind, changes: Vec<Change<'s>>) -> Edit<'s> {
        Edit { kind, cost: kind.cost(), changes, accused: Vec::new(), variable: None }
    }

    /// Both edits at once.
    pub fn and(&self, other: &Edit<'s>) -> Edit<'s> {
        let changes = [self.changes.as_slice(), &other.changes].concat();
        Edit { cost: self.cost + other.cost, changes, ..self.clone() }
    }
}
