#include <cstdio>
#include <functional>
#include <vector>
#define INSIDE(x) (x >= 0 && x < side)
struct Board {
    int side;
    char cells[8][10], seen[8][8];
    int fill(int r, int c, char stone);
    int largest(char stone);
};
int Board::fill(int r, int c, char stone) {
    if (!INSIDE(r) || !INSIDE(c) || seen[r][c] || cells[r][c] != stone) return 0;
    seen[r][c] = 1;
    return 1 + fill(r + 1, c, stone) + fill(r - 1, c, stone) + fill(r, c + 1, stone) + fill(r, c - 1, stone);
}
int Board::largest(char stone) {
    int most = 0;
    for (auto &row : seen) for (auto &mark : row) mark = 0;
    for (int cell = 0; cell < side * side; cell++) {
        int size = fill(cell / side, cell % side, stone);
        if (size > most) most = size;
    }
    return most;
}
Board board;
int main() {
    while (scanf("%d", &board.side) == 1 && board.side) {
        int n = board.side, pick = 0;
        std::vector<int> holes, memo(59049, 99);
        for (int r = 0; r < n; r++) {
            auto row = board.cells[r];
            scanf("%s", row);
            for (int c = 0; c < n; c++) if (row[c] == '.') holes.push_back(r * n + c);
        }
        std::function<int(char, int)> value = [&](char me, int key) {
            if (memo[key] != 99) return memo[key];
            int best = -99, power = 1;
            for (auto hole : holes) {
                int child = key + power * (me - '0' + 1);
                power *= 3;
                if (board.cells[hole / n][hole % n] != '.') continue;
                board.cells[hole / n][hole % n] = me;
                int margin = -value(me ^ 1, child);
                board.cells[hole / n][hole % n] = '.';
                if (margin > best && key == 0) pick = hole;
                if (margin > best) best = margin;
            }
            return memo[key] = best > -99 ? best : board.largest(me) - board.largest(me ^ 1);
        };
        int margin = value('0' + (n * n - holes.size()) % 2, 0);
        printf("(%d,%d) %d\n", pick / n, pick % n, margin);
    }
}
