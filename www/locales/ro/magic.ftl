mode-durer = Dürer
mode-build = Creează
mode-gallery = Toate { $total }
hint = Indiciu
clear = Golește
filter = Filtre
square = Pătratul
cell = { $number ->
    [0] Rândul { $row }, coloana { $column }: goală
   *[other] Rândul { $row }, coloana { $column }: { $number }
}
slide = Glisează
slide-about = Deschide acest pătrat în puzzle-ul glisant, cu golul în locul lui { $blank }
reachable = Se obține prin glisare
unreachable = Nu se obține prin glisare
about = Gravura
about-text = În Melencolia I, Albrecht Dürer a așezat acest pătrat într-un zid, sub un clopot. Din { $fours ->
    [one] un grup
    [few] cele { $fours } grupuri
   *[other] cele { $fours } de grupuri
} de patru celule, { $sets } au suma magică, iar { $universal } dintre ele o au în orice pătrat magic de această mărime.

## Choosing four cells

anno = ANNO 1514
sum = Suma
durer-welcome = Dürer a gravat acest pătrat în 1514 și a pus anul în rândul de jos. Alege patru celule cu suma { $target }.
chosen-few = Mai alege { $count ->
    [one] o celulă
    [few] { $count } celule
   *[other] { $count } de celule
}.
chosen-misses = Acestea patru dau { $sum }, nu { $target }.
chosen-hits = Acestea patru dau { $target } aici, dar nu în orice pătrat magic.
chosen-universal = Aceste patru celule dau { $target } în orice pătrat magic 4×4.
family = Grupuri de patru celule
family-all = { $sets } dau { $target }
family-always = { $universal } mereu
set-browse = Arată
set-of = { $index } din { $count }
set-previous = Grupul anterior
set-next = Grupul următor

## Building

order = Mărime
order-size = { $order }×{ $order }
target = Țintă
completions = Completări
tray = Numere
tray-number = Numărul { $number }
tray-used = Numărul { $number }, pe tablă
sum-row = Suma rândului { $line }: { $sum }
sum-column = Suma coloanei { $line }: { $sum }
sum-falling = Suma diagonalei principale: { $sum }
sum-rising = Suma diagonalei secundare: { $sum }
build-open = Trage, atinge sau scrie numerele astfel încât fiecare rând, coloană și diagonală să dea { $target }.
build-uncounted = Fă ca fiecare rând, coloană și diagonală să dea { $target }. La această mărime sunt prea multe pătrate pentru numărare sau indicii.
build-stuck = Niciun pătrat magic nu are aceste numere în aceste celule. Mută unul sau cere un indiciu.
build-full = Încă nu toate liniile dau { $target }. Trage un număr peste altul ca să le schimbi între ele.
build-done = Magic! Fiecare rând, coloană și diagonală dă { $target }.
hint-placed = Numărul { $number } poate sta în celula marcată.
hint-removed = Numărul { $number } a fost scos de pe tablă. Cel mai apropiat pătrat magic nu îl are în celula marcată.
error-magic-number-out-of-range = În acest pătrat intră numerele de la 1 la { $max }.
error-magic-no-such-item = Celula, grupul, pătratul sau mărimea cerută nu există.

## All the squares

squares = Pătrate
square-of = Pătratul { $index } din { $count }
square-previous = Pătratul anterior
square-next = Pătratul următor
page-of = { $first }–{ $last } din { $count }
page-previous = Pagina anterioară
page-next = Pagina următoare
filter-distinct = Până la simetrie: fără rotații și oglindiri
filter-associative = Asociative: celulele opuse dau 17
filter-pandiagonal = Pandiagonale: diagonalele frânte dau 34
filter-dated = Cu 15 14 jos
gallery-empty = Niciun pătrat magic nu trece de toate aceste filtre.
is-associative = Acest pătrat este asociativ: celulele simetrice față de centru au aceeași sumă.
is-pandiagonal = Acest pătrat este pandiagonal: și diagonalele care continuă peste margini dau { $target }.
is-plain = Acest pătrat nu este nici asociativ, nici pandiagonal. Alege patru celule ca să le vezi suma.
searched = Dispozitivul tău a găsit { $total ->
    [one] singurul pătrat
    [few] toate cele { $total } pătrate
   *[other] toate cele { $total } de pătrate
} în { $milliseconds } ms.
search-again = Caută din nou

## Keys

keys-move = Săgeți
keys-move-does = Treci de la o celulă sau de la un număr la altul
keys-press = Enter
keys-press-does = Alege o celulă; ia un număr sau pune-l jos
keys-type = 0–9
keys-type-does = Scrie un număr în celulă
keys-remove = Delete
keys-remove-does = Golește celula
keys-hint = H
keys-hint-does = Indiciu
