// Walks towards the nearest cookie, and keeps out of the cells next to a ghost.
import java.io.*;
import java.util.*;
import java.util.regex.*;

public class Bot {
    static final String[] MOVES = {"up", "down", "left", "right"};
    static final int[] DX = {0, 0, -1, 1}, DY = {-1, 1, 0, 0};
    static final Pattern POINT = Pattern.compile("\"x\":(\\d+),\"y\":(\\d+)");

    static String part(String line, String start, String end) {
        int from = line.indexOf(start) + start.length();
        return line.substring(from, line.indexOf(end, from));
    }

    static List<int[]> points(String text) {
        List<int[]> found = new ArrayList<>();
        for (Matcher match = POINT.matcher(text); match.find(); )
            found.add(new int[] {Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)), -1});
        return found;
    }

    static String choose(String line) {
        String[] rows = part(line, "\"rows\":[\"", "\"]").split("\",\"");
        int height = rows.length, width = rows[0].length();
        boolean[][] closed = new boolean[height][width];
        for (int[] ghost : points(part(line, "\"ghosts\":[", "]")))
            for (int way = 0; way < 4; way++)
                closed[ghost[1]][ghost[0]] = closed[(ghost[1] + DY[way] + height) % height][(ghost[0] + DX[way] + width) % width] = true;
        Deque<int[]> queue = new ArrayDeque<>(points(part(line, "\"player\":{", "}")));
        for (int[] cell; (cell = queue.poll()) != null; )
            for (int way = 0; way < 4; way++) {
                int x = (cell[0] + DX[way] + width) % width, y = (cell[1] + DY[way] + height) % height;
                int first = cell[2] < 0 ? way : cell[2];
                if (closed[y][x] || rows[y].charAt(x) == '#') continue;
                if (rows[y].charAt(x) == '*') return MOVES[first];
                closed[y][x] = true;
                queue.add(new int[] {x, y, first});
            }
        return "pass";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; )
            System.out.println("{\"move\":\"" + choose(line) + "\"}");
    }
}
