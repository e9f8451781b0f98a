-- Makes one click on a minesweeper board. Try it with: runghc Reveal.hs < input.txt
-- To use Python or C++, delete this file and put your program in its place.

click :: (Int, Int) -> [String] -> [String]
click (row, col) board = board -- TODO

main :: IO ()
main = do
  [rows, _] <- map read . words <$> getLine
  board <- mapM (const getLine) [1 .. rows :: Int]
  [row, col] <- map read . words <$> getLine
  putStr (unlines (click (row, col) board))
