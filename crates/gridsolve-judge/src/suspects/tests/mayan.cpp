#include <cstdlib>
#include <fstream>
#include <vector>
#define each(i, count) for (int i = 0; i < (int)(count); i++)
using namespace std;
typedef vector<vector<int> > Board;
ifstream in("mayan.in");
ofstream out("mayan.out");
int n;
vector<int> path;
int at(const Board &b, int x, int y) { return x < 0 || x > 4 || y < 0 || y >= (int)b[x].size() ? 0 : b[x][y]; }
bool is_middle(const Board &b, int x, int y, int dx, int dy) {
    return at(b, x, y) && at(b, x - dx, y - dy) == at(b, x, y) && at(b, x + dx, y + dy) == at(b, x, y);
}
Board cleared(const Board &b) {
    Board left(5);
    each(x, 5) each(y, b[x].size()) {
        bool goes = false;
        each(k, 3) goes = goes || is_middle(b, x + k - 1, y, 1, 0) || is_middle(b, x, y + k - 1, 0, 1);
        if (!goes) left[x].push_back(b[x][y]);
    }
    return left == b ? b : cleared(left);
}
void search(const Board &b, int depth) {
    if (depth == n) {
        if (b != Board(5)) return;
        each(i, n) out << path[i] / 100 << " " << path[i] / 10 % 10 << " " << path[i] % 10 - 1 << endl;
        exit(0);
    }
    each(x, 5) each(y, b[x].size()) for (int g = 1; g > -2; g -= 2) {
        if (x + g < 0 || x + g > 4 || (g < 0 && at(b, x + g, y))) continue;
        Board next = b;
        if (at(b, x + g, y)) swap(next[x][y], next[x + g][y]);
        else next[x + g].push_back(b[x][y]), next[x].erase(next[x].begin() + y);
        path.push_back(x * 100 + y * 10 + g + 1);
        search(cleared(next), depth + 1);
        path.pop_back();
    }
}
int main() {
    Board b(5);
    in >> n;
    each(x, 5) for (int colour; in >> colour && colour;) b[x].push_back(colour);
    search(b, 0);
    out << -1 << endl;
}
