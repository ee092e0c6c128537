mode-durer = Dürer
mode-build = Build
mode-gallery = All { $total }
hint = Hint
clear = Clear
filter = Filter
square = The square
cell = { $number ->
    [0] Row { $row }, column { $column }: empty
   *[other] Row { $row }, column { $column }: { $number }
}
slide = Slide it
slide-about = Open this square on the sliding puzzle, with { $blank } as the blank
reachable = Reachable by sliding
unreachable = Not reachable by sliding
about = The engraving
about-text = Albrecht Dürer set this square into a wall, under a bell, in Melencolia I. Of its { $fours } sets of four cells, { $sets } have the magic sum, and { $universal } of those have it in every magic square of this size.

## Choosing four cells

anno = ANNO 1514
sum = Sum
durer-welcome = Dürer engraved this square in 1514, and put the date in its bottom row. Choose four cells that make { $target }.
chosen-few = { $count ->
    [one] Choose one more cell.
   *[other] Choose { $count } more cells.
}
chosen-misses = These four make { $sum }, not { $target }.
chosen-hits = These four make { $target } here, though not in every magic square.
chosen-universal = These four cells make { $target } in every 4×4 magic square.
family = Sets of four cells
family-all = { $sets } make { $target }
family-always = { $universal } always do
set-browse = Browse
set-of = { $index } of { $count }
set-previous = Previous set
set-next = Next set

## Building

order = Size
order-size = { $order }×{ $order }
target = Goal
completions = Completions
tray = Numbers
tray-number = Number { $number }
tray-used = Number { $number }, on the board
sum-row = Sum of row { $line }: { $sum }
sum-column = Sum of column { $line }: { $sum }
sum-falling = Sum of the falling diagonal: { $sum }
sum-rising = Sum of the rising diagonal: { $sum }
build-open = Drag, tap or type the numbers in, so that every row, column and diagonal makes { $target }.
build-uncounted = Make every row, column and diagonal { $target }. This size has too many squares for counts or hints.
build-stuck = No magic square has these numbers in these cells. Move one, or take a hint.
build-full = Not every line makes { $target } yet. Drag one number onto another to swap them.
build-done = Magic! Every row, column and diagonal makes { $target }.
hint-placed = The { $number } can go in the marked cell.
hint-removed = The { $number } is back in the tray. The nearest magic square does not have it in the marked cell.
error-magic-number-out-of-range = This square takes the numbers from 1 to { $max }.
error-magic-no-such-item = There is no such cell, set, square or size.

## All the squares

squares = Squares
square-of = Square { $index } of { $count }
square-previous = Previous square
square-next = Next square
page-of = { $first }–{ $last } of { $count }
page-previous = Previous page
page-next = Next page
filter-distinct = Up to symmetry: skip turns and mirror images
filter-associative = Associative: opposite cells make 17
filter-pandiagonal = Pandiagonal: broken diagonals make 34
filter-dated = With 15 14 at the bottom
gallery-empty = No magic square passes all these filters.
is-associative = This square is associative: cells opposite each other about the centre have one sum.
is-pandiagonal = This square is pandiagonal: diagonals that wrap round the edges make { $target } too.
is-plain = This square is neither associative nor pandiagonal. Choose four cells to see their sum.
searched = Your device found all { $total } squares in { $milliseconds } ms.
search-again = Search again

## Keys

keys-move = Arrows
keys-move-does = Move between cells or numbers
keys-press = Enter
keys-press-does = Choose a cell; pick a number up or put it down
keys-type = 0–9
keys-type-does = Type a number into the cell
keys-remove = Delete
keys-remove-does = Empty the cell
keys-hint = H
keys-hint-does = Hint
