## Order

lesson-order = Order does not matter
lesson-order-about = Why a solution is only a set of buttons.
lesson-order-twice = Press any lamp. Then press the same one again.
lesson-order-twice-after = The second press toggles the same lamps back. So no button is ever worth pressing twice.
lesson-order-shuffle = A few presses made this from a dark board. We will make the same presses again, in another order. How many lamps will be lit then?
lesson-order-shuffle-after = A lamp knows only how often it was toggled, not when. Each was toggled an even number of times, so each is dark.
lesson-order-set = So a solution is a set: each button is in it or not. Here is a set of { $fewest }. Press the marked lamps in any order that you like.
lesson-order-set-after = Every lamp has an odd number of those buttons on it or beside it. That is all that a solution needs.
lesson-order-history = László Mérő, one of the designers of the toy, wrote about this game in April 1986 in KöMaL, Hungary’s mathematics journal for schools. These lessons follow his article.

## Chasing

lesson-chasing = Chasing the lights
lesson-chasing-about = The first row decides all the others.
lesson-chasing-forced = The top row has had its presses. Now a dark lamp in it can be lit only from below. Press the outlined lamps, row after row, until all but the last row is lit.
lesson-chasing-forced-after = You never had a choice. The last row has nothing below it, so its fate was settled by the first.
lesson-chasing-table = So there are only { $rows } things to try. Each tile shows a first row of presses over the last row that it leaves. Watch a few, and find one that lights everything.
lesson-chasing-table-after = { $winners } of the { $rows } first rows work, with { $presses } presses each. They are one pattern, turned round.
lesson-chasing-history = Chasing leaves one unknown for each column, in place of one for each lamp. It is also how this program begins on a large board.
study-first-row = First row { $first } leaves last row { $last }

## Quiet patterns

lesson-quiet = Quiet patterns
lesson-quiet-about = Presses that change nothing, and what they are good for.
lesson-quiet-nothing = The board is dark. We will press every framed lamp once. How many lamps will be lit at the end?
lesson-quiet-nothing-after = { $presses } presses, and nothing has changed: every lamp was toggled an even number of times. Such a set is a quiet pattern.
lesson-quiet-add = Add a quiet pattern to a solution, so that presses in both cancel, and you have another solution. This board has { $quiet } quiet patterns, so every position that can be solved has { $solutions } solutions. Try Add, under the board.
lesson-quiet-others = Other boards have many quiet patterns, or none. There, adding one may make a solution longer or shorter.
lesson-quiet-history = Two solutions of one position always differ by a quiet pattern. So the shortest is found by searching the quiet patterns, and nothing else.
study-quiet-none = This board has no quiet pattern. Every position has exactly one solution.
study-own-board = My own board

## The key

lesson-key = The key
lesson-key-about = Tell at a glance whether a position can be reached.
lesson-key-smaller = Take away the last two lamps, with their buttons. In this 23-lamp game, any lamp can be lit alone. Press the marked lamps to light only the first.
lesson-key-smaller-after = Each lamp has a recipe like this. Add recipes together, and you can make any position of the 23.
lesson-key-spill = Lamps 24 and 25 are back. We will make the same presses, which light lamp 1. Which of those two will light with it?
lesson-key-spill-after = Every recipe does something of its own to the last two lamps. The key keeps a note of it.
choice-neither = Neither
choice-last = Only 25
choice-last-but-one = Only 24
choice-both = Both
lesson-key-derive = Play each lamp’s recipe. Write 1 on the lamp if 25 lights too, 2 if 24 does, 3 if both do, and 0 if neither.
lesson-key-parity = Count the lit lamps that bear a 1, a 2 and a 3. Make half a dozen presses, and try to get one count odd while another is even.
lesson-key-parity-after = It cannot be done: a press changes the parity of all three counts, or of none. And when they agree, the recipes of the lit lamps leave 24 and 25 right as well.
lesson-key-alone = A lone 1, 2 or 3 would make one count odd and the others even. So only the { $count } lamps that bear a 0 can be lit alone. Choose one by its number, and light it.
lesson-key-alone-after = One lamp, after { $presses } presses.
lesson-key-corner = A corner bears a 1, so no presses light it alone. Nor can any put out this one, which we lit by hand. Press what you like: the counts never agree.
lesson-key-history = The key is a figure in Mérő’s article. Its 1s and 3s together make a quiet pattern, and so do its 2s and 3s.
study-key-digit = { $digit ->
    [1] The outlined presses light lamp { $lamp }, and 25 with it. Write 1.
    [2] The outlined presses light lamp { $lamp }, and 24 with it. Write 2.
    [3] The outlined presses light lamp { $lamp }, with both 24 and 25. Write 3.
   *[0] The outlined presses light lamp { $lamp }, and nothing else. Write 0.
}
study-key-whole = Lamp 24 stands for itself, so it gets 2, and lamp 25 gets 1. That is the whole key.
study-key-lit = Lit { $digit }s
study-odd = odd
study-even = even
study-key-agree = The 1s, 2s and 3s agree: this position can be reached.
study-key-disagree = The 1s, 2s and 3s disagree: this position cannot be reached.
study-lamp = Lamp { $lamp }

## Elimination

lesson-elimination = Solving by equations
lesson-elimination-about = Gaussian elimination, where 1 + 1 = 0.
lesson-elimination-solve = Each lamp gives an equation, in which 1 + 1 = 0. Step through to the end, and then make the presses that it finds.
lesson-elimination-solve-after = Adding one equation to another loses nothing, so the last table has the same solution as the first.
lesson-elimination-stuck = On this board the equations cannot all hold. Step through to see how that shows.
lesson-elimination-free = Here some buttons are left free: each choice for them gives a solution. Step to the end, and light the board.
lesson-elimination-free-after = The number of free buttons is the board’s nullity. Each one doubles the number of solutions.
lesson-elimination-history = The method is named after Gauss, but it is already in the Nine Chapters, a Chinese book about two thousand years old.
study-equations = The equations: a row for each, and a column for each button
study-echelon-start = A row for each lamp. It has a 1 under each button that toggles the lamp, and a 1 at the end if the lamp must change.
study-echelon-swap = Row { $row } lacked button { $button }, so it changes places with row { $others }.
study-echelon-clear = { $count ->
    [0] Button { $button } is already in row { $row } alone.
    [one] Add row { $row } to row { $others }. Now button { $button } is in row { $row } alone.
   *[other] Add row { $row } to rows { $others }. Now button { $button } is in row { $row } alone.
}
study-echelon-free = No row is left to decide button { $button }. It is free, and we leave it unpressed.
study-echelon-solved = { $ringed ->
    [0] Every row ends in 0: nothing is left to press.
    [one] The row that ends in 1 begins at the button to press, which is outlined.
   *[other] Each row that ends in 1 begins at a button to press. Those { $ringed } are outlined.
} { $solutions ->
    [one] There is no other solution.
   *[other] There are { $solutions } solutions in all.
}
study-echelon-contradiction = Row { $row } says 0 = 1, so there is no solution. It is the sum of the outlined lamps’ equations: every press toggles an even number of them, but an odd number must change.

## The theorem

lesson-theorem = All lamps can be lit
lesson-theorem-about = A theorem for any network, with a proof that runs.
lesson-theorem-try = Lamps need no grid. Here a press toggles its own lamp and those joined to it. Light them all.
lesson-theorem-try-after = That was no luck. If each button toggles its own lamp, and every link works both ways, all the lamps can always be lit.
lesson-theorem-even = The proof is by induction: suppose that any network with one lamp fewer can be lit. Step through it, first with an even number of lamps.
lesson-theorem-odd = With an odd number of lamps, the ending needs one more idea.
lesson-theorem-own = Now run the proof on a network of your own. Change this one as you like, and the proof starts again.
lesson-theorem-one-way = Both conditions are needed. These links work one way only. Every press toggles two lamps, so the number that are lit stays even, and never reaches three.
lesson-theorem-no-self = And here a press skips its own lamp. Every press toggles an even number of the marked lamps, but there is an odd number of them to light.
lesson-theorem-history = This is the proof in Mérő’s article. It solves no equation: each smaller case is the same proof again.
study-edit-graph = Change the network
study-induction-start = { $lamps ->
    [0] No lamps are left, so there is nothing to light. The induction starts here.
    [one] There is one lamp to light. Leave it out, and see what is left.
   *[other] There are { $lamps } lamps to light. Leave out each in turn, and light the rest.
}
study-induction-without = { $presses ->
    [0] Without lamp { $lamp }, nothing is left to light. It stays dark.
   *[other] Without lamp { $lamp }, the outlined presses light the rest. But lamp { $lamp } stays dark.
}
study-induction-lucky = Without lamp { $lamp }, the outlined presses light the rest. They happen to light lamp { $lamp } too, so we can stop.
study-induction-even = { $lamps ->
    [0] With no lamps, there is nothing to add.
   *[other] Each of the { $lamps } solutions missed just its own lamp. Add them all: every lamp is toggled by all but one of them, which is an odd number.
}
study-induction-odd = Each solution missed just its own lamp. Links have two ends, so with an odd number of lamps some button toggles an odd number: button { $lamp } toggles { $toggled }. Add the solutions that leave out those lamps.
study-induction-add = Add the solution without lamp { $lamp }. That toggles every lamp but this one.
study-induction-press = Only the lamps of button { $lamp } were still dark. Press it.
study-induction-done = { $absent ->
    [0] Every lamp is lit.
   *[other] Every lamp of this smaller case is lit.
}
study-induction-enter = How was that found?
study-induction-return = Put lamp { $lamp } back

## Exercises

lesson-exercises = The exercises
lesson-exercises-about = The hardest positions, and patterns that light themselves.
lesson-exercises-histogram = How many presses can a 5×5 position need? We solve every one that can be solved. Choose a bar to try one of its positions.
lesson-exercises-hardest = No 5×5 position is harder than this one. Can you put out every lamp?
lesson-exercises-hardest-after = You took { $presses } presses, and the fewest possible is { $minimum }.
lesson-exercises-itself = Some sets of presses light exactly the lamps that were pressed. How does their number grow with the board?
lesson-exercises-complement = Others light exactly the lamps that were not pressed. Which boards have them?
lesson-exercises-history = The article leaves these to its readers: on an n×n board, 2ⁿ patterns light themselves. As many light their complement if n is even, and none if it is odd. Chasing is a good way in.
study-histogram-counting = Solved { $seen } of { $boards }…
study-histogram-done = Of all { $boards } positions, { $count } need { $presses } presses, and none needs more.
study-histogram-bar = { $presses ->
    [one] One press
   *[other] { $presses } presses
}: { $count ->
    [one] one position
   *[other] { $count } positions
}
study-selves = On { $side }×{ $side }, { $count } patterns light themselves, if we count the empty one.
study-complements = { $count ->
    [0] On { $side }×{ $side }, no pattern lights its complement.
   *[other] On { $side }×{ $side }, { $count } patterns light their complement.
}

## Open problems

lesson-open = Two open problems
lesson-open-about = Which squares can always be solved, and how hard they get.
lesson-open-nullity = On which squares can every position be solved? On those of nullity 0, which have no quiet pattern. Choose any square from the chart.
lesson-open-worst = How many presses does a square’s hardest position need? At nullity 0, one for every button. Choose a board to try our hardest. The published values are William Boyles’s, and are not proved here.
lesson-open-picture = By the theorem, every square can be lit. On a large one, the presses that do it make a picture.
lesson-open-history = Mérő’s article left both questions open. Klaus Sutner later turned the first into a question about the common factors of two polynomials, which is how this chart is computed.
study-nullity-chart = The nullity of each square up to side { $span }. The greatest is { $top }.
study-nullity = { $nullity ->
    [0] { $side }×{ $side } has nullity 0: every position can be solved.
   *[other] { $side }×{ $side } has nullity { $nullity }: one position in 2{ $exponent } can be solved.
}
study-nullity-zeros = { $zeros } of the first { $found } squares have nullity 0.
study-span = Chart sides up to
study-open = Open this square
study-open-picture = Open the picture
study-worst-board = Board
study-worst-here = Proved here
study-worst-published = Published
study-worst-unique = Exactly { $presses }
study-worst-exhaustive = Exactly { $presses }: all tried
study-worst-lower-bound = At least { $presses }
study-worst-missing = Not known here
study-picture-title = Lighting { $side }×{ $side }
study-picture = The presses, as bright dots. Zoom with plus and minus, and move with the arrow keys.
study-picture-about = { $presses ->
    [one] The bright dot is the press.
   *[other] Each of the { $presses } bright dots is a press.
} { $nullity ->
    [0] This is the only solution.
   *[other] This is one of 2{ $exponent } solutions, and perhaps not the shortest.
}
study-picture-save = Save PNG
study-zoom-in = Zoom in
study-zoom-out = Zoom out
study-zoom-whole = Show the whole picture

## Shared by the figures

study-back = Step back
study-forward = Step forward
study-play = Play the steps
study-pause = Pause the steps
study-end = Go to the end
study-frame = { $at } of { $count }
study-pattern = Pattern { $at } of { $count }
study-pattern-previous = Previous pattern
study-pattern-next = Next pattern
study-bad-side = The side must be a whole number from 1 to { $max }.
study-working = Working it out…
study-side = Board
study-side-up-to = Side, up to { $max }
study-square = { $side }×{ $side }
study-unfit-empty = There are no lamps yet. Place a few.
study-unfit-too-large = This can be shown for up to { $max } lamps, and the board has more.
study-unfit-three-colours = This needs lamps of two colours, and the board has three.
study-unfit-one-way = The proof needs every link to work both ways, and one here does not.
study-unfit-skips-itself = The proof needs every button to toggle its own lamp, and here one does not.
study-unfit-not-classic = This is for the plain 5×5 board. Start the step again to bring it back.
