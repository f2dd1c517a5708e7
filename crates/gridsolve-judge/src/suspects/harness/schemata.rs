//! Mutant schemata: one program that holds every edit, each behind a switch that is set at run time.

use std::collections::HashMap;

use super::alternatives::Alternatives;
use super::sites::{Numbering, Role, Switch, first_use, host};
use super::writer::Writer;
use crate::suspects::edits::{Change, Edit, Replacement};
use crate::suspects::source::{Code, Node};

/// A program's edits as alternatives.
pub struct Schemata<'c, 's> {
    writer: Writer<'c, 's>,
    pub alternatives: Alternatives,
    /// The switches that make each edit; `None` for one that only a build of its own can make.
    pub switches: Vec<Option<Vec<Switch>>>,
}

impl<'c, 's> Schemata<'c, 's> {
    pub fn new(code: &'c Code<'s>, edits: &[Edit<'s>], is_cpp: bool) -> Schemata<'c, 's> {
        let writer = Writer::new(code, edits, is_cpp);
        let mut schemata = Schemata { writer, alternatives: Alternatives::default(), switches: Vec::new() };
        let mut hosts = HashMap::new();
        schemata.switches = edits.iter().map(|edit| schemata.add(edit, &mut hosts)).collect();
        schemata
    }

    /// Adds the alternatives of an edit. `hosts` remembers the host of each node, since most are edited many times.
    fn add(&mut self, edit: &Edit<'s>, hosts: &mut HashMap<usize, Option<Node<'s>>>) -> Option<Vec<Switch>> {
        let Schemata { writer, alternatives, .. } = self;
        let code = writer.code;
        let as_replacement = |change: &Change<'s>| match change {
            Change::Replace(node, snippet) => Some((*node, snippet.clone())),
            _ => None,
        };
        let replacements: Vec<Replacement> = edit.changes.iter().filter_map(as_replacement).collect();
        let mut switches = Vec::new();
        for change in &edit.changes {
            switches.push(match *change {
                Change::Replace(node, _) => {
                    let host = (*hosts.entry(node.id()).or_insert_with(|| host(code, node)))?;
                    alternatives.add(writer.numbering.site(host, Role::Replace), writer.replaced(host, &replacements))
                }
                Change::Insert(side, statement, ref snippet) => {
                    let site = writer.numbering.site(statement, Role::Insert(side));
                    alternatives.add(site, writer.inserted(statement, snippet))
                }
                Change::Initialise(variable) => writer.numbering.own_switch(code.variables[variable].identifier),
                Change::Localise(body, variable) => writer.numbering.own_switch(first_use(code, body, variable)?),
            });
        }
        Some(switches)
    }

    /// The whole program, without the alternatives that have been refused.
    pub fn text(&self) -> String {
        self.writer.program(&self.alternatives)
    }

    pub fn into_numbering(self) -> Numbering<'s> {
        self.writer.numbering
    }
}
