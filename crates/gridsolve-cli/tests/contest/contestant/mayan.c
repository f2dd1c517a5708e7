/* A right solution, which the tests change by replacing pieces of its text. */
#include <stdio.h>
#include <string.h>

typedef struct { char at[5][8]; } Board;
static const Board EMPTY;
static int moves, line[5][3];

static void fall(Board *b) {
    for (int x = 0; x < 5; x++)
        for (int y = 0, top = 0; y < 7; y++) {
            char colour = b->at[x][y];
            b->at[x][y] = 0;
            if (colour) b->at[x][top++] = colour;
        }
}

static int is_run(const Board *b, int x, int y, int dx, int dy) {
    if (x + 2 * dx > 4 || y + 2 * dy > 6 || !b->at[x][y]) return 0;
    return b->at[x][y] == b->at[x + dx][y + dy] && b->at[x][y] == b->at[x + 2 * dx][y + 2 * dy];
}

static int clear(Board *b) {
    Board gone = EMPTY;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++) {
            if (is_run(b, x, y, 1, 0)) gone.at[x][y] = gone.at[x + 1][y] = gone.at[x + 2][y] = 1;
            if (is_run(b, x, y, 0, 1)) gone.at[x][y] = gone.at[x][y + 1] = gone.at[x][y + 2] = 1;
            /* marked */
        }
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++)
            if (gone.at[x][y]) b->at[x][y] = 0;
    return memcmp(&gone, &EMPTY, sizeof gone) != 0;
}

static int search(Board board, int made) {
    if (made == moves) return memcmp(&board, &EMPTY, sizeof board) == 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0; board.at[x][y]; y++)
            for (int step = 1; step >= -1; step -= 2) {
                if (x + step < 0 || x + step > 4 || (step < 0 && board.at[x - 1][y])) continue;
                Board next = board;
                next.at[x][y] = board.at[x + step][y];
                next.at[x + step][y] = board.at[x][y];
                fall(&next);
                while (clear(&next)) fall(&next);
                line[made][0] = x, line[made][1] = y, line[made][2] = step;
                if (search(next, made + 1)) return 1;
            }
    return 0;
}

int main(void) {
    Board first = EMPTY;
    /* start */
    if (scanf("%d", &moves) != 1) return 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0, colour; scanf("%d", &colour) == 1 && colour; y++) first.at[x][y] = colour;
    if (!search(first, 0)) puts("-1");
    else for (int i = 0; i < moves; i++) printf("%d %d %d\n", line[i][0], line[i][1], line[i][2]);
    /* end */
    return 0;
}
