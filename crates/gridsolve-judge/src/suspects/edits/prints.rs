//! Edits of what is printed: statements that print stray text, and slips in a format.

use super::Editor;
use super::edit::{Change, Kind, snippet};
use crate::suspects::source::{Function, Node, Syntax};

/// Every set of so many printing statements is tried, since each stray one alone spoils every answer.
const MOST_PRINTS: usize = 10;
/// A format of more bytes is text for people, and no slip.
const LONGEST_FORMAT: usize = 24;
/// What one of the two answers is printed with.
const FORMATS: [&str; 8] = [r"%d %d %d\n", r"(%d,%d) %d\n", r"-1\n", "-1", " ", ",", "(", ") "];

impl<'s> Editor<'_, 's> {
    pub(super) fn delete_prints(&mut self, functions: &[&Function<'s>]) {
        let mut prints: Vec<Node> = functions.iter().flat_map(|function| function.statements()).collect();
        prints.retain(|&statement| statement.is("expression_statement") && self.code.prints(statement));
        prints.truncate(MOST_PRINTS);
        for set in 1..1u32 << prints.len() {
            let members = prints.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
            let changes = members.map(|(_, &print)| Change::Replace(print, snippet![])).collect();
            self.add(Kind::DeletePrints, changes).cost += set.count_ones();
        }
    }

    pub(super) fn edit_format(&mut self, literal: Node<'s>) {
        let statement = literal.ancestors().find(|it| it.is_statement());
        let old = self.words(literal).trim_matches('"');
        if old.len() > LONGEST_FORMAT || !statement.is_some_and(|statement| self.code.prints(statement)) {
            return;
        }
        let has_same_fields = |new: &&str| new.matches('%').count() == old.matches('%').count();
        let usual = FORMATS.into_iter().filter(has_same_fields).map(str::to_owned);
        for new in usual.chain([format!(r"{old}\n"), old.replacen(r"\n", "", 1)]) {
            self.replace(Kind::OtherLiteral, literal, snippet![format!("\"{new}\"")]);
        }
    }
}
