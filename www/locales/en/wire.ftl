mode-try = Try it
mode-words = Words
mode-proof = Proof

## The triangle

triangle-empty = the empty word
triangle-start = At the start.
triangle-returns = It ends where it began.
triangle-moved = It does not end where it began.
triangle-back = Previous letter
triangle-step = Next letter
triangle-replay = Act it out again
move-stay = Stay still.
move-clockwise = Turn a third clockwise.
move-anticlockwise = Turn a third anticlockwise.
move-flip = Flip about place { $corner }.
move-list = Send 1, 2, … to { $images }.
