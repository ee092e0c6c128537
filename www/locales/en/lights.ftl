## The board

board-name = Lamps, { $width } wide and { $height } high
board-description = { $wrong ->
        [0] Every lamp matches the goal.
        [one] One lamp differs from the goal.
       *[other] { $wrong } lamps differ from the goal.
    } The arrow keys move between lamps, and Space presses one.
graph-name = { $count ->
        [one] A graph of one lamp
       *[other] A graph of { $count } lamps
    }
graph-lamp = { $count ->
        [0] Lamp { $number }
       *[other] Lamp { $number }, linked to { $others }
    }
lamp = Row { $row }, column { $column }

# $facts is a list of the messages below.
lamp-with = { $lamp }: { $facts }
lamp-hole = a hole
lamp-value-of-2 = { $value ->
        [0] off
       *[1] on
    }
lamp-value-of-3 = { $value ->
        [0] off
        [1] amber
       *[2] striped
    }
lamp-goal-of-2 = on in the goal
lamp-goal-of-3 = { $goal ->
        [1] amber in the goal
       *[2] striped in the goal
    }
lamp-label = labelled { $label }
lamp-ringed = picked out
lamp-dimmed = dimmed
lamp-quiet = { $quiet ->
        [1] in the quiet pattern
       *[2] twice in the quiet pattern
    }
lamp-weight-of-2 = { $steps ->
        [0] a hollow diamond
       *[1] a solid diamond
    }
lamp-weight-of-3 = a diamond of weight { $weight } { $steps ->
        [0] at its goal
        [one] one step from its goal
       *[other] { $steps } steps from its goal
    }
lamp-mark = { $mark ->
        [1] press this
       *[2] press this twice
    }

presses = Presses
minimum = Minimum
minimum-between = { $bound }–{ $best }
minimum-impossible = None
minimum-thinking = …
remaining = To go
best = Best
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit the board
goal-show = Show the goal

## The status line. It may show several of these sentences in a row.

task-off = Turn every lamp off.
task-on = { $colours ->
        [3] Turn every lamp amber.
       *[2] Turn every lamp on.
    }
task-picture = { $colours ->
        [3] Make the picture: give each lamp the colour of its corner dot, if it has one.
       *[2] Make the picture: light just the lamps with a dot in the corner.
    }
rule-plus = A press flips a lamp and the ones next to it.
rule-knight = A press flips a lamp and those a knight’s move away.
rule-diagonal = A press flips a lamp and the ones at its corners.
rule-king = A press flips a lamp and all those around it.
rule-drawn = A press flips the lamps of your stencil.
rule-others = A press flips a lamp’s neighbours, but not the lamp itself.
rule-links = { $itself ->
        [false] A press flips the lamps linked to it, but not its own.
       *[true] A press flips a lamp and the ones linked to it.
    }
rule-arrows = { $itself ->
        [false] A press flips the lamps that it leads to, but not its own.
       *[true] A press flips a lamp and the ones it leads to. Arrows go one way.
    }
rule-three = Each flip is one step: off, amber, striped, off.

status-hint = Press the lamp with the ring. It is part of a shortest solution.
status-hint-unproved = Press the lamp with the ring. It is part of the best solution found, which is not proved shortest.
status-rings = { $colours ->
        [3] Press the lamps with rings, in any order; twice where there is a 2.
       *[2] Press the lamps with rings, in any order.
    }
status-only = This is the only solution.
status-shortest = None of the { $solutions } solutions is shorter.
status-longer = This works, but there is a shorter solution.
status-searching = This is the best found so far, and is not proved shortest. The search goes on.
status-unproved = This is the best found, and is not proved shortest.
status-thinking = Looking for a solution…
status-stopped = The search was stopped before it knew whether this board can be solved.
status-dealing = Looking for a puzzle of that difficulty…
status-goal = This is the goal. Tap a lamp to return to the game.
status-quiet = { $colours ->
        [3] Pressing every framed lamp, twice if its frame is double, changes nothing.
       *[2] Pressing every framed lamp changes nothing.
    } So adding this quiet pattern to a solution gives another solution.
status-perfect = Perfect! Solved in { $presses ->
        [one] one press
       *[other] { $presses } presses
    }, the fewest possible.
status-won = Solved in { $presses } presses! Restart and try to do it in { $minimum }.
status-won-unproved = Solved in { $presses ->
        [one] one press
       *[other] { $presses } presses
    }! The minimum for this board has not been proved.
status-nothing-to-do = { $goal ->
        [on] Every lamp is on, which is the goal.
        [picture] The lamps already show the picture.
       *[off] Every lamp is off, which is the goal.
    } Ask for a new puzzle, or edit the board.
status-empty-graph = This graph has no lamps. Edit it to place some.
status-no-lamps = Choose Place, then tap the board to place a lamp.
status-impossible-2 = No solution. Every press flips an even number of the lamps with diamonds, but an odd number of them must change: { $total ->
        [one] the solid one
       *[other] the { $total } solid ones
    }.
status-impossible-3 = No solution. The weights in the diamonds that any press flips add up to a multiple of 3. But weight × steps still needed, over the solid diamonds, adds up to { $total }, which is not a multiple of 3.
sum-hint = Point at a lamp to check what its press adds.
sum-2 = { $total ->
        [0] This press flips no diamond.
       *[other] This press flips { $total } diamonds, an even number.
    }
sum-3 = { $count ->
        [0] This press flips no diamond, so it adds 0.
       *[other] This press adds { $terms } = { $total }, a multiple of 3.
    }

## Editing

tool = Tool
tool-lamps = Lamps
tool-goal = Goal
tool-holes = Holes
tool-place = Place
tool-two-way = Two-way
tool-one-way = One-way
tool-remove = Remove
tool-lamps-does = { $colours ->
        [3] Editing: a tap steps one lamp alone to its next colour.
       *[2] Editing: a tap flips one lamp alone.
    }
tool-goal-does = Draw the picture that is to be the goal.
tool-holes-does = A tap takes a lamp and its button out, or puts them back.
tool-place-does = Tap an empty spot to place a lamp, or drag a lamp to move it.
tool-two-way-does = Tap two lamps to link them both ways, or to unlink them.
tool-one-way-does = Tap a lamp, then one that it should flip. Do it again to unlink them.
tool-remove-does = Tap a lamp to remove it, with its links.
tool-link-end = Now tap the lamp at the other end.
verdict-solved = This board is already at the goal.
verdict-solvable = This board can be solved.
verdict-impossible = This board has no solution.
verdict-thinking = It is not yet known whether this board can be solved.

## Controls

new = New
hint = Hint
solve = Solve
play = Play
pause = Pause
edit = Edit
done = Done
clear = Clear
fill = Fill
add-lamp = Add lamp
stop = Stop
resume = Search on

progress = Progress of the search
bounds = Best found: { $best }. Lower bound: { $bound }.
solution-page = Solution { $number } of { $count }: { $marked ->
        [one] one press
       *[other] { $marked } presses
    }
solution-own = This solution: { $marked ->
        [one] one press
       *[other] { $marked } presses
    }
solution-previous = Previous solution
solution-next = Next solution

quiet = Quiet patterns
quiet-about = A quiet pattern is a set of presses that changes nothing. With Solve on, add one to the solution to get another.
quiet-none = This board has none: every set of presses changes something, so each puzzle has exactly one solution.
quiet-show = Lay them over the board
quiet-hide = Hide the quiet pattern
quiet-page = Quiet pattern { $number } of { $count }
quiet-page-of-many = Quiet pattern { $number } of billions or more
quiet-previous = Previous quiet pattern
quiet-next = Next quiet pattern
quiet-add = Add

## More

puzzle = Puzzle
level = Difficulty, by the fewest presses needed
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-random = Any
level-exact = Exact
exact-minimum = Presses needed
deal = Deal
bad-minimum = The presses needed must be a whole number from 1 to { $max }.
deal-missed = No puzzle with a minimum of { $wanted } was found on this board. This one’s is { $found }.
deal-unproved = A minimum of { $wanted } could not be proved on this board. The bounds are shown instead.
goal = Goal
goal-off = All off
goal-on = All on
goal-picture = Picture
bests = Your bests on this board, without help
bests-presses = Your fewest presses
bests-none = Solve a puzzle without help to set a personal best.
new-best = A personal best: { $presses ->
        [one] one press
       *[other] { $presses } presses
    }, where the minimum is { $minimum }.

board = Board
size = Size
width = Width
height = Height
resize = Resize
bad-side = The width and the height must be whole numbers from 1 to { $max }.
size-deals = A new size starts a new puzzle. Undo brings this one back.
size-keeps = While you edit, a new size keeps your lamps.

text-open = Type, paste or copy a board
text-title = The board as text
text-rows = Rows
text-hint = One row a line, or with slashes between. Write 1, # or x for a lit lamp; 0, a dot or o for a dark one; 2 for the third colour; and _ for a hole.
text-load = Use this board
text-copy = Copy
text-copied = Copied
text-copy-failed = This browser did not allow copying. Select the text and copy it yourself.

rules = Rules
neighbourhood = Neighbours
neighbourhood-plus = Plus
neighbourhood-knight = Knight
neighbourhood-diagonal = Diagonal
neighbourhood-king = King
neighbourhood-drawn = Draw
stencil = Stencil
stencil-centre = The pressed lamp
stencil-offset = { $dx } across, { $dy } down
stencil-hint = The circle is the pressed lamp. Mark the lamps that it flips.
itself = A press flips its own lamp
wrap = Join opposite edges (torus)
colours = Colours
colours-2 = Two
colours-3 = Three

presets = Games and graphs
preset-classic = Classic 5×5
preset-twenty-three = 23 lamps
preset-graph = A small graph
preset-empty-graph = Draw a graph
preset-directed-ring = One-way ring
preset-no-self = 5×5, own lamp skipped

toy = The toy
toy-about = Light all 25 lamps, from dark or from one of 32 starts. These are made the way the toy made its own, but are not the original ones. New goes to the next.
toy-plain = Plain mode
toy-knight = Knight mode
toy-start = Start
toy-start-number = { $start ->
        [0] All dark
       *[other] Start { $start }
    }

keys-move = Arrows
keys-move-does = Move between lamps; on a grid, ten at a time with Shift
keys-press = Space, Enter
keys-press-does = Press the lamp, or use the edit tool on it
keys-new = N
keys-new-does = New puzzle
keys-hint = H
keys-hint-does = Hint
keys-solve = S
keys-solve-does = Show or hide the solution
keys-quiet = Q
keys-quiet-does = Show or hide the quiet patterns
keys-goal = G
keys-goal-does = Show or hide the goal picture
keys-restart = R
keys-restart-does = Restart
keys-edit = E
keys-edit-does = Start or stop editing
keys-zoom = + −
keys-zoom-does = Zoom in and out
keys-fit = F
keys-fit-does = Fit the board
keys-paste = Ctrl+V
keys-paste-does = Paste a board
keys-add = A
keys-add-does = While editing, add a lamp
keys-nudge = Shift+Arrows
keys-nudge-does = While editing, move the lamp
keys-join = Enter, Enter
keys-join-does = With a link tool, link one lamp to another
keys-remove = Delete
keys-remove-does = While editing, remove the lamp

## Refusals

error-lights-empty = There is no board in that text. Write rows of 0 (off) and 1 (on).
error-lights-unknown-lamp = Row { $row } has “{ $found }”, which is not a lamp. Write 1, # or x for on; 0, a dot or o for off; and _ for a hole.
error-lights-ragged-row = Row { $row } has { $found ->
        [one] one lamp
       *[other] { $found } lamps
    }, but row 1 has { $expected }.
error-lights-empty-cell = Row { $row } has an empty cell. Write 0 for a lamp that is off.
error-lights-bad-size = That board is { $width }×{ $height }, but each side must be from 1 to { $max }.
error-lights-mixed-marks = That board has dots, o and another mark together, so o could be on or off. Use one mark for on and one for off.
error-lights-third-colour = Row { $row } has a 2, but this board has only two colours.
error-lights-empty-stencil = A press must flip at least one lamp.
error-lights-wide-stencil = A stencil can reach at most { $max } lamps in each direction.
error-lights-too-many-lamps = A graph can have at most { $max } lamps.
error-lights-no-such-lamp = There is no lamp there.
error-lights-wrong-shape = That cannot be done on this kind of board. Grids and graphs have different tools.
