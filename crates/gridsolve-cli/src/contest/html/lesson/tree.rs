//! A search tree as a picture.

use std::collections::BTreeMap;

use gridsolve::stake::Player;
use gridsolve_api::{Message, msg};
use maud::{Markup, html};
use strum::{IntoStaticStr, VariantArray};

use super::diagram::{CELL, Diagram};

/// The width of a node that is only a dot, and the least gap between two nodes.
const DOT: usize = 12;
const GAP: usize = 4;
const VALUE_WIDTH: usize = 46;
const VALUE_HEIGHT: usize = 30;
/// The height of the label above a node, and of the note below it.
const TEXT_HEIGHT: usize = 24;
/// The least height that an edge spans.
const EDGE_HEIGHT: usize = 28;
/// The width of a slide's room for a tree, over its height.
const ASPECT_RATIO: f64 = 2.4;

/// What happens to a node. Its name is its class in the style sheet.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    #[default]
    Searched,
    Answer,
    /// A pruning ends its search.
    Cut,
    Remembered,
    /// Only the baseline visits it.
    Skipped,
}

impl Role {
    fn meaning(self) -> Message {
        match self {
            Role::Searched => msg!("lesson-role-searched"),
            Role::Answer => msg!("lesson-role-answer"),
            Role::Cut => msg!("lesson-role-cut"),
            Role::Remembered => msg!("lesson-role-remembered"),
            Role::Skipped => msg!("lesson-role-skipped"),
        }
    }
}

/// A node shows its parts from the top down. With neither a board nor a value, it is a dot.
#[derive(Default)]
pub struct Node {
    pub role: Role,
    /// The move that leads to it.
    pub label: String,
    /// Its board, and the side of a cell in the tree's units.
    pub board: Option<(Diagram, usize)>,
    /// Its value, and the player whose margin that is.
    pub value: Option<(String, Player)>,
    pub note: String,
}

impl Node {
    fn board_size(&self) -> (usize, usize) {
        self.board.as_ref().map_or((0, 0), |(board, cell)| (board.columns * cell, board.rows * cell))
    }

    fn width(&self) -> usize {
        match (&self.board, &self.value) {
            (Some(_), _) => self.board_size().0 + 2 * GAP,
            (None, Some(_)) => VALUE_WIDTH,
            (None, None) => DOT,
        }
    }

    /// Where its label, its board, its value and its note end, measured from its top.
    fn bottoms(&self) -> [usize; 4] {
        let label = if self.label.is_empty() { 0 } else { TEXT_HEIGHT };
        let board = label + self.board_size().1;
        let value = match (&self.board, &self.value) {
            (Some(_), Some(_)) => board + GAP + VALUE_HEIGHT,
            (None, Some(_)) => board + VALUE_HEIGHT,
            (Some(_), None) => board,
            (None, None) => board + DOT,
        };
        [label, board, value, value + if self.note.is_empty() { 0 } else { TEXT_HEIGHT }]
    }

    fn height(&self) -> usize {
        self.bottoms()[3]
    }

    /// The node, with the middle of its top at the origin.
    fn draw(&self) -> Markup {
        let [label_end, _, value_end, note_end] = self.bottoms();
        let (width, height) = self.board_size();
        html! {
            @if !self.label.is_empty() { text y=(TEXT_HEIGHT / 2) { (self.label) } }
            @if let Some((board, cell)) = &self.board {
                g transform=(format!("translate(-{} {label_end})", width / 2)) {
                    g transform=(format!("scale({})", *cell as f64 / CELL as f64)) { (board.bare()) }
                    rect.frame width=(width) height=(height) {}
                }
            }
            @if let Some((value, player)) = &self.value {
                g class={ "player-" (player) } transform=(format!("translate(0 {})", value_end - VALUE_HEIGHT)) {
                    rect.value x={ "-" (VALUE_WIDTH / 2) } width=(VALUE_WIDTH) height=(VALUE_HEIGHT) {}
                    text.number y=(VALUE_HEIGHT / 2) { (value) }
                }
            } @else if self.board.is_none() {
                circle cy=(value_end - DOT / 2) r=(DOT / 2) {}
            }
            @if !self.note.is_empty() { text.note y=(note_end - TEXT_HEIGHT / 2) { (self.note) } }
        }
    }
}

/// Each node under the moves that lead to it.
pub struct Tree<M>(BTreeMap<Vec<M>, Node>);

impl<M: Ord + Clone> Tree<M> {
    /// The calls of a method, and as skipped nodes those that only its baseline makes.
    pub fn new<C>(
        baseline: &BTreeMap<Vec<M>, C>,
        calls: &BTreeMap<Vec<M>, C>,
        node: impl Fn(&[M], &C) -> Node,
    ) -> Tree<M> {
        let skipped = baseline
            .iter()
            .map(|(line, call)| (line.clone(), Node { role: Role::Skipped, note: String::new(), ..node(line, call) }));
        let mut nodes: BTreeMap<_, _> = skipped.collect();
        nodes.extend(calls.iter().map(|(line, call)| (line.clone(), node(line, call))));
        Tree(nodes)
    }

    /// Keeps the nodes whose moves pass `is_wanted`, which must hold for their parents too.
    pub fn part(mut self, is_wanted: impl Fn(&[M]) -> bool) -> Tree<M> {
        self.0.retain(|line, _| is_wanted(line));
        self
    }

    /// The node after `first`, with all that is below it.
    pub fn below(self, first: M) -> Tree<M> {
        let subtree = self.0.into_iter().filter(|(line, _)| line.first() == Some(&first));
        Tree(subtree.map(|(line, node)| (line[1..].to_vec(), node)).collect())
    }

    pub fn root(&mut self) -> &mut Node {
        self.0.entry(Vec::new()).or_default()
    }

    fn children<'a>(&'a self, parent: &'a [M]) -> impl Iterator<Item = &'a [M]> {
        self.0.keys().filter(move |line| line.len() == parent.len() + 1 && line.starts_with(parent)).map(Vec::as_slice)
    }

    fn width_of_children(&self, line: &[M]) -> usize {
        self.children(line).map(|child| self.width(child)).sum()
    }

    /// The width of a node with all that is below it.
    fn width(&self, line: &[M]) -> usize {
        self.width_of_children(line).max(self.0[line].width()) + GAP
    }

    /// Where the nodes of each depth start. A wide tree gets long edges, so that it fills its slide.
    fn tops(&self) -> Vec<usize> {
        let tallest = |depth| self.0.iter().filter(|(line, _)| line.len() == depth).map(|(_, it)| it.height()).max();
        let heights: Vec<usize> = (0..).map_while(tallest).collect();
        let room = (self.width(&[]) as f64 / ASPECT_RATIO) as usize;
        let edge = EDGE_HEIGHT.max(room.saturating_sub(heights.iter().sum()) / heights.len());
        (0..heights.len()).map(|depth| heights[..depth].iter().sum::<usize>() + depth * edge).collect()
    }

    /// A node with all that is below it, around `middle`.
    fn draw(&self, line: &[M], middle: usize, tops: &[usize]) -> Markup {
        let node = &self.0[line];
        let top = tops[line.len()];
        let mut left = middle - self.width_of_children(line) / 2;
        let mut below = Vec::new();
        for child in self.children(line) {
            let child_middle = left + self.width(child) / 2;
            let edge = format!("M{middle} {} {child_middle} {}", top + node.height(), tops[child.len()]);
            below.push(html! { path class={ "edge " (<&str>::from(self.0[child].role)) } d=(edge) {} });
            below.push(self.draw(child, child_middle, tops));
            left += self.width(child);
        }
        html! {
            @for part in below { (part) }
            g class=(<&str>::from(node.role)) transform=(format!("translate({middle} {top})")) { (node.draw()) }
        }
    }

    pub fn picture(&self) -> Markup {
        let width = self.width(&[]) + 2 * GAP;
        let tops = self.tops();
        let bottom = self.0.iter().map(|(line, node)| tops[line.len()] + node.height()).max().unwrap_or(0);
        html! { svg.tree viewBox=(format!("0 -{GAP} {width} {}", bottom + 2 * GAP)) { (self.draw(&[], width / 2, &tops)) } }
    }

    /// The picture, with a legend and the number of nodes.
    pub fn figure(&self) -> Markup {
        let count = |role| self.0.values().filter(|node| node.role == role).count();
        let before = self.0.len();
        let after = before - count(Role::Skipped);
        html! {
            (self.picture())
            p.legend {
                @for &role in Role::VARIANTS {
                    @if count(role) > 0 { span class=(<&str>::from(role)) { (role.meaning()) } }
                }
                b { @if after < before { (msg!("lesson-tree-gain", before, after)) } @else { (msg!("lesson-tree-size", after)) } }
            }
        }
    }
}
