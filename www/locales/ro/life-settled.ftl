settled = S-a stabilizat la generația { $since }: { $objects }
settled-all = { $objects }.
settled-some = { $objects }…
settled-still = Tabla nu se mai schimbă.
settled-cycle = Tabla se repetă la fiecare { $period ->
    [one] generație
    [few] { $period } generații
   *[other] { $period } de generații
}.
settled-other-cells = { $count ->
    [one] 1 celulă
    [few] { $count } celule
   *[other] { $count } de celule
} în afara obiectelor

## Counted objects, by their names in the library.

counted = { $count } × { $name }
counted-block = { $count ->
    [one] 1 bloc
    [few] { $count } blocuri
   *[other] { $count } de blocuri
}
counted-blinker = { $count ->
    [one] 1 clipitor
    [few] { $count } clipitoare
   *[other] { $count } de clipitoare
}
counted-beehive = { $count ->
    [one] 1 stup
    [few] { $count } stupi
   *[other] { $count } de stupi
}
counted-glider = { $count ->
    [one] 1 planor
    [few] { $count } planoare
   *[other] { $count } de planoare
}
counted-loaf = { $count ->
    [one] 1 pâine
    [few] { $count } pâini
   *[other] { $count } de pâini
}
counted-boat = { $count ->
    [one] 1 barcă
    [few] { $count } bărci
   *[other] { $count } de bărci
}
counted-ship = { $count ->
    [one] 1 corabie
    [few] { $count } corăbii
   *[other] { $count } de corăbii
}
counted-tub = { $count ->
    [one] 1 cadă
    [few] { $count } căzi
   *[other] { $count } de căzi
}
counted-pond = { $count ->
    [one] 1 iaz
    [few] { $count } iazuri
   *[other] { $count } de iazuri
}
counted-long-boat = { $count ->
    [one] 1 barcă lungă
    [few] { $count } bărci lungi
   *[other] { $count } de bărci lungi
}
counted-toad = { $count ->
    [one] 1 broască
    [few] { $count } broaște
   *[other] { $count } de broaște
}
counted-beacon = { $count ->
    [one] 1 far
    [few] { $count } faruri
   *[other] { $count } de faruri
}
counted-barge = { $count ->
    [one] 1 barjă
    [few] { $count } barje
   *[other] { $count } de barje
}
counted-mango = { $count ->
    [one] 1 mango
    [few] { $count } fructe de mango
   *[other] { $count } de fructe de mango
}
counted-pulsar = { $count ->
    [one] 1 pulsar
    [few] { $count } pulsari
   *[other] { $count } de pulsari
}
counted-pentadecathlon = { $count ->
    [one] 1 pentadecatlon
    [few] { $count } pentadecatloane
   *[other] { $count } de pentadecatloane
}
counted-lightweight-spaceship = { $count ->
    [one] 1 navă spațială ușoară
    [few] { $count } nave spațiale ușoare
   *[other] { $count } de nave spațiale ușoare
}
counted-middleweight-spaceship = { $count ->
    [one] 1 navă spațială mijlocie
    [few] { $count } nave spațiale mijlocii
   *[other] { $count } de nave spațiale mijlocii
}
counted-heavyweight-spaceship = { $count ->
    [one] 1 navă spațială grea
    [few] { $count } nave spațiale grele
   *[other] { $count } de nave spațiale grele
}
