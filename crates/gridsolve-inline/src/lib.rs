//! The attribute that keeps a step of a search in one function.
//!
//! gridsolve chooses its vector instructions at run time, by entering a function that has `#[target_feature]`. Only code
//! that is inlined into that function may use them, so everything on a search's hot path has to be inlined.

use proc_macro::{Delimiter, Group, TokenStream, TokenTree};

/// Inlining is forced only in an optimized build. The library's `build.rs` sets the flag, and says why.
const INLINE: &str = "#[cfg_attr(optimized, inline(always))]";

/// Forces the inlining of a function, or of every method with a body in an `impl` or `trait` block. A method with an
/// `#[inline]` attribute of its own, such as `#[inline(never)]`, keeps that one.
#[proc_macro_attribute]
pub fn force_inline(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut tokens: Vec<TokenTree> = item.into_iter().collect();
    if is_function(&tokens) {
        return inlined(tokens);
    }
    let Some(TokenTree::Group(block)) = tokens.last_mut() else { panic!("expected a function, an impl or a trait") };
    let members: Vec<TokenTree> = block.stream().into_iter().collect();
    let members = members.split_inclusive(ends_member).map(|member| inlined(member.to_vec()));
    let mut new_block = Group::new(Delimiter::Brace, members.collect());
    new_block.set_span(block.span());
    *block = new_block;
    tokens.into_iter().collect()
}

/// The item with the attribute in front, if it is a function that should have it.
fn inlined(item: Vec<TokenTree>) -> TokenStream {
    let has_body = item.last().is_some_and(is_block);
    let mut output = TokenStream::new();
    if is_function(&item) && has_body && !item.iter().any(is_inline_attribute) {
        output = INLINE.parse().expect("the attribute is valid Rust");
    }
    output.extend(item);
    output
}

fn is_function(item: &[TokenTree]) -> bool {
    item.iter().any(|token| is_word(token, "fn"))
}

fn ends_member(token: &TokenTree) -> bool {
    is_block(token) || matches!(token, TokenTree::Punct(sign) if sign.as_char() == ';')
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn is_inline_attribute(token: &TokenTree) -> bool {
    let TokenTree::Group(group) = token else { return false };
    let first = group.stream().into_iter().next();
    group.delimiter() == Delimiter::Bracket && first.is_some_and(|first| is_word(&first, "inline"))
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name.to_string() == word)
}
