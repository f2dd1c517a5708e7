use crate::has;

const INFINITY: i32 = 99;
const KEYS: usize = 59049;

struct Game<'a> {
    rows: Vec<Vec<u8>>,
    empty: Vec<(usize, usize)>,
    first: u8,
    table: &'a mut [Option<i32>],
}

pub fn answer<'a>(mut words: impl Iterator<Item = &'a str>) -> String {
    let mut output = String::new();
    let mut table = vec![None; KEYS];
    while let Some(side) = words.next().map(|word| word.parse::<usize>().unwrap()).filter(|&side| side > 0) {
        assert!(side <= 4 || !has("four-rows"));
        let rows: Vec<Vec<u8>> = words.by_ref().take(side).map(|row| row.into()).collect();
        let mut empty: Vec<_> = cells(side).filter(|&(row, col)| rows[row][col] == b'.').collect();
        if has("columns-first") {
            empty.sort_by_key(|&(_, col)| col);
        }
        if !has("table-kept") {
            table.fill(None);
        }
        let played = if has("side-from-empty-cells") { empty.len() } else { side * side - empty.len() };
        let first =
            if has("zero-always-moves") { b'0' } else { b'0' + played as u8 % 2 ^ u8::from(has("sides-swapped")) };
        let ((row, col), margin) = Game { rows, empty, first, table: &mut table }.best();
        let margin = if has("margin-of-zero") && first == b'1' { -margin } else { margin };
        output += &format!("({row},{col}) {}\n", margin + i32::from(has("one-too-many")));
    }
    output
}

fn cells(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).flat_map(move |row| (0..side).map(move |col| (row, col)))
}

impl Game<'_> {
    fn best(&mut self) -> ((usize, usize), i32) {
        let mut best = ((0, 0), if has("best-starts-at-zero") { 0 } else { -INFINITY });
        for index in 0..self.empty.len() {
            let margin = self.after(index, self.first, 0, best.1, INFINITY);
            if margin > best.1 || margin == best.1 && has("last-best-move") {
                best = (self.empty[index], margin);
            }
        }
        best
    }

    fn after(&mut self, index: usize, player: u8, key: usize, alpha: i32, beta: i32) -> i32 {
        let (row, col) = self.empty[index];
        self.rows[row][col] = player;
        let key = key + 3usize.pow(index as u32) * if player == self.first { 1 } else { 2 };
        let margin = -self.margin(player ^ 1, key, -beta, -alpha);
        self.rows[row][col] = b'.';
        margin
    }

    fn margin(&mut self, player: u8, key: usize, alpha: i32, beta: i32) -> i32 {
        if let Some(margin) = self.table[key] {
            return margin;
        }
        let mut best = None;
        for index in 0..self.empty.len() {
            let (row, col) = self.empty[index];
            if self.rows[row][col] == b'.' {
                best = best.max(Some(self.after(index, player, key, best.map_or(alpha, |best| alpha.max(best)), beta)));
                if best >= Some(beta) && has("bounds-as-exact") {
                    break;
                }
            }
        }
        let best = best.map(|best| if has("best-starts-at-zero") { best.max(0) } else { best });
        let margin = best.unwrap_or_else(|| self.score(player) - self.score(player ^ 1));
        *self.table[key].insert(margin)
    }

    fn score(&self, player: u8) -> i32 {
        let mut seen = [[false; 8]; 8];
        let joins_corners = has("corners-joined");
        let starts = cells(self.rows.len() - usize::from(has("edge-missed")));
        let sizes = starts.map(|cell| self.group(cell, player, joins_corners, &mut seen)).filter(|&size| size > 0);
        if has("last-group") { sizes.last() } else { sizes.max() }.unwrap_or(0)
    }

    fn group(&self, (row, col): (usize, usize), player: u8, joins_corners: bool, seen: &mut [[bool; 8]; 8]) -> i32 {
        if self.rows.get(row).and_then(|cells| cells.get(col)) != Some(&player) || seen[row][col] {
            return 0;
        }
        seen[row][col] = true;
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let neighbours = steps.map(|(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
        let neighbours = &neighbours[..if joins_corners { 8 } else { 4 }];
        1 + neighbours.iter().map(|&cell| self.group(cell, player, joins_corners, seen)).sum::<i32>()
    }
}
