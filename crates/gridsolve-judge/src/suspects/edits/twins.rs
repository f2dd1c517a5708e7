//! Edits that mend one slip in every place that it was copied to.

use std::collections::BTreeMap;

use super::edit::{Change, Edit, Kind, Piece, Side};
use super::patch::Patch;
use crate::suspects::source::{Code, Node, Syntax};

/// A slip is not taken to stand in more places than this.
const MOST_PLACES: usize = 8;
const COST_OF_TWINS: u32 = 3;

/// An edit for each group of `edits` that do the same to code of the same text, or to one name within a statement.
pub(super) fn twins<'s>(code: &Code<'s>, edits: &[Edit<'s>]) -> Vec<Edit<'s>> {
    let mut groups: BTreeMap<String, Vec<&Edit>> = BTreeMap::new();
    for edit in edits.iter().filter(|edit| edit.kind != Kind::DeletePrints) {
        for key in keys(code, edit).unwrap_or_default() {
            groups.entry(key).or_default().push(edit);
        }
    }
    let together = |group: Vec<&Edit<'s>>| {
        let changes = group.iter().flat_map(|edit| edit.changes.clone()).collect();
        Edit { changes, cost: group[0].cost + COST_OF_TWINS, ..group[0].clone() }
    };
    let twins = groups.into_values().filter(|group| (2..=MOST_PLACES).contains(&group.len())).map(together);
    twins.filter(|edit| Patch::new(code, edit).is_some()).collect()
}

/// The texts that the edit shares with its twins.
fn keys<'s>(code: &Code<'s>, edit: &Edit<'s>) -> Option<Vec<String>> {
    let words = |node: Node| code.source.words(node);
    let (side, node, snippet) = match edit.changes.as_slice() {
        [Change::Replace(node, snippet)] => (None, *node, snippet),
        [Change::Insert(side, node, snippet)] => (Some(*side == Side::After), *node, snippet),
        _ => return None,
    };
    let effect = format!("{side:?} {} to {}", words(node), text_of(code, snippet));
    if side.is_some() || node.is_statement() {
        return Some(vec![effect]);
    }
    let context =
        node.ancestors().find(|it| !it.is("subscript_argument_list") && !it.is("parenthesized_expression"))?;
    let place = node.start_byte() - context.start_byte();
    let mut keys = vec![format!("{effect} at {place} of {}", words(context))];
    if matches!(edit.kind, Kind::OtherName | Kind::OtherLiteral | Kind::Offset | Kind::Boundary) {
        let statement = node.ancestors().find(|it| it.is_statement() || it.is("declaration"))?;
        keys.push(format!("{effect} in statement {}", statement.start_byte()));
    }
    Some(keys)
}

fn text_of(code: &Code, snippet: &[Piece]) -> String {
    let of_piece = |piece: &Piece| match piece {
        Piece::Text(text) | Piece::Declaration(text) => text.clone(),
        Piece::Copy(node, replacements) => {
            let replaced =
                replacements.iter().map(|(part, new)| code.source.words(*part).to_owned() + &text_of(code, new));
            code.source.words(*node).to_owned() + &replaced.collect::<String>()
        }
    };
    snippet.iter().map(of_piece).collect()
}
