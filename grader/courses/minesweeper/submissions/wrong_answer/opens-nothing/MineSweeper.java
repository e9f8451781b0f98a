/** A first attempt. It notices a mine, but opens no cell. */
public class MineSweeper {
    private final boolean[][] mines;
    private boolean lost;

    public MineSweeper(boolean[][] mines) {
        this.mines = mines;
    }

    public void makeGuess(int row, int col) {
        lost |= mines[row][col];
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
