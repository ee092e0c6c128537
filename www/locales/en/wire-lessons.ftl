lesson-coffin = Why the string is stuck
lesson-coffin-about = From a puzzle that was sold as solvable to a proof with a paper triangle.
lesson-coffin-history = Inta Bertuccioni proved the puzzle impossible in 2003 (“A topological puzzle”, American Mathematical Monthly). Vígh Viktor’s talk at the University of Szeged in 2013 ended by asking for an elementary reason.
lesson-coffin-story = Stewart Coffin sketched this puzzle: a stiff wire whose two end rings grip the wire itself. A book printed it with a solution, and makers sold it. Drag the string and try to take it off. Failing proves nothing, so how could we ever be sure?
lesson-coffin-words = Start with separate rings. Through ring a from the front is the letter a, and from behind is a⁻¹. This string is “a b”. Add letters with the buttons until it can all cancel, then press Tighten.
lesson-coffin-words-after = In and straight back out is no threading at all. On separate rings, that is the only way to shorten a word. The string is a loop, so its last letter is next to its first.
lesson-coffin-two = In a b a⁻¹ b⁻¹ no letter is next to its inverse, so the string holds. What happens if ring b is removed?
lesson-coffin-two-after = Without b the word is a a⁻¹, which cancels. Put b back and remove a: it falls again. Each letter is there once each way, yet on both rings it holds, so counting letters is not enough.
lesson-coffin-relation = On Coffin’s wire, threadings are words in d, h and b, and the string is d. The wire’s shape allows one more move, the relation: d = { $relation }. Rewrite d, and see if you can get nearer to the empty word.
lesson-coffin-relation-after = If the string could come off, some chain of these moves would empty d. Words can grow without end, so we can never try every chain. We need something that no move changes.
lesson-coffin-triangle = Let d turn a paper triangle by a third, and let h and b flip it. Then the ten letters { $relation } move it too. What do they do, all together?
lesson-coffin-triangle-after = They turn it just as d does, so rewriting never changes what a word does to the triangle. Nor does x x⁻¹, a move and its undoing. Moving the first letter to the end may reverse the turn, but it stays a turn.
lesson-coffin-proof = So every word that d can become turns the triangle, and the empty word does not: the string is stuck. Here the program finds such moves from the wire’s own drawing. Tap a crossing to check it. The test works one way only: an empty word does not prove that a string comes off, and finding no moves proves nothing.
choice-holds = It holds
choice-falls = It falls
choice-stay = Nothing
choice-turn = A turn
choice-flip = A flip
