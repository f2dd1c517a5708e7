#include <stdio.h>
#include <string.h>
#define rep(i, from, to) for (int i = from; i <= to; i++)
int n, holes, pick, hole[10], memo[59049]; /* 记忆化 */
char board[8][9], seen[8][8], known[59049];
int fill(int r, int c, char stone) {
    if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || board[r][c] != stone) return 0;
    seen[r][c] = 1;
    return 1 + fill(r + 1, c, stone) + fill(r - 1, c, stone) + fill(r, c + 1, stone) + fill(r, c - 1, stone);
}
int largest(char stone) {
    int most = 0;
    memset(seen, 0, sizeof seen);
    rep(cell, 0, n * n - 1) {
        int size = fill(cell / n, cell % n, stone);
        if (size > most) most = size;
    }
    return most;
}
int value(char me, int key, int depth) {
    if (known[key]) return memo[key];
    int best = depth == holes ? largest(me) - largest(me ^ 1) : -99;
    for (int i = 0, power = 1; i < holes; i++, power *= 3) {
        char *cell = &board[hole[i] / n][hole[i] % n];
        if (*cell != '.') continue;
        *cell = me;
        int margin = -value(me ^ 1, key + power * (me - '0' + 1), depth + 1);
        *cell = '.';
        if (margin > best && depth == 0) pick = hole[i];
        if (margin > best) best = margin;
    }
    known[key] = 1;
    return memo[key] = best;
}
int main(void) {
    while (scanf("%d", &n) == 1 && n) {
        holes = 0;
        rep(r, 0, n - 1) scanf("%s", board[r]);
        rep(cell, 0, n * n - 1) if (board[cell / n][cell % n] == '.') hole[holes++] = cell;
        memset(known, 0, sizeof known);
        int margin = value('0' + (n * n - holes) % 2, 0, 0);
        printf("(%d,%d) %d\n", pick / n, pick % n, margin);
    }
    return 0;
}
