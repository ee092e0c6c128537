library = Library
library-seek = Search the library
library-about = Choose a pattern to open it under Conway’s rule, or stamp it into your drawing.
library-search = Name, finder or “p3”
library-family = Family
library-all = All families
library-count = { $count ->
    [0] No pattern matches. Try fewer letters, or another family.
    [one] One pattern
   *[other] { $count } patterns
}
library-more = Show more
library-open = Open { $name }
library-stamp = Stamp { $name }
library-credit = Cells, names, finders and years are from the Life Lexicon, © Stephen Silver, updated by Dave Greene and David Bell. Periods, speeds and lifespans are computed by Lampglider. The Lexicon’s licence:
library-licence = CC BY-SA 3.0

family-growth = Growing patterns

library-facts-still-life = Still life
library-facts-oscillator = Oscillator, period { $number }
library-facts-spaceship = Spaceship, period { $number }, { $speed }
library-facts-gun = Gun, period { $number }
library-facts-methuselah = Methuselah, lifespan { $number }
library-facts-growth = Not seen to repeat or settle
library-orthogonal = { $speed } orthogonally
library-diagonal = { $speed } diagonally
library-oblique = { $speed } obliquely
