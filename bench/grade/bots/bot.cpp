// Walks towards the nearest cookie, and keeps out of the cells next to a ghost.
#include <cstdio>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const char *MOVES[] = {"up", "down", "left", "right"};
const int DX[] = {0, 0, -1, 1}, DY[] = {-1, 1, 0, 0};
struct Cell { int x, y, first = -1; };

string part(const string &line, const string &start, const string &end) {
    size_t from = line.find(start) + start.size();
    return line.substr(from, line.find(end, from) - from);
}

deque<Cell> points(const string &text) {
    deque<Cell> found;
    for (size_t at = 0; (at = text.find("\"x\":", at)) != string::npos; at++) {
        Cell &cell = found.emplace_back();
        sscanf(text.c_str() + at, "\"x\":%d,\"y\":%d", &cell.x, &cell.y);
    }
    return found;
}

string choose(const string &line) {
    string text = part(line, "\"rows\":[\"", "\"]");
    int width = text.find('"');
    vector<string> rows;
    for (size_t at = 0; at < text.size(); at += width + 3) rows.push_back(text.substr(at, width));
    int height = rows.size();
    for (Cell ghost : points(part(line, "\"ghosts\":[", "]")))
        for (int way = 0; way < 4; way++)
            rows[ghost.y][ghost.x] = rows[(ghost.y + DY[way] + height) % height][(ghost.x + DX[way] + width) % width] = '#';
    for (deque<Cell> queue = points(part(line, "\"player\":{", "}")); !queue.empty(); queue.pop_front())
        for (int way = 0; way < 4; way++) {
            Cell cell = queue.front();
            int x = (cell.x + DX[way] + width) % width, y = (cell.y + DY[way] + height) % height;
            int first = cell.first < 0 ? way : cell.first;
            if (rows[y][x] == '#') continue;
            if (rows[y][x] == '*') return MOVES[first];
            rows[y][x] = '#';
            queue.push_back({x, y, first});
        }
    return "pass";
}

int main() {
    ios::sync_with_stdio(false);
    for (string line; getline(cin, line);) cout << "{\"move\":\"" << choose(line) << "\"}" << endl;
}
