words-bench = What the string hangs on
words-bench-rings = Separate rings
words-bench-coffin = Coffin’s wire
words-word = The word
words-tighten = Tighten
words-clear = Clear
words-rotate = Rotate
words-rotate-about = Move the first letter to the end
words-cancel = Cancel { $first } { $second }
words-cancel-ends = Cancel the last letter, { $first }, with the first, { $second }

## Separate rings

words-rings = Rings
words-ring = Ring { $name }
words-from-front = Thread ring { $name } from the front
words-from-behind = Thread ring { $name } from behind
words-remove = Remove ring { $name }
words-put-back = Put ring { $name } back
words-type = Or type a word of up to { $max } letters
words-thread = Thread
words-holds-on-two = Holds on two
words-rings-help = A pass from the front is “a”, and one from behind is “a⁻¹”, which you can type as a^-1, a' or A. Powers such as a^3 work too.
words-drawing =
    { $rings ->
        [one] A string threaded on one ring as { $word }
       *[other] A string threaded on { $rings } rings as { $word }
    }
words-drawing-empty = A loop of string lying on the floor
words-status-empty = The word is empty, and this loop lies loose. Tap a ring to thread it.
words-status-holds = Nothing cancels, so the string holds. Tap a ring to thread it again, or remove one.
words-status-slack = A letter is next to its inverse. Tap the × to cancel them, or Tighten.
words-status-cancelling = In and straight back out: the two passes cancel.
words-status-removing = Ring { $name } goes, and its letters go with it.
words-status-holds-without = Without ring { $name }, the string still holds.
words-status-falls-without = Without ring { $name }, no letter is left, and the string falls.

## Coffin’s wire

words-relation = The relation: d = { $word }
words-letter = Letter { $place }: { $letter }
words-rewrite = Rewrite from the chosen letter
words-replace = Replace { $from } by { $to }
words-insert = Insert after it
words-coffin-help = Each rewrite is the relation, rearranged. The word may grow to { $max } letters.
words-status-coffin =
    { $count ->
        [one] One letter. Can you empty the word? Choose a letter, then rewrite or insert.
       *[other] { $count } letters, and they still move the triangle. The empty word would not.
    }

## Refusals

error-word-unknown-letter = There is no ring “{ $found }”. The rings are a, b, c and d.
error-word-stray-sign = “{ $found }” has no meaning at that place. Write a word like a b^-1 a^2, without brackets.
error-word-bad-power = The power of { $letter } must be a whole number, as in { $letter }^2 or { $letter }^-1.
error-word-too-long = A word can have at most { $max } letters here, with its powers written out.
error-word-no-such-move = That move does not apply to this word.
