## The board

board-name = Tiles, { $width } wide and { $height } high. The arrow keys slide them.
tile = { $mark ->
        [next] Tile { $tile }, row { $row }, column { $column }: move this
        [mends] Tile { $tile }, row { $row }, column { $column }: swap this
        [home] Tile { $tile }, row { $row }, column { $column }: in its place
       *[none] Tile { $tile }, row { $row }, column { $column }
    }
blank = The blank, row { $row }, column { $column }

moves = Moves
time = Time
remaining = To go
best = Best
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
duration-exact = { duration }.{ $tenths }

## The status line

status-task = { $last ->
        [one] Slide the tile into its place.
       *[other] Put the tiles in order, 1 to { $last }. Tap or drag any tile in line with the gap.
    }
status-sorted = Every tile is in its place. Shuffle to play.
status-won = { $moves ->
        [one] Solved in one move, in { $time }.
       *[other] Solved in { $moves } moves, in { $time }.
    }
status-unsolvable = No moves can solve this: its i + d is odd, and every move keeps it odd. Open Why to see the proof.
status-edit = Tap two tiles to swap them, or drag one onto another. The gap counts too.
status-edit-second = Now tap the tile to swap it with.
status-hint = Move tile { $tile }. That starts a shortest solution.
status-hint-unproved = Move tile { $tile }. That starts a solution, not proven the shortest.
status-optimal = This solution is optimal: none is shorter. Each letter is the way a tile moves.
status-proving = This solution is not yet proven the shortest. The search goes on.
status-stopped = The search is stopped. This solution is not proven the shortest.
status-good = This is a good solution, not proven the shortest. Each letter is the way a tile moves.
verdict-solvable = This position can be solved.

## Controls

shuffle = Shuffle
hint = Hint
solve = Solve
play = Play
pause = Pause
step = Make the next move
edit = Edit
done = Done
stop = Stop
resume = Resume
progress = Progress of the proof
bounds = The shortest has { $bound } to { $best } moves
solution = Solution
solution-notation = U, D, L and R move a tile up, down, left and right. A number repeats the move.
solution-copy = Copy the solution
mend = Swap { $a } and { $b } to mend it

## Why

why = Why
inversions = Inversions, i
distance = Distance, d
sum-even = i + d is even
sum-odd = i + d is odd
crossings = { $count ->
        [one] The row { $row }, joined by lines to the sorted row. One pair of lines crosses.
       *[other] The row { $row }, joined by lines to the sorted row. { $count } pairs of lines cross.
    }
flipped = Pairs flipped by the last move
flipped-none = Slide a tile to see which pairs change their order.
flipped-count = { $count ->
        [one] One pair flipped
       *[other] { $count } pairs flipped
    }, an odd number. Inversions made (+): { $made }. Undone (−): { $undone }.
pair-made = + ({ $smaller }, { $larger })
pair-undone = − ({ $smaller }, { $larger })
why-solvable = Why this can be solved
why-unsolvable = Why this cannot be solved
why-counting = The upper row is the board read line by line, with the blank as { $blank }. Two lines cross when a larger number comes before a smaller: an inversion. There are i of them. The blank is d steps from the bottom right corner.
why-invariant = Every move flips an odd number of pairs and changes d by one. So i + d stays even, or stays odd. On the solved board it is 0.
why-even = Here it is { $sum }, which is even, and every even position can be solved.
why-odd = Here it is { $sum }, which is odd, so it can never reach 0. Swapping two tiles makes it even.

## More

board = Board
size = Size
width = Width
height = Height
resize = Resize
bad-side = A side must be a whole number from { $min } to { $max }.
positions = Positions
preset-sort = Solved board
preset-loyd = Loyd’s 14-15
bests = Your bests on { $width }×{ $height }
bests-are = Fewest moves: { $moves }. Shortest time: { $time }.
bests-none = Solve a shuffle without help to set a personal best.
new-best-moves = { $moves ->
        [one] A personal best: one move.
       *[other] A personal best: { $moves } moves.
    }
new-best-time = Your fastest yet: { $time }.

text-open = Type or paste a position or moves
text-title = A position or moves
text-rows = Tiles or moves
text-hint = One row a line, or with slashes between. Write the blank as 0, _ or the largest number. Or give moves, such as URDL2: a letter is the way a tile moves, and a number repeats it.
text-load = Use this
text-copy = Copy
text-copied = Copied
text-copy-failed = This browser did not allow copying. Select the text and copy it yourself.

keys-move = Arrows
keys-move-does = Slide a tile that way; while editing, go from tile to tile
keys-choose = Space, Enter
keys-choose-does = While editing, choose a tile to swap
keys-new = N
keys-new-does = Shuffle
keys-hint = H
keys-hint-does = Hint
keys-solve = S
keys-solve-does = Show or hide the solution
keys-why = W
keys-why-does = Show or hide Why
keys-restart = R
keys-restart-does = Restart
keys-edit = E
keys-edit-does = Start or stop editing
keys-paste = Ctrl+V
keys-paste-does = Paste a position or moves

## Refusals. Tile 0 is the blank.

missing-tile = { $missing ->
        [0] The blank is missing.
       *[other] Tile { $missing } is missing.
    }
error-sliding-empty = There is no position or move in this text.
error-sliding-not-a-tile = “{ $found }” is not a tile. Write numbers, with 0 or _ for the blank.
error-sliding-ragged-row = { $found ->
        [one] Row { $row } has one cell, but should have { $expected }.
       *[other] Row { $row } has { $found } cells, but should have { $expected }.
    }
error-sliding-unknown-shape = { $count ->
        [one] One number does not make a board.
       *[other] { $count } numbers do not make a square. Put slashes between the rows.
    }
error-sliding-bad-size = This board is { $width }×{ $height }. Each side must be from { $min } to { $max }.
error-sliding-tile-too-large = There is no tile { $tile } on this board: the largest is { $max }. { missing-tile }
error-sliding-doubled-tile = { $tile ->
        [0] The blank appears twice.
       *[other] Tile { $tile } appears twice.
    } { missing-tile }
error-sliding-not-a-move = “{ $found }”, at place { $place }, is not a move. Write U, D, L or R, with a number to repeat it.
error-sliding-illegal-move = { $direction ->
        [U] Move { $place } is illegal: no tile can move up there.
        [D] Move { $place } is illegal: no tile can move down there.
        [L] Move { $place } is illegal: no tile can move left there.
       *[R] Move { $place } is illegal: no tile can move right there.
    } No move was made.
error-sliding-too-many-moves = A list may have at most { $max } moves.
error-sliding-no-such-cell = That cell is not on the board.
