//! Holds the catalogue to the code of the whole workspace, and its languages to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use gridsolve::text::Remedy;
use gridsolve_api::reading::{FrontEnd, advice};
use gridsolve_api::wording::Field;
use gridsolve_api::{Language, Message, msg};
use heck::ToKebabCase;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use strum::VariantArray;

type Names = BTreeSet<String>;

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn variables(pattern: &Pattern<&str>) -> Names {
    let inline = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Names::new(),
        PatternElement::Placeable { expression: Expression::Inline(only) } => inline(only).into_iter().collect(),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| variables(&variant.value)).chain(inline(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

/// Each message's id, with the fields that it takes.
fn catalogue(language: Language) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for path in files(&Path::new("locales").join(language.code())) {
        let text = fs::read_to_string(&path).unwrap();
        let resource =
            fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let earlier = messages.insert(message.id.name.to_owned(), variables(&message.value.unwrap()));
                assert_eq!(earlier, None, "{path:?} repeats {}", message.id.name);
            }
        }
    }
    messages
}

/// The ids and fields of every `msg!`, and the ids in clap's attributes, whose one field is the game.
fn find_uses(code: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let unquoted = |token: &TokenTree| token.to_string().trim_matches('"').to_owned();
    for (index, token) in tokens.iter().enumerate() {
        let follows = |word: &str, mark: &str| {
            index >= 2 && tokens[index - 2].to_string().ends_with(word) && tokens[index - 1].to_string() == mark
        };
        let is_help = ["help", "about", "heading"].iter().any(|attribute| follows(attribute, "="));
        match token {
            TokenTree::Group(group) => {
                let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                if matches!(inside.first(), Some(TokenTree::Literal(_))) && follows("msg", "!") {
                    let names = inside.windows(2).filter(|pair| pair[0].to_string() == ",");
                    uses.push((unquoted(&inside[0]), names.map(|pair| pair[1].to_string()).collect()));
                }
                find_uses(group.stream(), uses);
            }
            TokenTree::Literal(_) if is_help && unquoted(token).starts_with("help-") => {
                uses.push((unquoted(token), Names::from(["game".to_owned()])));
            }
            _ => {}
        }
    }
}

/// The id and the fields that each variant of the library's errors is translated with.
fn find_errors(code: TokenStream, uses: &mut Vec<(String, Names)>) {
    let limits = include_str!("../src/wording/errors.rs").split('"').filter(|name| name.starts_with("max_"));
    let mut tag = None;
    for token in code {
        let TokenTree::Group(group) = token else { continue };
        let text = group.to_string();
        if group.delimiter() == Delimiter::Bracket && text.contains(r#"content = "fields""#) {
            tag = text.split('"').nth(1).map(str::to_owned);
        } else if let Some(tag) = tag.take_if(|_| group.delimiter() == Delimiter::Brace) {
            for token in group.stream() {
                match token {
                    TokenTree::Ident(variant) => {
                        let id = format!("error-{tag}-{}", variant.to_string().to_kebab_case());
                        uses.push((id, limits.clone().map(str::to_owned).collect()));
                    }
                    TokenTree::Group(fields) if fields.delimiter() != Delimiter::Bracket => {
                        uses.last_mut().unwrap().1.extend(field_names(&fields));
                    }
                    _ => {}
                }
            }
        }
    }
}

fn field_names(fields: &proc_macro2::Group) -> Vec<String> {
    if fields.delimiter() == Delimiter::Parenthesis || fields.to_string().contains(r#"rename = "value""#) {
        return vec!["value".to_owned()];
    }
    let tokens: Vec<String> = fields.stream().into_iter().map(|token| token.to_string()).collect();
    tokens.windows(2).filter(|pair| pair[1] == ":").map(|pair| pair[0].clone()).collect()
}

fn uses() -> Vec<(String, Names)> {
    let mut uses = Vec::new();
    for front_end in [FrontEnd::CommandLine, FrontEnd::Page] {
        let id = |&remedy: &Remedy| advice(remedy, front_end).id().unwrap().to_owned();
        uses.extend(Remedy::VARIANTS.iter().map(|remedy| (id(remedy), Names::new())));
    }
    for path in fs::read_dir("..").unwrap().flat_map(|member| files(&member.unwrap().path().join("src"))) {
        if path.extension().is_some_and(|ending| ending == "rs") {
            let code: TokenStream = fs::read_to_string(path).unwrap().parse().unwrap();
            find_errors(code.clone(), &mut uses);
            find_uses(code, &mut uses);
        }
    }
    uses
}

#[test]
fn no_message_is_missing_or_unused() {
    let all_uses = uses();
    for language in Language::ALL {
        // An error has its own English.
        let uses =
            Vec::from_iter(all_uses.iter().filter(|(id, _)| language != Language::En || !id.starts_with("error-")));
        let catalogue = catalogue(language);
        let missing: Vec<_> = uses.iter().filter(|(id, _)| !catalogue.contains_key(id)).collect();
        let unused: Vec<_> = catalogue.keys().filter(|id| uses.iter().all(|(used, _)| used != *id)).collect();
        assert!(missing.is_empty() && unused.is_empty(), "{language:?}: missing {missing:?}, unused {unused:?}");
        for (id, given) in uses {
            assert!(catalogue[id].is_subset(given), "{language:?}: {id} takes {:?}, not {given:?}", catalogue[id]);
        }
    }
}

#[test]
fn every_message_is_in_the_topic_that_its_id_names() {
    for language in Language::ALL {
        let catalogue = catalogue(language);
        // A message may refer to another, and then needs that one's fields.
        let names: Names = catalogue.values().flatten().cloned().collect();
        for id in catalogue.into_keys() {
            let fields = names.iter().map(|name| (name.clone().into(), Field::from(1))).collect();
            let text = Message::new(id.clone(), fields).text(language);
            assert_ne!(text, id, "not found in {language:?}");
            assert!(!text.contains(['\u{2068}', '\u{2069}']), "{id} has isolation marks");
        }
    }
}

#[test]
fn fields_keep_their_values() {
    assert_eq!(msg!("cli-seed", seed = u64::MAX).to_string(), "seed: 18446744073709551615");
    assert_eq!(msg!("cli-seed", seed = "{ $seed }").to_string(), "seed: { $seed }");
    let nested = msg!("cli-seed", seed = msg!("cli-seed", seed = -1));
    assert_eq!(Language::Zh.during(|| nested.to_string()), "种子：种子：-1");
    assert_eq!(nested.to_string(), "seed: seed: -1");
}
