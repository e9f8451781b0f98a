import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Plays the moves of the exercise mines-game on the student's MineSweeper. */
public class GradingDriver {
    private static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] args) throws IOException {
        String[] size = in.readLine().split(" ");
        int rows = Integer.parseInt(size[0]), cols = Integer.parseInt(size[1]);
        MineSweeper game = new MineSweeper(readMines(rows, cols));
        for (int left = Integer.parseInt(in.readLine()); left > 0; left--) {
            play(game, in.readLine().split(" "));
        }

        StringBuilder board = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                board.append(game.getCell(row, col));
            }
            board.append('\n');
        }
        System.out.print(board);
        System.out.println(game.isLost() ? "lost" : game.isWon() ? "won" : "playing");
    }

    private static boolean[][] readMines(int rows, int cols) throws IOException {
        boolean[][] mines = new boolean[rows][cols];
        for (boolean[] row : mines) {
            String line = in.readLine();
            for (int col = 0; col < cols; col++) {
                row[col] = line.charAt(col) == '*';
            }
        }
        return mines;
    }

    private static void play(MineSweeper game, String[] move) {
        int row = Integer.parseInt(move[1]), col = Integer.parseInt(move[2]);
        switch (move[0]) {
            case "click": game.makeGuess(row, col); break;
            case "flag": game.setMark(row, col, 'F'); break;
            case "question": game.setMark(row, col, '?'); break;
            default: game.setMark(row, col, 'E'); break;
        }
    }
}
