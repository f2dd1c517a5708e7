//! Alpha-beta searches that store a bound and later take it for an exact value.

use super::bug_variant::{AlphaBeta, Window};
use super::endgame::{Endgame, INFINITY, Node, Table, table};
use super::position::Answer;

impl AlphaBeta {
    /// What a program with this search answers.
    pub(super) fn answer(self, game: &Endgame) -> Answer {
        let mut table = table(game.cells.len());
        let mut chosen = game.cells[0];
        let mut best = -INFINITY;
        for (&cell, child) in game.cells.iter().zip(game.children(Node::ROOT)) {
            let beta = if self.narrows_at_root { -best } else { INFINITY };
            let margin = -self.margin(game, &mut table, child, -INFINITY, beta);
            if margin > best {
                chosen = cell;
                best = margin;
            }
        }
        Answer { cell: chosen, margin: best.into() }
    }

    fn margin(self, game: &Endgame, table: &mut Table, node: Node, alpha: i8, beta: i8) -> i8 {
        if let Some(margin) = table[node.key].or_else(|| game.final_margin(node)) {
            return margin;
        }
        let alpha = if self.window == Window::OneBound { -INFINITY } else { alpha };
        let mut best = if self.window == Window::FailHard { alpha } else { -INFINITY };
        for child in game.children(node) {
            best = best.max(-self.margin(game, table, child, -beta, -alpha.max(best)));
            if best >= beta {
                best = if self.window == Window::FailHard { beta } else { best };
                break;
            }
        }
        if best < beta || self.stores_cutoffs {
            table[node.key] = Some(best);
        }
        best
    }
}
