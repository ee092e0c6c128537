library = Mintatár
library-seek = Keresés a mintatárban
library-about = Válassz egy mintát, és nyisd meg Conway szabályával, vagy pecsételd a rajzodba.
library-search = Név, felfedező vagy „p3”
library-family = Család
library-all = Minden család
library-count = { $count ->
    [0] Nincs ilyen minta. Próbáld kevesebb betűvel vagy másik családban.
   *[other] { $count } minta
}
library-more = Továbbiak
library-open = { $name } megnyitása
library-stamp = { $name } pecsételése
library-credit = A sejtek, a nevek, a felfedezők és az évszámok forrása a Life Lexicon, © Stephen Silver, frissítette Dave Greene és David Bell. A periódust, a sebességet és az élettartamot a Lampglider számítja ki. A Lexicon licence:
library-licence = CC BY-SA 3.0

family-growth = Növekvő minták

library-facts-still-life = Csendélet
library-facts-oscillator = Oszcillátor, periódusa { $number }
library-facts-spaceship = Űrhajó, periódusa { $number }, { $speed }
library-facts-gun = Ágyú, periódusa { $number }
library-facts-methuselah = Matuzsálem, élettartama { $number }
library-facts-growth = Nem láttuk ismétlődni vagy megállapodni
library-orthogonal = { $speed } egyenesen
library-diagonal = { $speed } átlósan
library-oblique = { $speed } ferdén
