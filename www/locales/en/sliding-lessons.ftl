lesson-parity = The prize that nobody won
lesson-parity-about = Why half of all positions can never be solved.
lesson-parity-inversions = An inversion is a pair of numbers with the larger one first, whether or not they are neighbours. How many has the row 2, 4, 3, 1, 5?
lesson-parity-inversions-after = 2, 4 and 3 all stand before 1, and 4 stands before 3. The lines take each number to its sorted place, and each inversion is one crossing.
lesson-parity-sideways = Read the board as one row, with the blank as 16. Call its number of inversions i, and the blank’s steps from the bottom right corner d. Now slide a tile sideways.
lesson-parity-sideways-after = The tile and the blank are neighbours in the row, so just one pair flips. Both i and d change by one.
lesson-parity-vertical = We will slide 12 down. In the row, it trades places with the blank across 13, 14 and 15. How many pairs will flip?
lesson-parity-vertical-after = Each of the three tiles between flips with 12 and with the blank, and those two flip with each other. That is odd again, and d changes by one again.
lesson-parity-invariant = So every move changes both i and d by an odd number. Try to make i + d odd. You have { $tries } moves.
lesson-parity-invariant-after = It cannot be done: odd plus odd is even, so an even i + d stays even, and an odd one stays odd. What no move can change is called an invariant.
lesson-parity-loyd = Sam Loyd offered a prize for solving this, with only 14 and 15 swapped. Slide as you like and watch i + d. When you give up, cheat: swap two tiles.
lesson-parity-loyd-after = His i + d is odd, and the solved board’s is 0, so his money was safe. Lifting two tiles out and swapping them changes i by an odd number and leaves d alone.
lesson-parity-cube = Rubik’s cube has three invariants. Its corners and its edges are permuted with the same parity, the corners’ twists add up to a multiple of 3, and the edges’ flips to a multiple of 2. Take a cube apart and rebuild it at random, and only one time in 2 × 3 × 2 = 12 can it be solved.
lesson-parity-history = The puzzle is credited to Noyes Palmer Chapman, a postmaster, in 1874. Johnson and Story published the parity result in 1879. Loyd claimed the puzzle as his own from 1891. This lesson follows a talk by Vígh Viktor at the University of Szeged.
