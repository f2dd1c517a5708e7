// Every step of the Mayan lesson. `-DSTEP=3` builds the third, and `src/lesson/program.rs` cuts each out for the page.
#include <algorithm>
#include <cstdio>
#if STEP >= 4
#include <set>
#include <string>
#endif
using namespace std;

//en cell[x][y] is the colour in column x and row y, or 0 for an empty cell.
//zh cell[x][y] 是第 x 列、第 y 行的颜色，0 表示空格。
struct Board {
    char cell[5][7];
};

int n, moveX[5], moveY[5], moveG[5];
int nodes;

void fall(Board &b) {
    for (int x = 0; x < 5; x++) {
        //en The number of blocks that have landed.
        //zh 这一列已经落稳的方块数。
        int height = 0;
        for (int y = 0; y < 7; y++)
            if (b.cell[x][y]) swap(b.cell[x][y], b.cell[x][height++]);
    }
}

bool clearRuns(Board &b) {
    bool mark[5][7] = {}, found = false;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++) {
            char c = b.cell[x][y];
            if (!c) continue;
            if (x + 2 < 5 && b.cell[x + 1][y] == c && b.cell[x + 2][y] == c)
                found = mark[x][y] = mark[x + 1][y] = mark[x + 2][y] = true;
            if (y + 2 < 7 && b.cell[x][y + 1] == c && b.cell[x][y + 2] == c)
                found = mark[x][y] = mark[x][y + 1] = mark[x][y + 2] = true;
        }
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++)
            if (mark[x][y]) b.cell[x][y] = 0;
    return found;
}

//en b is a copy, so the search has nothing to undo.
//zh b 按值传入，是一份副本，所以回溯时不用还原。
Board play(Board b, int x, int y, int g) {
    swap(b.cell[x][y], b.cell[x + g][y]);
    fall(b);
    while (clearRuns(b)) fall(b);
    return b;
}

bool isEmpty(const Board &b) {
    for (int x = 0; x < 5; x++)
        if (b.cell[x][0]) return false;
    return true;
}

#if STEP >= 3
//en Does some colour have just one or two blocks?
//zh 是否有某种颜色只剩一两个？
bool hasTooFew(const Board &b) {
    int total[11] = {};
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++) total[(int)b.cell[x][y]]++;
    for (int c = 1; c <= 10; c++)
        if (total[c] == 1 || total[c] == 2) return true;
    return false;
}

#endif
#if STEP >= 5
//en h[x] is the number of blocks of one colour in column x.
//zh h[x] 是某种颜色在第 x 列的方块数。
bool mightClear(int h[5]) {
    for (int x = 0; x < 5; x++) {
        bool fits = h[x] == 0 || h[x] >= 3;
        for (int k = max(x - 2, 0); k <= min(x, 2); k++)
            if (h[k] && h[k + 1] && h[k + 2]) fits = true;
        if (!fits) return false;
    }
    return true;
}

//en Are this many shifts enough to gather the colour?
//zh 至多横移 shifts 次，能否把这种颜色聚拢？
bool canGather(int h[5], int shifts) {
    bool can = mightClear(h);
    for (int x = 0; x < 5; x++)
        for (int to = x - 1; to <= x + 1; to += 2) {
            if (can || shifts == 0 || h[x] == 0 || to < 0 || to > 4) continue;
            h[x]--, h[to]++;
            can = canGather(h, shifts - 1);
            h[x]++, h[to]--;
        }
    return can;
}

//en The fewest shifts, or 6 if 5 are too few. Each h is worked out once.
//zh 最少的横移次数，5 次不够就记为 6。每种 h 只算一次。
int fewestShifts(int h[5]) {
    static int fewest[1 << 15];
    static bool known[1 << 15];
    int key = 0;
    for (int x = 0; x < 5; x++) key = key * 8 + h[x];
    if (!known[key])
        while (fewest[key] < 6 && !canGather(h, fewest[key])) fewest[key]++;
    known[key] = true;
    return fewest[key];
}

bool isTooFar(const Board &b, int rest) {
    int h[11][5] = {}, sum = 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++) h[(int)b.cell[x][y]][x]++;
    for (int c = 1; c <= 10; c++) {
        int shifts = fewestShifts(h[c]);
        if (shifts > rest) return true;
        sum += shifts;
    }
    return sum > 2 * rest;
}

#endif
#if STEP >= 4
//en failed[rest] holds the boards that exactly rest moves cannot empty.
//zh failed[rest] 记录恰好 rest 步清不空的棋盘。
set<string> failed[6];

#endif
//en Can exactly rest moves empty b?
//zh 能否恰好用 rest 步清空 b？
bool dfs(const Board &b, int rest) {
    nodes++;
    if (rest == 0) return isEmpty(b);
#if STEP >= 3
    if (hasTooFew(b)) return false;
#endif
#if STEP >= 4
    string key((const char *)b.cell, sizeof b.cell);
    if (failed[rest].count(key)) return false;
#endif
#if STEP >= 5
    if (isTooFar(b, rest)) return false;
#endif
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7 && b.cell[x][y]; y++)
            for (int g = 1; g >= -1; g -= 2) {
                if (x + g < 0 || x + g > 4) continue;
#if STEP >= 2
                //en The block on the left has already tried this swap.
                //zh 左边的方块向右移时，已经试过这次交换。
                if (g == -1 && b.cell[x - 1][y]) continue;
#endif
                moveX[n - rest] = x, moveY[n - rest] = y, moveG[n - rest] = g;
                if (dfs(play(b, x, y, g), rest - 1)) return true;
            }
#if STEP >= 4
    failed[rest].insert(key);
#endif
    return false;
}

int main() {
    Board b = {};
    if (scanf("%d", &n) != 1) return 1;
    //en A full column has eight numbers, so read up to the 0.
    //zh 放满的一列有 8 个数，所以要一直读到 0 为止。
    for (int x = 0; x < 5; x++)
        for (int y = 0, c; scanf("%d", &c) == 1 && c != 0; y++) b.cell[x][y] = c;
    if (dfs(b, n))
        for (int i = 0; i < n; i++) printf("%d %d %d\n", moveX[i], moveY[i], moveG[i]);
    else
        puts("-1");
    fprintf(stderr, "nodes: %d\n", nodes);
    return 0;
}
