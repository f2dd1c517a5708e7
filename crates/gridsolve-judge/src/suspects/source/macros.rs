//! Expands the file's own macros, and remembers where each token was spelled.
//!
//! A parser cannot read `rep(i,1,n) a[i]=0;` before it is expanded, and the compiler's preprocessor does not tell
//! which `n` of the file became the loop's bound. Headers are not read, so their macros stay as they are.

use std::collections::HashMap;
use std::ops::Range;

use super::lexer::{Lexeme, logical_lines};

/// Expansion gives up after handling so many tokens. A contest solution has a few thousand.
const MOST_TOKENS: usize = 40_000;
/// Expansion gives up on macros that are nested deeper.
const MOST_NESTING: usize = 32;
/// The macros that are taken as defined by any compiler.
const PREDEFINED: [&str; 2] = ["__GNUC__", if cfg!(windows) { "_WIN32" } else { "__unix__" }];

/// A place in the file, as one use of a macro's argument sees it.
#[derive(Clone, Copy)]
struct Anchor {
    /// This is 0 outside all macros, and differs for each use of an argument.
    context: u64,
    offset: usize,
}

/// A token of the expanded program.
#[derive(Clone)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The place in the file of the token, or of the macro call that made it.
    pub offset: usize,
    /// Its place in the body of the macro that made it, if one did.
    definition: Option<usize>,
    /// Whether `##` joins it to the next token.
    pub is_pasted: bool,
    /// Where a stretch of tokens that starts with this one starts in the file; `None` inside a macro's body.
    start: Option<Anchor>,
    end: Option<Anchor>,
    /// The macros that made it, which it may not call again.
    makers: Vec<&'a str>,
}

impl<'a> Token<'a> {
    fn spelled(Lexeme { text, offset }: Lexeme<'a>) -> Token<'a> {
        let anchor = |offset| Some(Anchor { context: 0, offset });
        let end = anchor(offset + text.len());
        Token { text, offset, definition: None, is_pasted: false, start: anchor(offset), end, makers: Vec::new() }
    }

    pub fn origin(&self) -> Origin {
        Origin { offset: self.offset, definition: self.definition, start: self.start, end: self.end }
    }
}

/// Where a token comes from.
pub struct Origin {
    pub offset: usize,
    pub definition: Option<usize>,
    start: Option<Anchor>,
    end: Option<Anchor>,
}

impl Origin {
    /// The part of the file that expands to the tokens from this one to `last`, if there is such a part.
    pub fn span_to(&self, last: &Origin) -> Option<Range<usize>> {
        let (start, end) = self.start.zip(last.end)?;
        (start.context == end.context && start.offset < end.offset).then_some(start.offset..end.offset)
    }
}

/// A program without its directives.
#[derive(Default)]
pub struct Expansion<'a> {
    /// The `#include` lines that are in force.
    pub includes: Vec<&'a str>,
    pub tokens: Vec<Token<'a>>,
}

#[derive(Default)]
struct Macro<'a> {
    /// This is `None` for a macro that is used without brackets.
    parameters: Option<Vec<&'a str>>,
    body: Vec<Lexeme<'a>>,
}

/// How far an `#if` with its `#elif` and `#else` has come.
#[derive(Clone, Copy, PartialEq)]
enum Conditional {
    Seeking,
    Taking,
    Done,
}

#[derive(Default)]
struct Preprocessor<'a> {
    macros: HashMap<&'a str, Macro<'a>>,
    conditionals: Vec<Conditional>,
    expansion: Expansion<'a>,
    tokens_handled: usize,
}

/// The expansion of `text` when the macros `defined` are given; `None` if it is too long.
pub fn expand<'a>(text: &'a str, defined: &[&'a str]) -> Option<Expansion<'a>> {
    let macros = defined.iter().chain(&PREDEFINED).map(|&name| (name, Macro::default())).collect();
    let mut preprocessor = Preprocessor { macros, ..Preprocessor::default() };
    // A macro's arguments may run over several lines, so code is held back until the next directive.
    let mut code = Vec::new();
    for line in logical_lines(text) {
        if line[0].text == "#" {
            preprocessor.expand(code.split_off(0))?;
            preprocessor.obey(&line, text);
        } else if preprocessor.is_taking() {
            code.extend(line.into_iter().map(Token::spelled));
        }
    }
    preprocessor.expand(code)?;
    Some(preprocessor.expansion)
}

impl<'a> Preprocessor<'a> {
    fn is_taking(&self) -> bool {
        self.conditionals.iter().all(|&conditional| conditional == Conditional::Taking)
    }

    fn obey(&mut self, line: &[Lexeme<'a>], text: &'a str) {
        let [hash, directive, operands @ ..] = line else { return };
        let holds = self.holds(operands) != (directive.text == "ifndef");
        let branch = if holds || directive.text == "else" { Conditional::Taking } else { Conditional::Seeking };
        match (directive.text, operands) {
            ("if" | "ifdef" | "ifndef", _) => self.conditionals.push(branch),
            ("elif" | "else", _) => {
                let is_seeking = self.conditionals.pop() == Some(Conditional::Seeking);
                self.conditionals.push(if is_seeking { branch } else { Conditional::Done });
            }
            ("endif", _) => drop(self.conditionals.pop()),
            _ if !self.is_taking() => {}
            ("include", [.., last]) => self.expansion.includes.push(&text[hash.offset..last.offset + last.text.len()]),
            ("define", [name, rest @ ..]) => drop(self.macros.insert(name.text, Macro::new(name, rest))),
            ("undef", [name]) => drop(self.macros.remove(name.text)),
            _ => {}
        }
    }

    /// Whether a directive's condition holds. Only a number or the test of one macro is understood.
    fn holds(&self, condition: &[Lexeme]) -> bool {
        let words = condition.iter().map(|lexeme| lexeme.text);
        let is_true = |word: &str| self.macros.contains_key(word) || word.parse().is_ok_and(|number: u8| number > 0);
        words.clone().any(is_true) != words.take(1).eq(["!"])
    }

    fn expand(&mut self, mut pending: Vec<Token<'a>>) -> Option<()> {
        pending.reverse();
        while let Some(token) = pending.pop() {
            self.tokens_handled += 1;
            let called = self.macros.get(token.text).filter(|called| {
                let has_brackets = pending.last().is_some_and(|next| next.text == "(");
                !token.makers.contains(&token.text) && (called.parameters.is_none() || has_brackets)
            });
            if let Some(called) = called {
                let replacement = called.call(token, &mut pending, self.tokens_handled)?;
                self.tokens_handled += replacement.len();
                pending.extend(replacement.into_iter().rev());
            } else {
                self.expansion.tokens.push(token);
            }
            if self.tokens_handled > MOST_TOKENS {
                return None;
            }
        }
        Some(())
    }
}

impl<'a> Macro<'a> {
    fn new(name: &Lexeme, rest: &[Lexeme<'a>]) -> Macro<'a> {
        let opens = rest.first().is_some_and(|next| next.text == "(" && next.offset == name.offset + name.text.len());
        let Some(closing) = rest.iter().position(|lexeme| lexeme.text == ")").filter(|_| opens) else {
            return Macro { parameters: None, body: rest.to_vec() };
        };
        let names = rest[1..closing].iter().map(|lexeme| lexeme.text).filter(|&text| text != ",");
        let parameters = names.map(|name| if name == "..." { "__VA_ARGS__" } else { name }).collect();
        Macro { parameters: Some(parameters), body: rest[closing + 1..].to_vec() }
    }

    /// What replaces `name` and the arguments, which are popped from `pending`. `serial` is unique to the call.
    fn call(&self, name: Token<'a>, pending: &mut Vec<Token<'a>>, serial: usize) -> Option<Vec<Token<'a>>> {
        let parameters = self.parameters.as_deref().unwrap_or_default();
        let (arguments, end) = match self.parameters {
            Some(_) => pop_arguments(pending, parameters.len())?,
            None => (Vec::new(), name.end),
        };
        let makers = [name.makers.as_slice(), &[name.text]].concat();
        let of_body = |text| Token { text, start: None, end: None, makers: makers.clone(), ..name.clone() };

        let mut replacement: Vec<Token> = Vec::new();
        let mut body = self.body.iter().enumerate();
        while let Some((index, lexeme)) = body.next() {
            if let Some(parameter) = parameters.iter().position(|&parameter| parameter == lexeme.text) {
                let usage = (serial * MOST_TOKENS + index) as u64;
                replacement.extend(arguments.get(parameter).into_iter().flatten().map(|token| used(token, usage)));
            } else if lexeme.text == "##" {
                replacement.last_mut()?.is_pasted = true;
            } else if lexeme.text == "#" {
                // Solutions quote an argument only to print it while they debug, so any text will do.
                body.next();
                replacement.push(of_body("\"#\""));
            } else {
                replacement.push(Token { definition: Some(lexeme.offset), ..of_body(lexeme.text) });
            }
            if replacement.len() > MOST_TOKENS || makers.len() > MOST_NESTING {
                return None;
            }
        }
        replacement.first_mut().into_iter().for_each(|first| first.start = name.start);
        replacement.last_mut().into_iter().for_each(|last| last.end = end);
        Some(replacement)
    }
}

/// A token of an argument, in the context of one usage of that argument.
fn used<'a>(token: &Token<'a>, usage: u64) -> Token<'a> {
    const LARGE_ODD_NUMBER: u64 = 0x9e37_79b9_7f4a_7c15;
    let moved = |anchor: Anchor| Anchor { context: (anchor.context ^ usage).wrapping_mul(LARGE_ODD_NUMBER), ..anchor };
    Token { start: token.start.map(moved), end: token.end.map(moved), ..token.clone() }
}

/// Pops a call's brackets with up to `count` arguments, of which the last takes any surplus, and says where they end.
fn pop_arguments<'a>(pending: &mut Vec<Token<'a>>, count: usize) -> Option<(Vec<Vec<Token<'a>>>, Option<Anchor>)> {
    pending.pop();
    let mut arguments = vec![Vec::new()];
    let mut depth = 0;
    loop {
        let token = pending.pop()?;
        match token.text {
            ")" if depth == 0 => return Some((arguments, token.end)),
            "," if depth == 0 && arguments.len() < count => arguments.push(Vec::new()),
            text => {
                depth += i32::from(text == "(") - i32::from(text == ")");
                arguments.last_mut()?.push(token);
            }
        }
    }
}
