// A starter for every exercise. It reads the input; the parts marked TODO are yours.
// Build it, and run it with the exercise's name: javac Main.java && java Main stack < input.txt

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Arrays;

public class Main {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    // Print with this: System.out is slow for thousands of lines.
    static final PrintWriter out = new PrintWriter(System.out);

    static String[] words() throws IOException {
        return in.readLine().trim().split(" ");
    }

    static int[] numbers() throws IOException {
        return Arrays.stream(words()).mapToInt(Integer::parseInt).toArray();
    }

    /** The next line, which is like "push 1 2". */
    static class Command {
        final String name;
        final int[] values;

        Command() throws IOException {
            String[] words = words();
            name = words[0];
            values = Arrays.stream(words, 1, words.length).mapToInt(Integer::parseInt).toArray();
        }
    }

    static class Maze {
        final int width, height;
        final int[] start, goal; // {x, y}
        final String[][] sides; // sides[y][x] is like "NE"

        Maze() throws IOException {
            int[] size = numbers();
            width = size[0];
            height = size[1];
            start = numbers();
            goal = numbers();
            sides = new String[height][];
            for (int y = 0; y < height; y++) {
                sides[y] = words();
            }
        }
    }

    static char[][] readBoard() throws IOException {
        char[][] board = new char[numbers()[0]][];
        for (int row = 0; row < board.length; row++) {
            board[row] = words()[0].toCharArray();
        }
        return board;
    }

    static void bst() throws IOException {
        for (int left = numbers()[0]; left > 0; left--) {
            Command command = new Command();
            // TODO: carry out the command. insert, find and remove have one value.
        }
    }

    static void stack() throws IOException {
        for (int left = numbers()[0]; left > 0; left--) {
            Command command = new Command();
            // TODO: carry out the command. For push, the values are {row, col}.
        }
    }

    static void queue() throws IOException {
        for (int left = numbers()[0]; left > 0; left--) {
            Command command = new Command();
            // TODO: carry out the command. For enqueue, the values are {row, col}.
        }
    }

    static void mazeDfs(Maze maze) {
        // TODO: search depth first, and print the visits and the path.
    }

    static void mazeBfs(Maze maze) {
        // TODO: search breadth first, and print the visits and the path.
    }

    static void quadtree() throws IOException {
        int[] header = numbers();
        int side = header[0], pointCount = header[1], queryCount = header[2];
        for (int number = 1; number <= pointCount; number++) {
            int[] point = numbers();
            // TODO: insert the point {x, y}.
        }
        // TODO: print the leaves.
        for (int i = 0; i < queryCount; i++) {
            Command query = new Command();
            // TODO: answer the query.
        }
    }

    static void minesReveal(char[][] board) throws IOException {
        int[] click = numbers();
        // TODO: click the cell {row, col}, and print the board.
    }

    static void minesGame(char[][] layout) throws IOException {
        for (int left = numbers()[0]; left > 0; left--) {
            Command move = new Command();
            // TODO: make the move. Its values are {row, col}.
        }
        // TODO: print the board and the outcome.
    }

    static void checkerboard() throws IOException {
        int[] header = numbers();
        int size = header[0], width = header[1];
        // TODO: print the squares, then the pieces.
    }

    static void checkerboardDrawing() throws IOException {
        int width = numbers()[0];
        int size = numbers()[0];
        // TODO: print the rectangles and the circles.
    }

    static void checkersMoves() throws IOException {
        String[] header = words();
        String side = header[1]; // "top" or "bottom"
        char[][] board = new char[Integer.parseInt(header[0])][]; // board[row][col]
        for (int row = 0; row < board.length; row++) {
            board[row] = words()[0].toCharArray();
        }
        // TODO: print the captures, or else the steps, or else "none".
    }

    static void minesBot() throws IOException {
        int[] size = numbers(); // {rows, cols, mines}
        Integer[][] shown = new Integer[size[0]][size[1]]; // null for a hidden cell
        for (String[] line = words(); line[0].equals("opened"); line = words()) {
            for (int count = Integer.parseInt(line[1]); count > 0; count--) {
                int[] cell = numbers();
                shown[cell[0]][cell[1]] = cell[2];
            }
            out.println("click 0 0"); // TODO: click a hidden cell that is safe.
            out.flush();
        }
    }

    static void mazeExplore() throws IOException {
        int[] size = numbers(); // {width, height}
        for (String[] line = words(); line[0].equals("at"); line = words()) {
            int x = Integer.parseInt(line[1]);
            int y = Integer.parseInt(line[2]);
            String sides = line[3];
            out.println(sides.charAt(0)); // TODO: choose the side, by where you have been.
            out.flush();
        }
    }

    public static void main(String[] args) throws IOException {
        switch (args.length == 1 ? args[0] : "") {
            case "bst": bst(); break;
            case "stack": stack(); break;
            case "queue": queue(); break;
            case "maze-dfs": mazeDfs(new Maze()); break;
            case "maze-bfs": mazeBfs(new Maze()); break;
            case "quadtree": quadtree(); break;
            case "mines-reveal": minesReveal(readBoard()); break;
            case "mines-game": minesGame(readBoard()); break;
            case "checkerboard": checkerboard(); break;
            case "checkerboard-drawing": checkerboardDrawing(); break;
            case "checkers-moves": checkersMoves(); break;
            case "mines-bot": minesBot(); break;
            case "maze-explore": mazeExplore(); break;
            default:
                System.err.println("name one exercise, such as stack or maze-bfs");
                System.exit(1);
        }
        out.flush();
    }
}
