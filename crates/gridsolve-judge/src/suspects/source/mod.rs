//! Reads a C or C++ file: its macros, its syntax tree, and its variables.

mod functions;
mod lexer;
mod macros;
mod syntax;
mod types;
mod uses;
mod variables;

use std::ops::{ControlFlow, Range};

pub use tree_sitter::Node;
use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

pub use self::functions::Function;
use self::macros::Origin;
pub use self::syntax::Syntax;
pub use self::types::{Dimension, Element};
pub use self::variables::{Code, Storage, Variable};

/// A longer file is no contest solution, and is not read.
const MOST_BYTES: usize = 64 << 10;
/// A deeper tree is not read, since it is walked by recursion.
const MOST_DEPTH: usize = 100;
/// The parser reports its progress every hundred steps, and is stopped after so many reports.
const MOST_PARSER_REPORTS: usize = 5000;

/// A parsed file. The tree is that of the expanded program, and its nodes can be traced back to the file.
pub struct Source {
    /// The file's text, whose lines end in `\n`.
    pub text: String,
    /// Its `#include` lines.
    pub includes: String,
    /// The expanded program on one line.
    pub expanded: String,
    /// Each token's bytes in `expanded`, and where it comes from.
    tokens: Vec<(Range<usize>, Origin)>,
    /// The place in `text` at which each line starts.
    line_starts: Vec<usize>,
    tree: Tree,
}

impl Source {
    /// Parses `text`, given that the macros `defined` are; `None` if it is too large. Syntax errors stay in the tree.
    pub fn parse(text: &str, defined: &[&str]) -> Option<Source> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let expansion = macros::expand(&text, defined)?;
        let mut expanded = String::new();
        let mut tokens = Vec::new();
        for token in &expansion.tokens {
            tokens.push((expanded.len()..expanded.len() + token.text.len(), token.origin()));
            expanded.push_str(token.text);
            if !token.is_pasted {
                expanded.push(' ');
            }
            if expanded.len() > 4 * MOST_BYTES {
                return None;
            }
        }
        let includes = expansion.includes.join("\n");
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let tree = parse(&expanded).filter(|tree| is_within_depth(tree.root_node(), MOST_DEPTH))?;
        Some(Source { text, includes, expanded, tokens, line_starts, tree })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// The node's expanded text, with a space between any two tokens.
    pub fn words(&self, node: Node) -> &str {
        self.expanded.get(node.byte_range()).unwrap_or_default()
    }

    /// The node's last token, which in `std::swap` or `board.cells` is the name itself.
    pub fn last_word(&self, node: Node) -> &str {
        self.words(node).rsplit(' ').next().unwrap_or_default()
    }

    /// How many of the program's tokens are `word`.
    pub fn count(&self, word: &str) -> usize {
        self.expanded.split(' ').filter(|&token| token == word).count()
    }

    /// The part of the file that the node was spelled in; `None` if it lies in a macro's body.
    pub fn span(&self, node: Node) -> Option<Range<usize>> {
        let first = self.tokens.binary_search_by_key(&node.start_byte(), |(bytes, _)| bytes.start).ok()?;
        let last = self.tokens.binary_search_by_key(&node.end_byte(), |(bytes, _)| bytes.end).ok()?;
        self.tokens[first].1.span_to(&self.tokens[last].1)
    }

    /// The place in a `#define` of an operator or a literal that a macro has made.
    pub fn span_in_macro(&self, node: Node) -> Option<Range<usize>> {
        let index = self.tokens.binary_search_by_key(&node.start_byte(), |(bytes, _)| bytes.start).ok()?;
        let (bytes, origin) = &self.tokens[index];
        let is_name = self.words(node).starts_with(|first: char| first.is_alphabetic() || first == '_');
        let start = origin.definition.filter(|_| *bytes == node.byte_range() && !is_name)?;
        Some(start..start + bytes.len())
    }

    /// The part of the file in which the node can be replaced. A change to a macro's body holds for all its uses.
    pub fn editable_span(&self, node: Node) -> Option<Range<usize>> {
        self.span(node).or_else(|| self.span_in_macro(node))
    }

    /// The node as the file spells it, or else as it is expanded.
    pub fn spelling(&self, node: Node) -> &str {
        self.span(node).map_or_else(|| self.words(node), |span| &self.text[span])
    }

    /// The line, from 1, on which the node starts.
    pub fn line(&self, node: Node) -> usize {
        self.line_of_token(node.start_byte())
    }

    pub fn last_line(&self, node: Node) -> usize {
        self.line_of_token(node.end_byte().saturating_sub(1))
    }

    /// The line of the token that holds this byte of the expanded program.
    fn line_of_token(&self, byte: usize) -> usize {
        let started = &self.tokens[..self.tokens.partition_point(|(bytes, _)| bytes.start <= byte)];
        started.last().map_or(1, |(_, origin)| self.line_at(origin.offset))
    }

    /// The line, from 1, that holds this place of the file.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The whole lines around `span`, without the last one's end.
    pub fn lines_around(&self, span: &Range<usize>) -> Range<usize> {
        let next_start = self.line_starts.get(self.line_at(span.end));
        self.line_starts[self.line_at(span.start) - 1]..next_start.map_or(self.text.len(), |start| start - 1)
    }
}

fn parse(expanded: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).expect("the grammar fits the parser");
    let mut reports = 0;
    let mut on_progress = |_: &ParseState| {
        reports += 1;
        if reports < MOST_PARSER_REPORTS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let mut read = |offset, _| expanded.as_bytes().get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(ParseOptions::new().progress_callback(&mut on_progress)))
}

fn is_within_depth(node: Node, depth: usize) -> bool {
    depth > 0 && node.parts().into_iter().all(|part| is_within_depth(part, depth - 1))
}
