// Mayan: a depth-first search in the order of the answer, with a memo and a bound from each colour's columns.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <set>

typedef std::array<std::array<char, 7>, 5> Board;
typedef std::array<int, 5> Counts;

static int n, moveX[6], moveY[6], moveG[6];
static std::set<Board> failed[6];

static void fall(Board &b) {
    for (int column = 0; column < 5; column++)
        for (int from = 0, to = 0; from < 7; from++)
            if (b[column][from]) std::swap(b[column][from], b[column][to++]);
}

// Runs are read from a copy, so that long runs and crossing runs vanish whole.
static bool clearRuns(Board &b) {
    const Board before = b;
    bool cleared = false;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++) {
            char c = before[x][y];
            if (!c) continue;
            if (x + 2 < 5 && c == before[x + 1][y] && c == before[x + 2][y])
                b[x][y] = b[x + 1][y] = b[x + 2][y] = 0, cleared = true;
            if (y + 2 < 7 && c == before[x][y + 1] && c == before[x][y + 2])
                b[x][y] = b[x][y + 1] = b[x][y + 2] = 0, cleared = true;
        }
    return cleared;
}

static Board play(Board b, int x, int y, int g) {
    std::swap(b[x][y], b[x + g][y]);
    do fall(b); while (clearRuns(b));
    return b;
}

// A block clears with two more in its column, or in three neighbouring columns that all have its colour.
static bool mightClear(const Counts &counts) {
    for (int i = 0; i < 5; i++) {
        bool fits = counts[i] == 0 || counts[i] >= 3;
        for (int k = std::max(0, i - 2); k <= std::min(i, 2); k++) fits |= counts[k] && counts[k + 1] && counts[k + 2];
        if (!fits) return false;
    }
    return true;
}

static bool canGather(const Counts &counts, int steps) {
    if (mightClear(counts)) return true;
    for (int i = 0; i < 5 && steps > 0; i++)
        for (int k = i - 1; k <= i + 1 && counts[i] > 0; k += 2) {
            if (k < 0 || k > 4) continue;
            Counts after = counts;
            after[i]--, after[k]++;
            if (canGather(after, steps - 1)) return true;
        }
    return false;
}

// The fewest shifts by one column after which a colour might clear; 6 if five are too few.
static int stepsFor(const Counts &counts) {
    static int stepsPlusOne[1 << 15];
    int key = 0;
    for (int count : counts) key = 8 * key + count;
    int &known = stepsPlusOne[key];
    if (!known)
        for (known = 1; known <= 6 && !canGather(counts, known - 1);) known++;
    return known - 1;
}

// Only a move changes a block's column, and it shifts two blocks at most.
static bool isHopeless(const Board &b, int movesLeft) {
    Counts counts[11] = {};
    for (int i = 0; i < 5; i++)
        for (int colour : b[i]) counts[colour][i]++;
    int steps = 0;
    for (int colour = 1; colour <= 10; colour++) {
        int total = 0;
        for (int count : counts[colour]) total += count;
        if (total == 1 || total == 2) return true;
        steps += stepsFor(counts[colour]);
    }
    return steps > 2 * movesLeft;
}

static void solve(const Board &b, int made) {
    if (b == Board() && made == n) {
        for (int i = 0; i < made; i++) std::printf("%d %d %d\n", moveX[i], moveY[i], moveG[i]);
        std::exit(0);
    }
    if (made == n || isHopeless(b, n - made) || !failed[made].insert(b).second) return;
    for (int x = 0; x <= 4; x++)
        for (int y = 0; y <= 6; y++)
            for (int g : {1, -1}) {
                if (!b[x][y] || x + g < 0 || x + g > 4) continue;
                // The block on the left has already made this swap, by moving right.
                if (g == -1 && b[x - 1][y]) continue;
                moveX[made] = x, moveY[made] = y, moveG[made] = g;
                solve(play(b, x, y, g), made + 1);
            }
}

int main() {
    Board b = {};
    if (std::scanf("%d", &n) != 1) return 1;
    for (auto &column : b)
        for (int y = 0, colour; std::scanf("%d", &colour) == 1 && colour != 0; y++) column[y] = colour;
    solve(b, 0);
    std::puts("-1");
}
