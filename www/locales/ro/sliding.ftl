## The board

board-name = Piese, { $width } pe lățime și { $height } pe înălțime. Le muți cu săgețile.
tile = { $mark ->
    [next] Piesa { $tile }, rândul { $row }, coloana { $column }: mut-o
    [mends] Piesa { $tile }, rândul { $row }, coloana { $column }: schimb-o
    [home] Piesa { $tile }, rândul { $row }, coloana { $column }: la locul ei
   *[none] Piesa { $tile }, rândul { $row }, coloana { $column }
}
blank = Golul, rândul { $row }, coloana { $column }

moves = Mutări
time = Timp
remaining = Rămase
best = Record
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
duration-exact = { duration },{ $tenths }

## The status line

status-task = { $last ->
    [one] Mută piesa la locul ei.
   *[other] Pune piesele în ordine, de la 1 la { $last }. Atinge sau trage orice piesă aflată în linie cu golul.
}
status-sorted = Toate piesele sunt la locul lor. Amestecă-le ca să joci.
status-won = Rezolvat { $moves ->
    [one] dintr-o mutare
    [few] din { $moves } mutări
   *[other] din { $moves } de mutări
}, în { $time }.
status-unsolvable = Poziția nu se poate rezolva: i + d este impar și rămâne impar după orice mutare. Deschide „De ce” ca să vezi demonstrația.
status-edit = Atinge două piese ca să le schimbi între ele sau trage una peste alta. Poți alege și golul.
status-edit-second = Acum atinge piesa cu care s-o schimbi.
status-hint = Mută piesa { $tile }. Așa începe una dintre cele mai scurte soluții.
status-hint-unproved = Mută piesa { $tile }. Așa începe o soluție, dar nu s-a demonstrat că e cea mai scurtă.
status-optimal = Soluția este optimă: nu există una mai scurtă. Fiecare literă arată încotro se mută o piesă.
status-proving = Încă nu s-a demonstrat că soluția este cea mai scurtă. Căutarea continuă.
status-stopped = Căutarea este oprită. Nu s-a demonstrat că soluția este cea mai scurtă.
status-good = Este o soluție bună, dar nu s-a demonstrat că e cea mai scurtă. Fiecare literă arată încotro se mută o piesă.
verdict-solvable = Această poziție se poate rezolva.

## Controls

shuffle = Amestecă
hint = Indiciu
solve = Rezolvă
play = Redă
pause = Pauză
step = Fă mutarea următoare
edit = Editare
done = Gata
stop = Oprește
resume = Continuă
progress = Progresul demonstrației
bounds = Cea mai scurtă are între { $bound } și { $best ->
    [one] o mutare
    [few] { $best } mutări
   *[other] { $best } de mutări
}
solution = Soluție
solution-notation = U, D, L și R mută o piesă în sus, în jos, la stânga și la dreapta. Un număr repetă mutarea.
solution-copy = Copiază soluția
mend = Repară: schimbă { $a } cu { $b }

## Why

why = De ce
inversions = Inversiuni, i
distance = Distanța, d
sum-even = i + d este par
sum-odd = i + d este impar
crossings = Șirul { $row }, unit prin linii cu șirul ordonat. Se intersectează { $count ->
    [one] o pereche
    [few] { $count } perechi
   *[other] { $count } de perechi
} de linii.
flipped = Perechi inversate de ultima mutare
flipped-none = Mută o piesă ca să vezi ce perechi își schimbă ordinea.
flipped-count = { $count ->
    [one] O pereche inversată
    [few] { $count } perechi inversate
   *[other] { $count } de perechi inversate
}, un număr impar. Inversiuni apărute (+): { $made }. Dispărute (−): { $undone }.
pair-made = + ({ $smaller }, { $larger })
pair-undone = − ({ $smaller }, { $larger })
why-solvable = De ce se poate rezolva
why-unsolvable = De ce nu se poate rezolva
why-counting = Șirul de sus este tabla citită rând cu rând, cu { $blank } în locul golului. Două linii se intersectează când un număr mai mare stă înaintea unuia mai mic: aceasta este o inversiune. Numărul lor este i. Golul se află la d pași de colțul din dreapta jos.
why-invariant = Orice mutare inversează un număr impar de perechi și îl schimbă pe d cu unu. Deci i + d rămâne par sau rămâne impar. Pe tabla rezolvată este 0.
why-even = Aici este { $sum }, un număr par, iar orice poziție pară se poate rezolva.
why-odd = Aici este { $sum }, un număr impar, deci nu poate ajunge niciodată la 0. Dacă schimbi două piese între ele, devine par.

## More

board = Tablă
size = Mărime
width = Lățime
height = Înălțime
resize = Aplică
bad-side = Latura trebuie să fie un număr întreg de la { $min } la { $max }.
positions = Poziții
preset-sort = Tabla rezolvată
preset-loyd = 14-15 al lui Loyd
bests = Recordurile tale pe { $width }×{ $height }
bests-are = Cele mai puține mutări: { $moves }. Cel mai bun timp: { $time }.
bests-none = Rezolvă fără ajutor o tablă amestecată ca să stabilești un record personal.
new-best-moves = Record personal: { $moves ->
    [one] o mutare
    [few] { $moves } mutări
   *[other] { $moves } de mutări
}.
new-best-time = Cel mai bun timp al tău: { $time }.

text-open = Scrie sau lipește o poziție ori mutări
text-title = O poziție sau mutări
text-rows = Piese sau mutări
text-hint = Scrie rândurile unul sub altul sau despărțite prin bare oblice. Pentru gol, scrie 0, _ sau cel mai mare număr. Poți da și mutări, de exemplu URDL2: litera arată încotro se mută o piesă, iar un număr repetă mutarea.
text-load = Aplică
text-copy = Copiază
text-copied = Copiat
text-copy-failed = Browserul nu a permis copierea. Selectează textul și copiază-l tu.

keys-move = Săgeți
keys-move-does = Mută o piesă în acea direcție; la editare, treci de la o piesă la alta
keys-choose = Spațiu, Enter
keys-choose-does = La editare, alege o piesă de schimbat
keys-new = N
keys-new-does = Amestecă
keys-hint = H
keys-hint-does = Indiciu
keys-solve = S
keys-solve-does = Arată sau ascunde soluția
keys-why = W
keys-why-does = Arată sau ascunde „De ce”
keys-restart = R
keys-restart-does = Reia
keys-edit = E
keys-edit-does = Începe sau încheie editarea
keys-paste = Ctrl+V
keys-paste-does = Lipește o poziție sau mutări

## Refusals. Tile 0 is the blank.

missing-tile = { $missing ->
    [0] Lipsește golul.
   *[other] Lipsește piesa { $missing }.
}
error-sliding-empty = În acest text nu există nicio poziție și nicio mutare.
error-sliding-not-a-tile = „{ $found }” nu este o piesă. Scrie numere, cu 0 sau _ pentru gol.
error-sliding-ragged-row = Rândul { $row } are { $found ->
    [one] o celulă
    [few] { $found } celule
   *[other] { $found } de celule
}, dar ar trebui să aibă { $expected }.
error-sliding-unknown-shape = { $count ->
    [one] Un singur număr nu formează o tablă.
    [few] { $count } numere nu formează un pătrat. Desparte rândurile prin bare oblice.
   *[other] { $count } de numere nu formează un pătrat. Desparte rândurile prin bare oblice.
}
error-sliding-bad-size = Tabla este de { $width }×{ $height }. Fiecare latură trebuie să fie de la { $min } la { $max }.
error-sliding-tile-too-large = Pe această tablă nu există piesa { $tile }: cea mai mare este { $max }. { missing-tile }
error-sliding-doubled-tile = { $tile ->
    [0] Golul apare de două ori.
   *[other] Piesa { $tile } apare de două ori.
} { missing-tile }
error-sliding-not-a-move = „{ $found }”, de pe locul { $place }, nu este o mutare. Scrie U, D, L sau R, cu un număr dacă vrei s-o repeți.
error-sliding-illegal-move = Mutarea { $place } nu este permisă: acolo nicio piesă nu se poate muta { $direction ->
    [U] în sus
    [D] în jos
    [L] la stânga
   *[R] la dreapta
}. Nu s-a făcut nicio mutare.
error-sliding-too-many-moves = O listă poate avea cel mult { $max ->
    [one] o mutare
    [few] { $max } mutări
   *[other] { $max } de mutări
}.
error-sliding-no-such-cell = Acea celulă nu este pe tablă.
