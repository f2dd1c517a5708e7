// Every step of the Stake lesson. `-DSTEP=3` builds the third, and `src/lesson/program.rs` cuts each out for the page.
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

//en INF is more than any margin.
//zh INF 比任何分差都大。
const int INF = 100;
int n;
char cell[8][9];
bool seen[8][8];
//en The empty cells in reading order, and which of them is the best move.
//zh 按先行后列的顺序存下空格，answer 是最佳落子的编号。
int total, row[10], col[10], answer;
int nodes;

#if STEP == 2 || STEP == 4
const int KEYS = 59049;
const int POW3[10] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
#endif
#if STEP == 2
//en memo[key] is the margin, or INF while it is unknown.
//zh memo[key] 是该局面的分差，INF 表示还没算过。
int key, memo[KEYS];

#endif
#if STEP == 4
//en The margin lies between lower[key] and upper[key].
//zh 该局面的分差不小于 lower[key]，不大于 upper[key]。
int key, lower[KEYS], upper[KEYS];

#endif
int groupSize(int r, int c, char stone) {
    if (r < 0 || r >= n || c < 0 || c >= n) return 0;
    if (seen[r][c] || cell[r][c] != stone) return 0;
    seen[r][c] = true;
    return 1 + groupSize(r - 1, c, stone) + groupSize(r + 1, c, stone)
             + groupSize(r, c - 1, stone) + groupSize(r, c + 1, stone);
}

int score(int player) {
    memset(seen, 0, sizeof seen);
    int largest = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            largest = max(largest, groupSize(r, c, '0' + player));
    return largest;
}

#if STEP <= 2
//en The margin of player, who is to move, with rest cells empty.
//zh 还剩 rest 个空格、轮到 player 时，player 的分差。
int dfs(int player, int rest) {
#endif
#if STEP >= 3
//en A result <= alpha or >= beta is only a bound on the margin.
//zh 返回值 <= alpha 或 >= beta 时，它只是分差的一个界。
int dfs(int player, int rest, int alpha, int beta) {
#endif
    nodes++;
    if (rest == 0) return score(player) - score(1 - player);
#if STEP == 2
    if (memo[key] != INF) return memo[key];
#endif
#if STEP == 4
    if (lower[key] >= beta || lower[key] == upper[key]) return lower[key];
    if (upper[key] <= alpha) return upper[key];
#endif
    int best = -INF;
    for (int i = 0; i < total; i++) {
        if (cell[row[i]][col[i]] != '.') continue;
        cell[row[i]][col[i]] = '0' + player;
#if STEP == 2 || STEP == 4
        key += (player + 1) * POW3[i];
#endif
#if STEP <= 2
        int value = -dfs(1 - player, rest - 1);
#endif
#if STEP >= 3
        int value = -dfs(1 - player, rest - 1, -beta, -max(alpha, best));
#endif
#if STEP == 2 || STEP == 4
        key -= (player + 1) * POW3[i];
#endif
        cell[row[i]][col[i]] = '.';
        if (value > best && rest == total) answer = i;
        best = max(best, value);
#if STEP >= 3
        if (best >= beta) break;
#endif
    }
#if STEP == 2
    memo[key] = best;
#endif
#if STEP == 4
    if (best > alpha) lower[key] = best;
    if (best < beta) upper[key] = best;
#endif
    return best;
}

int main() {
    while (scanf("%d", &n) == 1 && n != 0) {
        total = 0;
        for (int r = 0; r < n; r++) {
            if (scanf("%8s", cell[r]) != 1) return 1;
            for (int c = 0; c < n; c++)
                if (cell[r][c] == '.') row[total] = r, col[total++] = c;
        }
        int player = (n * n - total) % 2;
#if STEP == 2 || STEP == 4
        //en Each case needs a fresh memo.
        //zh 多测要清空：同一个 key 在另一组数据里是另一个局面。
#endif
#if STEP == 2
        fill(memo, memo + KEYS, INF);
#endif
#if STEP == 4
        fill(lower, lower + KEYS, -INF);
        fill(upper, upper + KEYS, INF);
#endif
#if STEP <= 2
        int margin = dfs(player, total);
#endif
#if STEP >= 3
        int margin = dfs(player, total, -INF, INF);
#endif
        printf("(%d,%d) %d\n", row[answer], col[answer], margin);
    }
    fprintf(stderr, "nodes: %d\n", nodes);
    return 0;
}
