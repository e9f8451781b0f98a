import java.util.Scanner;

/** Your own way to try the game: javac *.java && java Driver. The grader does not run it. */
public class Driver {
    public static void main(String[] args) {
        int size = 5;
        boolean[][] mines = new boolean[size][size];
        mines[1][2] = mines[4][4] = true;
        MineSweeper game = new MineSweeper(mines);

        Scanner keyboard = new Scanner(System.in);
        while (!game.isWon() && !game.isLost()) {
            System.out.print("Row and column: ");
            game.makeGuess(keyboard.nextInt(), keyboard.nextInt());
            for (int row = 0; row < size; row++) {
                for (int col = 0; col < size; col++) {
                    System.out.print(game.getCell(row, col));
                }
                System.out.println();
            }
        }
        System.out.println(game.isWon() ? "You won!" : "You lost.");
    }
}
