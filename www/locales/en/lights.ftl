## The board

board-name = Lamps, { $width } wide and { $height } high
lamp = Row { $row }, column { $column }
lamp-press = { lamp }: press this
lamp-quiet = { lamp }: in the quiet pattern

presses = Presses
minimum = Minimum
no-minimum = None
remaining = To go
zoom = Zoom
fit = Fit

## The status line

status-help-none = Turn every lamp { $goal ->
        [on] on
       *[off] off
    }. A press flips a lamp and the ones next to it.
status-help-hint = Press the lamp with the ring. It is part of a shortest solution.
status-help-solution = Press the lamps with rings, in any order. { $solutions ->
        [1] This is the only solution.
       *[other] None of the { $solutions } solutions is shorter.
    }
status-perfect = Perfect! Solved in { $presses ->
        [one] one press
       *[other] { $presses } presses
    }, the fewest possible.
status-won = Solved in { $presses } presses! Restart and try to do it in { $minimum }.
status-nothing-to-do = Every lamp is { $goal ->
        [on] on
       *[off] off
    }, which is the goal. Ask for a new puzzle, or edit the board.
status-impossible = No solution. The diamonds mark a quiet pattern: every press flips an even number of them, but an odd number, { $covered }, must go { $goal ->
        [on] on
       *[off] off
    }.
status-editing = Editing: a tap flips one lamp alone. This board can be solved.
status-editing-solved = Editing: a tap flips one lamp alone. This board is already at the goal.

## Controls

new = New
hint = Hint
solve = Solve
play = Play
pause = Pause
restart = Restart
edit = Edit
done = Done
clear = Clear
fill = Fill

board = Board
goal = Goal
goal-off = All off
goal-on = All on
size = Size
width = Width
height = Height
size-deals = A new size starts a new puzzle. Undo brings this one back.
size-keeps = While you edit, a new size keeps your lamps.

keys = Keys, on the board
key-arrows-name = Arrows
key-arrows = Move between lamps
key-press-name = Space, Enter
key-press = Press the lamp
key-n = New puzzle
key-h = Hint
key-s = Show or hide the solution
key-r = Restart
key-e = Start or stop editing
key-undo-name = Ctrl+Z
key-redo-name = Ctrl+Y
key-paste-name = Ctrl+V
key-paste = Paste rows of 0 and 1

## Refused boards

error-lights-empty = There is no board in that text. Write rows of 0 (off) and 1 (on).
error-lights-unknown-lamp = Row { $row } has “{ $found }”, but a lamp is 0 (off) or 1 (on).
error-lights-ragged-row = Row { $row } has { $found ->
        [one] one lamp
       *[other] { $found } lamps
    }, but row 1 has { $expected }.
error-lights-empty-cell = Row { $row } has an empty cell. Write 0 for a lamp that is off.
error-lights-bad-size = That board is { $width }×{ $height }, but each side must be from 1 to { $max }.
