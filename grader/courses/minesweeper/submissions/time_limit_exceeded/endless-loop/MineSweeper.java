/** A first attempt. Its loop never moves on to the next cell. */
public class MineSweeper {
    private final boolean[][] mines;
    private boolean lost;

    public MineSweeper(boolean[][] mines) {
        this.mines = mines;
    }

    public void makeGuess(int row, int col) {
        int next = col;
        while (next < mines[row].length) {
            lost |= mines[row][next];
        }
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
