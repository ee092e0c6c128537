settled = Settled at generation { $since }: { $objects }
settled-all = { $objects }.
settled-some = { $objects }…
settled-still = The board is still.
settled-cycle = The board repeats every { $period } generations.
settled-other-cells = { $count ->
    [one] 1 cell in no object
   *[other] { $count } cells in no object
}

## Counted objects, by their names in the library.

counted = { $count } × { $name }
counted-block = { $count ->
    [one] 1 block
   *[other] { $count } blocks
}
counted-blinker = { $count ->
    [one] 1 blinker
   *[other] { $count } blinkers
}
counted-beehive = { $count ->
    [one] 1 beehive
   *[other] { $count } beehives
}
counted-glider = { $count ->
    [one] 1 glider
   *[other] { $count } gliders
}
counted-loaf = { $count ->
    [one] 1 loaf
   *[other] { $count } loaves
}
counted-boat = { $count ->
    [one] 1 boat
   *[other] { $count } boats
}
counted-ship = { $count ->
    [one] 1 ship
   *[other] { $count } ships
}
counted-tub = { $count ->
    [one] 1 tub
   *[other] { $count } tubs
}
counted-pond = { $count ->
    [one] 1 pond
   *[other] { $count } ponds
}
counted-long-boat = { $count ->
    [one] 1 long boat
   *[other] { $count } long boats
}
counted-toad = { $count ->
    [one] 1 toad
   *[other] { $count } toads
}
counted-beacon = { $count ->
    [one] 1 beacon
   *[other] { $count } beacons
}
counted-barge = { $count ->
    [one] 1 barge
   *[other] { $count } barges
}
counted-mango = { $count ->
    [one] 1 mango
   *[other] { $count } mangoes
}
counted-pulsar = { $count ->
    [one] 1 pulsar
   *[other] { $count } pulsars
}
counted-pentadecathlon = { $count ->
    [one] 1 pentadecathlon
   *[other] { $count } pentadecathlons
}
counted-lightweight-spaceship = { $count ->
    [one] 1 lightweight spaceship
   *[other] { $count } lightweight spaceships
}
counted-middleweight-spaceship = { $count ->
    [one] 1 middleweight spaceship
   *[other] { $count } middleweight spaceships
}
counted-heavyweight-spaceship = { $count ->
    [one] 1 heavyweight spaceship
   *[other] { $count } heavyweight spaceships
}
