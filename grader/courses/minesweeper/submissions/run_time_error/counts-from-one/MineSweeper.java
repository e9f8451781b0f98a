/** A first attempt. It counts from 1, and so reads outside the board. */
public class MineSweeper {
    private final boolean[][] mines;
    private boolean lost;

    public MineSweeper(boolean[][] mines) {
        this.mines = mines;
    }

    public void makeGuess(int row, int col) {
        lost |= mines[row - 1][col - 1];
    }

    public void setMark(int row, int col, char mark) {}

    public char getCell(int row, int col) {
        return lost && mines[row][col] ? 'M' : 'E';
    }

    public boolean isWon() {
        return false;
    }

    public boolean isLost() {
        return lost;
    }
}
