/** A game of minesweeper. Rows and columns count from 0 at the top left. */
public class MineSweeper {
    /** Starts a game with every cell hidden. mines[row][col] is true where a mine lies. */
    public MineSweeper(boolean[][] mines) {
        // TODO
    }

    /** Clicks a cell. One with no mine around it opens its neighbours too. */
    public void makeGuess(int row, int col) {
        // TODO
    }

    /** Marks a hidden cell: 'F' is a flag, '?' a question mark, and 'E' no mark. */
    public void setMark(int row, int col, char mark) {
        // TODO
    }

    /** What the player sees there: a character from the table in the statement. */
    public char getCell(int row, int col) {
        return 'E'; // TODO
    }

    public boolean isWon() {
        return false; // TODO
    }

    public boolean isLost() {
        return false; // TODO
    }
}
