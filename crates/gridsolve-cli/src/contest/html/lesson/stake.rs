//! The slides on Stake Your Claim. The empty cells of an example are called a, b, c and so on, in reading order.

use gridsolve::stake::{Board, Cell, Player};
use gridsolve_api::{Language, Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::lesson::Lesson;
use gridsolve_judge::lesson::examples::{Pitfall, misleading_lines, tiny_position};
use gridsolve_judge::lesson::stake::{Call, Calls, Method, calls};
use gridsolve_judge::stake::Stake;
use maud::{Markup, html};

use super::code;
use super::deck::{Deck, Slides, captioned, listing, safe};
use super::diagram::Diagram;
use super::tree::{Node, Role, Tree};
use crate::contest::html::document::prose;

/// The side of a cell in a tree.
const TREE_CELL: usize = 26;

impl Slides for Stake {
    fn title() -> Message {
        msg!("lesson-stake")
    }

    fn subtitle() -> Message {
        msg!("lesson-stake-subtitle")
    }

    fn figure(boards: &Vec<Board>) -> Markup {
        let Some(board) = boards.first() else { return html! {} };
        let caption = msg!("lesson-position", empty = board.empty_cells().len(), count = boards.len());
        captioned(Diagram::stake(board), caption)
    }

    fn introduce(deck: &mut Deck) {
        deck.chapter(msg!("lesson-problem"));
        let example = Example::new(tiny_position());
        let line = example.best_line();
        let end = example.minimax[&line].board;
        let answer = format!("{} {}", line[0], example.margin(&[]));
        let scores = msg!(
            "lesson-scores",
            line = example.named(&line),
            zero = end.score(Player::Zero),
            one = end.score(Player::One)
        );
        let body = html! {
            p { (prose(&msg!("lesson-stake-rules"))) }
            .row {
                (listing(&msg!("lesson-input"), &Stake::write(&vec![example.start])))
                (example.figure())
                (captioned(largest_groups(&end), scores))
                (listing(&msg!("lesson-output"), &answer))
            }
            p.aside { (prose(&msg!("lesson-stake-format"))) }
        };
        deck.add(msg!("lesson-stake-problem"), body);

        let program = Stake::program(Method::Minimax, Language::current());
        let functions = code::definitions(&program, &["groupSize(", "score("]);
        deck.add(msg!("lesson-score"), html! { p { (prose(&msg!("lesson-score-idea"))) } (functions) });
    }

    fn teach(deck: &mut Deck, method: Method, reason: &Message) {
        let example = Example::new(tiny_position());
        let tree_title = match method {
            Method::Minimax => {
                example.add_minimax(deck, reason);
                msg!("lesson-minimax-tree")
            }
            Method::Memo => {
                example.add_memo(deck, reason);
                msg!("lesson-memo-tree")
            }
            Method::AlphaBeta => {
                example.add_alpha_beta(deck, reason);
                msg!("lesson-alpha-beta-tree")
            }
            Method::Both => {
                example.add_bound(deck);
                add_misleading_bound(deck);
                add_memo_of_bounds(deck, reason);
                msg!("lesson-both-tree")
            }
            Method::Engine => return,
        };
        deck.add(tree_title, example.tree(method, 0).figure());
    }

    fn moral(method: Method) -> Message {
        match method {
            Method::Minimax => msg!("lesson-minimax-moral"),
            Method::Memo => msg!("lesson-memo-moral"),
            Method::AlphaBeta => msg!("lesson-alpha-beta-moral"),
            Method::Both | Method::Engine => msg!("lesson-both-moral"),
        }
    }

    fn warn(deck: &mut Deck, method: Method) {
        match method {
            Method::Minimax => add_pitfall(deck, &Pitfall::best_from_zero()),
            Method::Memo => add_pitfall(deck, &Pitfall::key_without_owner()),
            Method::AlphaBeta | Method::Both | Method::Engine => {}
        }
    }

    fn exercises() -> Vec<Message> {
        vec![msg!("lesson-stake-exercise-1"), msg!("lesson-stake-exercise-2"), msg!("lesson-stake-exercise-3")]
    }
}

/// A tiny position, with its whole game tree.
struct Example {
    start: Board,
    cells: Vec<Cell>,
    minimax: Calls,
}

impl Example {
    fn new(start: Board) -> Example {
        Example { start, cells: start.empty_cells(), minimax: calls(Method::Minimax, &start) }
    }

    /// The true margin of the player to move after `line`.
    fn margin(&self, line: &[Cell]) -> i32 {
        self.minimax[line].value
    }

    /// The game in which each player makes the first of their best moves.
    fn best_line(&self) -> Vec<Cell> {
        let is_best =
            |line: &[Cell]| (1..=line.len()).all(|end| self.margin(&line[..end]) == -self.margin(&line[..end - 1]));
        self.minimax.keys().find(|line| line.len() == self.cells.len() && is_best(line)).cloned().unwrap_or_default()
    }

    fn letters(&self) -> impl Iterator<Item = (char, Cell)> {
        ('a'..).zip(self.cells.iter().copied())
    }

    fn letter(&self, cell: Cell) -> String {
        self.letters().filter(|&(_, other)| other == cell).map(|(letter, _)| letter).collect()
    }

    fn named(&self, line: &[Cell]) -> String {
        line.iter().map(|&cell| self.letter(cell)).collect::<Vec<_>>().join(" → ")
    }

    /// The position after `line`, with rings on its stones and letters in the cells that are still empty.
    fn diagram(&self, line: &[Cell]) -> Diagram {
        let mut diagram = Diagram::stake(&self.minimax[line].board);
        for (letter, cell) in self.letters().filter(|(_, cell)| !line.contains(cell)) {
            diagram.put((cell.col, cell.row), html! { text.letter { (letter) } });
        }
        diagram.mark("ring", line.iter().map(|cell| (cell.col, cell.row)))
    }

    fn figure(&self) -> Markup {
        captioned(self.diagram(&[]), msg!("lesson-to-move", player = self.start.to_move()))
    }

    /// The search tree of `method` beside its baseline's, with boards down to `board_depth`.
    fn tree(&self, method: Method, board_depth: usize) -> Tree<Cell> {
        let before = calls(Stake::baseline(method).unwrap_or(method), &self.start);
        let after = calls(method, &self.start);
        let best_line = self.best_line();
        Tree::new(&before, &after, |line, call| {
            let replies = after.keys().filter(|other| other.len() == line.len() + 1 && other.starts_with(line)).count();
            let role = if call.is_remembered {
                Role::Remembered
            } else if line.len() + replies < self.cells.len() {
                Role::Cut
            } else if method == Method::Minimax && best_line.starts_with(line) {
                Role::Answer
            } else {
                Role::Searched
            };
            let shows_key = after.values().any(|other| other.is_remembered && other.key == call.key);
            let value = if after.contains_key(line) { known(call) } else { "?".to_owned() };
            Node {
                role,
                label: line.last().map(|&cell| self.letter(cell)).unwrap_or_default(),
                board: (line.len() <= board_depth).then(|| (self.diagram(line), TREE_CELL)),
                value: Some((value, call.board.to_move())),
                note: if shows_key { format!("#{}", call.key) } else { String::new() },
            }
        })
    }

    fn add_minimax(&self, deck: &mut Deck, reason: &Message) {
        let negated: Vec<String> = self.cells.iter().map(|&cell| (-self.margin(&[cell])).to_string()).collect();
        let maximum = format!("max({}) = {}", negated.join(", "), self.margin(&[]));
        let picture = html! {
            (self.tree(Method::Minimax, 1).part(|line| line.len() <= 1).picture())
            ul {
                li { (msg!("lesson-minimax-value")) }
                li { (msg!("lesson-minimax-negate")) }
                li { (msg!("lesson-minimax-choose")) br; code { (maximum) } }
            }
        };
        deck.add(msg!("lesson-minimax-title"), html! { .row.worked { (picture) } (safe(reason)) });
    }

    fn add_memo(&self, deck: &mut Deck, reason: &Message) {
        let memo = calls(Method::Memo, &self.start);
        let (later, call) = memo.iter().find(|(_, call)| call.is_remembered).expect("two orders of three moves meet");
        let meeting = memo.iter().filter(|(_, other)| other.key == call.key).map(|(line, _)| line);
        let picture =
            html! { (self.figure()) @for line in meeting { (captioned(self.diagram(line), self.named(line))) } };
        deck.add_idea(msg!("lesson-memo-title"), msg!("lesson-memo-idea"), picture, reason);

        let owners: Vec<Option<Player>> = self.cells.iter().map(|&cell| call.board.get(cell)).collect();
        let digits: Vec<usize> = owners.iter().map(|owner| owner.map_or(0, |player| 1 + player as usize)).collect();
        let weights: Vec<usize> = (0..).take(digits.len()).map(|place| 3usize.pow(place)).collect();
        let terms: Vec<String> =
            digits.iter().zip(&weights).map(|(digit, weight)| format!("{digit}×{weight}")).collect();
        let body = html! {
            p { (prose(&msg!("lesson-key-idea"))) }
            .row {
                (captioned(self.diagram(later), self.named(later)))
                table.counts {
                    tr { th { (msg!("lesson-key-cell")) } @for (letter, _) in self.letters() { th { (letter) } } }
                    tr {
                        th { (msg!("lesson-key-stone")) }
                        @for owner in &owners {
                            td { @if let Some(player) = owner { svg.piece viewBox="-50 -50 100 100" { use href={ "#stone-" (player) } {} } } }
                        }
                    }
                    tr { th { (msg!("lesson-key-digit")) } @for digit in &digits { td { (digit) } } }
                    tr { th { (msg!("lesson-key-weight")) } @for weight in &weights { td { (weight) } } }
                }
            }
            p.gain { "key = " (terms.join(" + ")) " = " (call.key) }
            p.aside { (msg!("lesson-key-size")) }
        };
        deck.add(msg!("lesson-key"), body);
    }

    fn add_alpha_beta(&self, deck: &mut Deck, reason: &Message) {
        let pruned = calls(Method::AlphaBeta, &self.start);
        let [a, b] = [self.cells[0], self.cells[1]];
        let alpha = -pruned[&vec![a]].value;
        let reply = pruned[&vec![b, a]].value;
        let mut part = self.tree(Method::AlphaBeta, 0).part(|line| line.len() <= 2 && line.first() <= Some(&b));
        // At this point the root has seen only two of its moves.
        part.root().value = Some((format!("≥{alpha}"), self.start.to_move()));
        let body = html! {
            .row.worked {
                (part.picture())
                ol {
                    li { (msg!("lesson-cut-first", alpha)) }
                    li { (msg!("lesson-cut-second", reply)) }
                    li { (msg!("lesson-cut-third", alpha)) }
                }
            }
            (safe(reason))
        };
        deck.add(msg!("lesson-cut"), body);

        let Call { window, value, .. } = pruned[&vec![b]];
        let body = html! {
            ul {
                li { (prose(&msg!("lesson-window-alpha"))) }
                li { (prose(&msg!("lesson-window-beta"))) }
                li { (prose(&msg!("lesson-window-negate"))) }
            }
            p.safe { (prose(&msg!("lesson-window-here", alpha, beta = window.beta, best = value))) }
        };
        deck.add(msg!("lesson-window"), body);
    }

    /// Shows what the cut that was worked by hand left unseen.
    fn add_bound(&self, deck: &mut Deck) {
        let b = self.cells[1];
        let bound = calls(Method::AlphaBeta, &self.start)[&vec![b]].value;
        let part = |method| self.tree(method, 1).below(b).part(|line| line.len() <= 1);
        let body = html! {
            .row.pair {
                (captioned(part(Method::AlphaBeta).picture(), msg!("lesson-bound-cut")))
                (captioned(part(Method::Minimax).picture(), msg!("lesson-bound-whole")))
                p { (msg!("lesson-bound-idea", bound, margin = self.margin(&[b]))) }
            }
        };
        deck.add(msg!("lesson-bound"), body);
    }
}

fn add_misleading_bound(deck: &mut Deck) {
    let (start, [first, second]) = misleading_lines();
    let example = Example::new(start);
    let pruned = calls(Method::AlphaBeta, &start);
    let bound = pruned[&first].value;
    let body = html! {
        .row {
            (example.figure())
            (captioned(example.diagram(&first), example.named(&first)))
            (captioned(example.diagram(&second), example.named(&second)))
        }
        ol {
            li { (prose(&msg!("lesson-twice-first", beta = pruned[&first].window.beta, bound))) }
            li {
                (prose(&msg!("lesson-twice-second", alpha = pruned[&second].window.alpha, margin = example.margin(&second), bound)))
            }
        }
    };
    deck.add(msg!("lesson-twice"), body);
    add_pitfall(deck, &Pitfall::bounds_as_values());
}

fn add_memo_of_bounds(deck: &mut Deck, reason: &Message) {
    let table = html! {
        table.counts {
            tr { th { (msg!("lesson-both-result")) } th { (msg!("lesson-both-known")) } th { (msg!("lesson-both-store")) } }
            @for (result, sign, store) in [
                ("best <= alpha", '≤', "upper = best"),
                ("alpha < best < beta", '=', "lower = upper = best"),
                ("best >= beta", '≥', "lower = best"),
            ] {
                tr { td { code { (result) } } td { (prose(&msg!("lesson-both-margin", sign))) } td { code { (store) } } }
            }
        }
    };
    deck.add_idea(msg!("lesson-both-title"), msg!("lesson-both-idea"), table, reason);
}

fn add_pitfall(deck: &mut Deck, pitfall: &Pitfall<Stake>) {
    deck.add_pitfall(pitfall, html! { .large { (Example::new(pitfall.input[0]).figure()) } });
}

/// What a call has found out: the margin, or a bound on it.
fn known(Call { value, bounds, .. }: &Call) -> String {
    if bounds.lower == bounds.upper {
        value.to_string()
    } else if *value == bounds.lower {
        format!("≥{value}")
    } else {
        format!("≤{value}")
    }
}

/// The board with all stones faded but those of each player's largest group.
fn largest_groups(board: &Board) -> Diagram {
    let groups = [Player::Zero, Player::One].map(|player| board.largest_group(player)).concat();
    let diagram = Diagram::stake(board);
    let others = diagram.places().filter(|&(col, row)| !groups.contains(&Cell::new(row, col)));
    diagram.mark("faded", others)
}
