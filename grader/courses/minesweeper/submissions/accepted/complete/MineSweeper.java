import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** A game of minesweeper. Rows and columns count from 0 at the top left. */
public class MineSweeper {
    private final boolean[][] mines;
    private final char[][] shown; // as while playing
    private int safeCellsLeft;
    private boolean lost;

    public MineSweeper(boolean[][] mines) {
        this.mines = mines;
        shown = new char[mines.length][mines[0].length];
        for (int row = 0; row < mines.length; row++) {
            Arrays.fill(shown[row], 'E');
            for (boolean isMine : mines[row]) {
                safeCellsLeft += isMine ? 0 : 1;
            }
        }
    }

    public void makeGuess(int row, int col) {
        if (isOver() || !canOpen(row, col)) {
            return;
        }
        if (mines[row][col]) {
            shown[row][col] = 'X';
            lost = true;
            return;
        }
        // A ripple can be too deep for recursion.
        Deque<int[]> waiting = new ArrayDeque<>();
        waiting.push(new int[] {row, col});
        while (!waiting.isEmpty()) {
            int[] cell = waiting.pop();
            if (canOpen(cell[0], cell[1])) {
                open(cell[0], cell[1], waiting);
            }
        }
    }

    public void setMark(int row, int col, char mark) {
        if (!isOver() && (canOpen(row, col) || shown[row][col] == 'F')) {
            shown[row][col] = mark;
        }
    }

    public char getCell(int row, int col) {
        if (isOver() && mines[row][col] && canOpen(row, col)) {
            return 'M';
        }
        if (isOver() && !mines[row][col] && shown[row][col] == 'F') {
            return 'W';
        }
        return shown[row][col];
    }

    public boolean isWon() {
        return safeCellsLeft == 0;
    }

    public boolean isLost() {
        return lost;
    }

    private boolean isOver() {
        return isWon() || isLost();
    }

    private boolean canOpen(int row, int col) {
        return shown[row][col] == 'E' || shown[row][col] == '?';
    }

    private void open(int row, int col, Deque<int[]> waiting) {
        List<int[]> around = new ArrayList<>();
        int count = 0;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, mines.length - 1); r++) {
            for (int c = Math.max(col - 1, 0); c <= Math.min(col + 1, mines[r].length - 1); c++) {
                around.add(new int[] {r, c});
                count += mines[r][c] ? 1 : 0;
            }
        }
        shown[row][col] = "B12345678".charAt(count);
        safeCellsLeft--;
        if (count == 0) {
            waiting.addAll(around);
        }
    }
}
