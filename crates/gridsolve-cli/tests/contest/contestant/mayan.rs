use std::collections::HashSet;

use crate::has;

type Board = [[u8; 7]; 5];

pub fn answer<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let mut numbers = words.map(|word| word.parse::<u8>().unwrap());
    let moves = numbers.next().unwrap();
    let mut board = Board::default();
    for column in &mut board {
        let reads = if has("eighth-number-unread") { 7 } else { 8 };
        for (y, colour) in numbers.by_ref().take(reads).take_while(|&colour| colour != 0).enumerate() {
            assert!(y < 4 || !has("four-rows"));
            column[y] = if colour == 10 && has("colour-ten-as-one") { 1 } else { colour };
        }
    }
    search(&board, moves, &mut HashSet::new()).unwrap_or_else(|| "-1\n".to_owned())
}

fn search(board: &Board, moves: u8, seen: &mut HashSet<(Board, u8)>) -> Option<String> {
    if *board == Board::default() {
        return (moves == 0 || has("fewer-moves")).then(String::new);
    }
    let mut counts = [0; 11];
    board.iter().flatten().for_each(|&colour| counts[usize::from(colour)] += 1);
    let is_hopeless = |count: &u8| matches!(count, 1 | 2) || count % 3 != 0 && has("counts-divide-by-three");
    if moves == 0 || counts[1..].iter().any(is_hopeless) || !seen.insert((*board, moves)) {
        return None;
    }
    let directions = if has("left-before-right") { [-1, 1] } else { [1, -1] };
    for (x, y) in (0..5).flat_map(|x| (0..7).map(move |y| (x, y))).filter(|&(x, y)| board[x][y] != 0) {
        let is_equal_on_the_right = x < 4 && board[x][y] == board[x + 1][y];
        for g in directions {
            let Some(to) = x.checked_add_signed(g).filter(|&to| to < 5) else { continue };
            let skips = is_equal_on_the_right && has(if g == 1 { "no-equal-swaps" } else { "no-left-beside-equal" });
            if skips || g == -1 && board[to][y] != 0 {
                continue;
            }
            let mut after = *board;
            after[x][y] = board[to][y];
            after[to][y] = board[x][y];
            settle(&mut after);
            if let Some(rest) = search(&after, moves - 1, seen) {
                let (x, g) = if has("left-drop-as-right") { (x.min(to), 1) } else { (x, g) };
                let origin = usize::from(has("coordinates-from-one"));
                return Some(format!("{} {} {g}\n{rest}", x + origin, y + origin));
            }
        }
    }
    None
}

fn settle(board: &mut Board) {
    if has("clears-in-mid-fall") {
        clear(board);
    }
    fall(board);
    while clear(board) {
        if !has("gravity-once") {
            fall(board);
        }
        if has("no-cascade") {
            break;
        }
    }
}

fn fall(board: &mut Board) {
    board.iter_mut().for_each(|column| column.sort_by_key(|&colour| colour == 0));
}

fn clear(board: &mut Board) -> bool {
    let before = *board;
    for (dx, dy) in [(1, 0), (0, 1)] {
        let seen = if has("crossing-runs-lost") { *board } else { before };
        for (x, y) in (0..5).flat_map(|x| (0..7).map(move |y| (x, y))).filter(|&(x, y)| seen[x][y] != 0) {
            let is_alike = |&(a, b): &(usize, usize)| a < 5 && b < 7 && seen[a][b] == seen[x][y];
            let run = [0, 1, 2].map(|step| (x + step * dx, y + step * dy));
            let continues_a_run = is_alike(&(x.wrapping_sub(dx), y.wrapping_sub(dy)));
            let is_column_of_twos = seen[x][y] == 2 && dy == 1;
            let is_spared = continues_a_run && has("only-three-cleared") || is_column_of_twos && has("twos-stand");
            if run.iter().all(is_alike) && !is_spared {
                run.iter().for_each(|&(a, b)| board[a][b] = 0);
            }
        }
    }
    *board != before
}
