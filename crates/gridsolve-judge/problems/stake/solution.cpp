// Stake Your Claim: minimax over the empty cells, with a memo keyed in base 3.
#include <algorithm>
#include <cstdio>
#include <cstring>

const int UNKNOWN = 100, KEYS = 59049;
static int n, empties, emptyRow[10], emptyCol[10], memo[KEYS];
static char cell[8][9];
static bool seen[8][8];

static int groupSize(int r, int c, char stone) {
    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || cell[r][c] != stone) return 0;
    seen[r][c] = true;
    int size = 1;
    size += groupSize(r - 1, c, stone) + groupSize(r + 1, c, stone);
    size += groupSize(r, c - 1, stone) + groupSize(r, c + 1, stone);
    return size;
}

static int score(int player) {
    std::memset(seen, 0, sizeof seen);
    int largest = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (int size = groupSize(r, c, '0' + player)) largest = std::max(largest, size);
    return largest;
}

// The margin of `player`, who is to move. `chosen` gets the first move that keeps it.
static int solve(int player, int key, int left, int *chosen) {
    if (memo[key] != UNKNOWN) return memo[key];
    if (left == 0) return memo[key] = score(player) - score(1 - player);
    int best = -UNKNOWN;
    for (int i = 0, power = 1; i < empties; i++, power *= 3) {
        char &stone = cell[emptyRow[i]][emptyCol[i]];
        if (stone != '.') continue;
        stone = '0' + player;
        int margin = -solve(1 - player, key + (player + 1) * power, left - 1, nullptr);
        stone = '.';
        if (margin > best) {
            best = margin;
            if (chosen) *chosen = i;
        }
    }
    return memo[key] = best;
}

int main() {
    while (std::scanf("%d", &n) == 1 && n != 0) {
        for (int row = 0; row < n; row++)
            if (std::scanf("%8s", cell[row]) != 1) return 1;
        empties = 0;
        for (int i = 0; i < n * n; i++) {
            int row = i / n, col = i % n;
            if (cell[row][col] == '.') emptyRow[empties] = row, emptyCol[empties++] = col;
        }
        std::fill(memo, memo + KEYS, UNKNOWN);
        int mover = (n * n - empties) % 2, chosen = 0;
        int result = solve(mover, 0, empties, &chosen);
        std::printf("(%d,%d) %d\n", emptyRow[chosen], emptyCol[chosen], result);
    }
}
