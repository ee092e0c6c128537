board-name = Lámpák, { $width } oszlop és { $height } sor
board-description = { $wrong ->
        [0] Minden lámpa megfelel a célnak.
       *[other] { $wrong } lámpa tér el a céltól.
    } A nyilakkal lépkedhetsz a lámpák között, a szóközzel megnyomhatod őket.
graph-name = Gráf { $count } lámpával
graph-lamp = { $count ->
        [0] { $number }. lámpa
       *[other] { $number }. lámpa, szomszédai: { $others }
    }
lamp = { $row }. sor, { $column }. oszlop

lamp-with = { $lamp }: { $facts }
lamp-hole = lyuk
lamp-value-of-2 = { $value ->
        [0] sötét
       *[1] ég
    }
lamp-value-of-3 = { $value ->
        [0] sötét
        [1] sárga
       *[2] csíkos
    }
lamp-goal-of-2 = a célban ég
lamp-goal-of-3 = { $goal ->
        [1] a célban sárga
       *[2] a célban csíkos
    }
lamp-label = felirata { $label }
lamp-ringed = kiemelve
lamp-dimmed = halványítva
lamp-quiet = { $quiet ->
        [1] a néma minta része
       *[2] kétszer szerepel a néma mintában
    }
lamp-weight-of-2 = { $steps ->
        [0] üres rombusz
       *[1] teli rombusz
    }
lamp-weight-of-3 = { $weight } súlyú rombusz { $steps ->
        [0] a céljánál
       *[other] { $steps } lépésre a céljától
    }
lamp-mark = { $mark ->
        [1] nyomd meg
       *[2] nyomd meg kétszer
    }

presses = Nyomás
minimum = Minimum
minimum-between = { $bound }–{ $best }
minimum-impossible = Nincs
minimum-thinking = …
remaining = Még
best = Rekord
zoom-in = Nagyítás
zoom-out = Kicsinyítés
fit = A tábla képbe igazítása
goal-show = A cél mutatása

task-off = Oltsd el az összes lámpát.
task-on = { $colours ->
        [3] Állíts minden lámpát sárgára.
       *[2] Gyújtsd fel az összes lámpát.
    }
task-picture = { $colours ->
        [3] Rakd ki a képet: amelyik lámpa sarkában pötty van, az legyen olyan színű.
       *[2] Rakd ki a képet: csak azok a lámpák égjenek, amelyek sarkában pötty van.
    }
rule-plus = A nyomás átváltja a lámpát és az oldalszomszédait.
rule-knight = A nyomás átváltja a lámpát és a tőle lóugrásra lévőket.
rule-diagonal = A nyomás átváltja a lámpát és az átlós szomszédait.
rule-king = A nyomás átváltja a lámpát és az összes körülötte lévőt.
rule-drawn = A nyomás a sablonod lámpáit váltja át.
rule-others = A nyomás a lámpa szomszédait váltja át, magát a lámpát nem.
rule-links = { $itself ->
        [false] A nyomás a vele összekötött lámpákat váltja át, a sajátját nem.
       *[true] A nyomás átváltja a lámpát és a vele összekötötteket.
    }
rule-arrows = { $itself ->
        [false] A nyomás azokat a lámpákat váltja át, amelyekhez él vezet tőle, a sajátját nem.
       *[true] A nyomás átváltja a lámpát és azokat, amelyekhez él vezet tőle. A nyilak egyirányúak.
    }
rule-three = Minden váltás egy lépés: sötét, sárga, csíkos, sötét.

status-hint = Nyomd meg a karikás lámpát. Része egy legrövidebb megoldásnak.
status-hint-unproved = Nyomd meg a karikás lámpát. Része a legjobb talált megoldásnak, amely nem bizonyítottan a legrövidebb.
status-rings = { $colours ->
        [3] Nyomd meg a karikás lámpákat bármilyen sorrendben; ahol 2 áll, ott kétszer.
       *[2] Nyomd meg a karikás lámpákat bármilyen sorrendben.
    }
status-only = Ez az egyetlen megoldás.
status-shortest = { $solutions } megoldás van, és egyik sem rövidebb.
status-longer = Ez is jó, de van rövidebb megoldás.
status-searching = Eddig ez a legjobb, de nem bizonyítottan a legrövidebb. A keresés folytatódik.
status-unproved = Ez a legjobb talált megoldás, de nem bizonyítottan a legrövidebb.
status-thinking = Megoldás keresése…
status-stopped = A keresés leállt, mielőtt kiderült volna, megoldható-e a tábla.
status-dealing = Ilyen nehézségű feladvány keresése…
status-goal = Ez a cél. Koppints egy lámpára, és visszatérsz a játékhoz.
status-quiet = { $colours ->
        [3] Ha minden keretes lámpát megnyomsz, a dupla kereteseket kétszer, semmi sem változik.
       *[2] Ha minden keretes lámpát megnyomsz, semmi sem változik.
    } Ezt a néma mintát egy megoldáshoz adva tehát újabb megoldást kapsz.
status-perfect = Tökéletes! { $presses } nyomással oldottad meg, kevesebbel nem lehet.
status-won = Megoldottad { $presses } nyomással! Kezdd elölről, és próbáld meg { $minimum } nyomással.
status-won-unproved = Megoldottad { $presses } nyomással! Ennek a táblának a minimuma nincs bizonyítva.
status-nothing-to-do = { $goal ->
        [on] Minden lámpa ég, és éppen ez a cél.
        [picture] A lámpák már a képet mutatják.
       *[off] Minden lámpa sötét, és éppen ez a cél.
    } Kérj új feladványt, vagy szerkeszd a táblát.
status-empty-graph = Ebben a gráfban nincs lámpa. Szerkeszd, és rakj le néhányat.
status-no-lamps = Válaszd a Lerak eszközt, majd koppints a táblára.
status-impossible-2 = Nincs megoldás. Minden nyomás páros sok rombuszos lámpát vált át, pedig páratlan soknak kell megváltoznia: ez { $total } teli rombusz.
status-impossible-3 = Nincs megoldás. Bármely nyomásnál az átváltott rombuszok súlyának összege osztható 3-mal. A teli rombuszokra viszont a súly × hátralévő lépés összege { $total }, ami nem osztható 3-mal.
sum-hint = Mutass egy lámpára, és megnézheted, mennyit ad hozzá a nyomása.
sum-2 = { $total ->
        [0] Ez a nyomás egy rombuszt sem vált át.
       *[other] Ez a nyomás { $total } rombuszt vált át, vagyis páros sokat.
    }
sum-3 = { $count ->
        [0] Ez a nyomás egy rombuszt sem vált át, így 0-t ad hozzá.
       *[other] Ez a nyomás ennyit ad hozzá: { $terms } = { $total }, ami osztható 3-mal.
    }

tool = Eszköz
tool-lamps = Lámpák
tool-goal = Cél
tool-holes = Lyukak
tool-place = Lerak
tool-two-way = Él
tool-one-way = Nyíl
tool-remove = Töröl
tool-lamps-does = { $colours ->
        [3] Szerkesztés: a koppintás egyetlen lámpát léptet a következő színre.
       *[2] Szerkesztés: a koppintás egyetlen lámpát vált át.
    }
tool-goal-does = Rajzold meg a képet, amely a cél lesz.
tool-holes-does = A koppintás kiveszi a lámpát a gombjával együtt, vagy visszateszi.
tool-place-does = Koppints üres helyre új lámpáért, vagy húzz odébb egy lámpát.
tool-two-way-does = Koppints két lámpára, hogy oda-vissza összekösd vagy szétválaszd őket.
tool-one-way-does = Koppints egy lámpára, majd arra, amelyet át kell váltania. Ha megismétled, a kapcsolat megszűnik.
tool-remove-does = Koppints egy lámpára, hogy az éleivel együtt töröld.
tool-link-end = Most koppints a másik végén lévő lámpára.
verdict-solved = Ez a tábla már a célállásban van.
verdict-solvable = Ez a tábla megoldható.
verdict-impossible = Ennek a táblának nincs megoldása.
verdict-thinking = Még nem tudni, megoldható-e ez a tábla.

new = Új
hint = Tipp
solve = Megold
play = Lejátsz
pause = Szünet
edit = Átrajzol
done = Kész
clear = Törlés
fill = Kitölt
add-lamp = Új lámpa
stop = Állj
resume = Folytat

progress = A keresés állása
bounds = Eddigi legjobb: { $best }. Alsó korlát: { $bound }.
solution-page = { $number }. megoldás / { $count }: { $marked } nyomás
solution-own = Ez a megoldás: { $marked } nyomás
solution-previous = Előző megoldás
solution-next = Következő megoldás

quiet = Néma minták
quiet-about = A néma minta nyomások olyan halmaza, amely semmit sem változtat. Kapcsold be a Megold gombot, és adj egyet a megoldáshoz: újabb megoldást kapsz.
quiet-none = Ezen a táblán nincs ilyen: bármely nyomáshalmaz változtat valamit, így minden feladványnak pontosan egy megoldása van.
quiet-show = Mutasd a táblán
quiet-hide = A néma minta elrejtése
quiet-page = { $number }. néma minta / { $count }
quiet-page-of-many = { $number }. néma minta a milliárdnyi vagy még több közül
quiet-previous = Előző néma minta
quiet-next = Következő néma minta
quiet-add = Hozzáad

puzzle = Feladvány
level = Nehézség a szükséges nyomások száma szerint
level-easy = Könnyű
level-medium = Közepes
level-hard = Nehéz
level-random = Bármi
level-exact = Pontos
exact-minimum = Szükséges nyomások
deal = Kérem
bad-minimum = A szükséges nyomások száma egész szám legyen 1 és { $max } között.
deal-missed = Ezen a táblán nem találtunk olyan feladványt, amelynek minimuma { $wanted }. Ennek a minimuma { $found }.
deal-unproved = Ezen a táblán nem sikerült bizonyítani, hogy a minimum { $wanted }. Helyette a korlátokat látod.
goal = Cél
goal-off = Mind sötét
goal-on = Mind ég
goal-picture = Kép
bests = Rekordjaid ezen a táblán, segítség nélkül
bests-presses = Legkevesebb nyomásod
bests-none = Oldj meg egy feladványt segítség nélkül, és lesz rekordod.
new-best = Egyéni rekord: { $presses } nyomás, a minimum pedig { $minimum }.

board = Tábla
size = Méret
width = Szélesség
height = Magasság
resize = Beállít
bad-side = A szélesség és a magasság egész szám legyen 1 és { $max } között.
size-deals = Új mérettel új feladvány indul. A Vissza gomb visszahozza ezt.
size-keeps = Szerkesztés közben az új méret megtartja a lámpáidat.

text-open = Tábla beírása, beillesztése, másolása
text-title = A tábla szövegként
text-rows = Sorok
text-hint = A sorokat írd külön sorba, vagy válaszd el perjellel. Égő lámpa: 1, # vagy x; sötét: 0, pont vagy o; harmadik szín: 2; lyuk: _.
text-load = Betöltés
text-copy = Másolás
text-copied = Másolva
text-copy-failed = A böngésző nem engedte a másolást. Jelöld ki a szöveget, és másold ki te.

rules = Szabályok
neighbourhood = Szomszédok
neighbourhood-plus = Kereszt
neighbourhood-knight = Huszár
neighbourhood-diagonal = Átlós
neighbourhood-king = Király
neighbourhood-drawn = Saját
stencil = Sablon
stencil-centre = A megnyomott lámpa
stencil-offset = { $dx } jobbra, { $dy } lefelé
stencil-hint = A kör a megnyomott lámpa. Jelöld be, mely lámpákat váltsa át.
itself = A nyomás a saját lámpáját is átváltja
wrap = Körbeérő szélek (tórusz)
colours = Színek
colours-2 = Kettő
colours-3 = Három

presets = Játékok és gráfok
preset-classic = Klasszikus 5×5
preset-twenty-three = 23 lámpa
preset-graph = Egy kis gráf
preset-empty-graph = Rajzolj gráfot
preset-directed-ring = Irányított kör
preset-no-self = 5×5, saját lámpa nélkül

toy = Az eredeti játék
toy-about = Gyújtsd fel mind a 25 lámpát, sötét tábláról vagy a 32 kezdőállás egyikéből. Ezek az eredeti játék módszerével készülnek, de nem az eredeti állások. Az Új gomb a következőre lép.
toy-plain = Sima mód
toy-knight = Huszár mód
toy-start = Kezdőállás
toy-start-number = { $start ->
        [0] Mind sötét
       *[other] { $start }. állás
    }

keys-move = Nyilak
keys-move-does = Lépkedés a lámpák között; rácson Shifttel tízesével
keys-press = Szóköz, Enter
keys-press-does = A lámpa megnyomása vagy az eszköz használata rajta
keys-new = N
keys-new-does = Új feladvány
keys-hint = H
keys-hint-does = Tipp
keys-solve = S
keys-solve-does = Megoldás be vagy ki
keys-quiet = Q
keys-quiet-does = Néma minták be vagy ki
keys-goal = G
keys-goal-does = Célkép be vagy ki
keys-restart = R
keys-restart-does = Elölről
keys-edit = E
keys-edit-does = Szerkesztés be vagy ki
keys-zoom = + −
keys-zoom-does = Nagyítás, kicsinyítés
keys-fit = F
keys-fit-does = A tábla képbe igazítása
keys-paste = Ctrl+V
keys-paste-does = Tábla beillesztése
keys-add = A
keys-add-does = Szerkesztéskor új lámpa
keys-nudge = Shift+nyilak
keys-nudge-does = Szerkesztéskor a lámpa mozgatása
keys-join = Enter, Enter
keys-join-does = Az Él vagy a Nyíl eszközzel két lámpa összekötése
keys-remove = Delete
keys-remove-does = Szerkesztéskor a lámpa törlése

error-lights-empty = Ebben a szövegben nincs tábla. Írj sorokat 0 (sötét) és 1 (ég) jelekből.
error-lights-unknown-lamp = { $row }. sor: „{ $found }” nem lámpa. Égő lámpa: 1, # vagy x; sötét: 0, pont vagy o; lyuk: _.
error-lights-ragged-row = { $row }. sor: itt { $found } lámpa van, az elsőben viszont { $expected }.
error-lights-empty-cell = { $row }. sor: az egyik mező üres. A sötét lámpa jele 0.
error-lights-bad-size = A tábla mérete { $width }×{ $height }, de az oldalai csak 1 és { $max } között lehetnek.
error-lights-mixed-marks = A táblán pont, o és egy harmadik jel is van, így az o égőt és sötétet is jelenthet. Használj egy jelet az égő és egyet a sötét lámpákra.
error-lights-third-colour = { $row }. sor: 2-es van benne, de ez a tábla csak kétszínű.
error-lights-empty-stencil = A nyomásnak legalább egy lámpát át kell váltania.
error-lights-wide-stencil = A sablon minden irányban legfeljebb { $max } lámpányira érhet el.
error-lights-too-many-lamps = Egy gráfban legfeljebb { $max } lámpa lehet.
error-lights-no-such-lamp = Ott nincs lámpa.
error-lights-wrong-shape = Ilyen táblán ez nem lehetséges. A rácsnak és a gráfnak más eszközei vannak.
