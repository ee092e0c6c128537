board-name = Lapkák, { $width } oszlop és { $height } sor. A nyilakkal tologathatod őket.
tile = { $mark ->
        [next] { $tile }. lapka, { $row }. sor, { $column }. oszlop: ezt told
        [mends] { $tile }. lapka, { $row }. sor, { $column }. oszlop: ezt cseréld
        [home] { $tile }. lapka, { $row }. sor, { $column }. oszlop: a helyén van
       *[none] { $tile }. lapka, { $row }. sor, { $column }. oszlop
    }
blank = Üres hely, { $row }. sor, { $column }. oszlop

moves = Lépés
time = Idő
remaining = Még
best = Rekord
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
duration-exact = { duration },{ $tenths }

status-task = { $last ->
        [1] Told a lapkát a helyére.
       *[other] Rakd sorba a lapkákat (1–{ $last }). Koppints vagy húzz egy lapkát az üres hely sorában vagy oszlopában.
    }
status-sorted = Minden lapka a helyén van. Keverd meg, és játssz!
status-won = Kiraktad { $moves } lépésben, { $time } alatt.
status-unsolvable = Ez nem rakható ki: i + d páratlan, és minden lépés után az is marad. A bizonyítást a Miért gombbal nézheted meg.
status-edit = A cseréhez koppints két lapkára, vagy húzd egyiket a másikra. Az üres hely is cserélhető.
status-edit-second = Most koppints arra, amelyikkel felcserélnéd.
status-hint = Ezt a lapkát told: { $tile }. Így kezdődik egy legrövidebb megoldás.
status-hint-unproved = Ezt a lapkát told: { $tile }. Így kezdődik egy megoldás, amely nem bizonyítottan a legrövidebb.
status-optimal = Ez a megoldás optimális: nincs rövidebb. Minden betű egy lapka mozgásának iránya.
status-proving = Ez a megoldás még nem bizonyítottan a legrövidebb. A keresés folytatódik.
status-stopped = A keresés leállt. Ez a megoldás nem bizonyítottan a legrövidebb.
status-good = Ez jó megoldás, de nem bizonyítottan a legrövidebb. Minden betű egy lapka mozgásának iránya.
verdict-solvable = Ez az állás kirakható.

shuffle = Keverés
hint = Tipp
solve = Megold
play = Lejátsz
pause = Szünet
step = A következő lépés megtétele
edit = Átrendez
done = Kész
stop = Állj
resume = Folytat
progress = A bizonyítás állása
bounds = A legrövidebb { $bound }–{ $best } lépés
solution = Megoldás
solution-notation = Az U, D, L és R fel, le, balra és jobbra tol egy lapkát. A szám ismétli a lépést.
solution-copy = A megoldás másolása
mend = Javítás cserével: { $a } és { $b }

why = Miért
inversions = Inverziók, i
distance = Távolság, d
sum-even = i + d páros
sum-odd = i + d páratlan
crossings = A sor ({ $row }) vonalakkal a rendezett sorhoz kötve. { $count } vonalpár metszi egymást.
flipped = Az utolsó lépésben megfordult párok
flipped-none = Tolj el egy lapkát, és nézd meg, mely párok sorrendje változik.
flipped-count = { $count } pár fordult meg, vagyis páratlan sok. Új inverzió (+): { $made }. Megszűnt (−): { $undone }.
pair-made = + ({ $smaller }, { $larger })
pair-undone = − ({ $smaller }, { $larger })
why-solvable = Miért rakható ki?
why-unsolvable = Miért nem rakható ki?
why-counting = A felső sor a tábla soronként kiolvasva; az üres hely száma { $blank }. Két vonal akkor metszi egymást, ha egy nagyobb szám megelőz egy kisebbet: ez az inverzió. Ezek száma i. Az üres hely d lépésre van a jobb alsó saroktól.
why-invariant = Minden lépés páratlan sok párt fordít meg, és eggyel változtatja d-t. Így i + d mindig páros vagy mindig páratlan marad. A kirakott táblán 0.
why-even = Itt { $sum }, ami páros, és minden páros állás kirakható.
why-odd = Itt { $sum }, ami páratlan, így sosem lehet 0. Két lapka cseréje párossá teszi.

board = Tábla
size = Méret
width = Szélesség
height = Magasság
resize = Beállít
bad-side = Az oldal egész szám legyen { $min } és { $max } között.
positions = Állások
preset-sort = Kirakott tábla
preset-loyd = Loyd 14-15-öse
bests = Rekordjaid ({ $width }×{ $height })
bests-are = Legkevesebb lépés: { $moves }. Legjobb idő: { $time }.
bests-none = Rakj ki egy keverést segítség nélkül, és lesz rekordod.
new-best-moves = Egyéni rekord: { $moves } lépés.
new-best-time = Eddigi legjobb időd: { $time }.

text-open = Állás vagy lépések beírása, beillesztése
text-title = Állás vagy lépések
text-rows = Lapkák vagy lépések
text-hint = A sorokat írd külön sorba, vagy válaszd el perjellel. Az üres hely 0, _ vagy a legnagyobb szám. Lépéseket is megadhatsz, például URDL2: a betű a lapka mozgásának iránya, a szám ismétli.
text-load = Betöltés
text-copy = Másolás
text-copied = Másolva
text-copy-failed = A böngésző nem engedte a másolást. Jelöld ki a szöveget, és másold ki te.

keys-move = Nyilak
keys-move-does = Lapka tolása arra; átrendezéskor lépkedés a lapkák között
keys-choose = Szóköz, Enter
keys-choose-does = Átrendezéskor a cserélendő lapka kiválasztása
keys-new = N
keys-new-does = Keverés
keys-hint = H
keys-hint-does = Tipp
keys-solve = S
keys-solve-does = Megoldás be vagy ki
keys-why = W
keys-why-does = Miért be vagy ki
keys-restart = R
keys-restart-does = Elölről
keys-edit = E
keys-edit-does = Átrendezés be vagy ki
keys-paste = Ctrl+V
keys-paste-does = Állás vagy lépések beillesztése

missing-tile = { $missing ->
        [0] Hiányzik az üres hely.
       *[other] Hiányzó lapka: { $missing }.
    }
error-sliding-empty = Ebben a szövegben nincs se állás, se lépés.
error-sliding-not-a-tile = „{ $found }”: ez nem lapka. Számokat írj, az üres hely 0 vagy _ legyen.
error-sliding-ragged-row = { $row }. sor: { $found } mező van benne, pedig { $expected } kellene.
error-sliding-unknown-shape = { $count ->
        [1] Egyetlen számból nem lesz tábla.
       *[other] { $count } számból nem lesz négyzet. Tegyél perjelet a sorok közé.
    }
error-sliding-bad-size = A tábla mérete { $width }×{ $height }. Az oldalai csak { $min } és { $max } között lehetnek.
error-sliding-tile-too-large = Ezen a táblán nincs { $tile } számú lapka: a legnagyobb { $max }. { missing-tile }
error-sliding-doubled-tile = { $tile ->
        [0] Az üres hely kétszer szerepel.
       *[other] Kétszer szereplő lapka: { $tile }.
    } { missing-tile }
error-sliding-not-a-move = „{ $found }” ({ $place }. hely): ez nem lépés. U, D, L vagy R betűt írj, az ismétléshez számmal.
error-sliding-illegal-move = { $direction ->
        [U] A lista { $place }. lépése szabálytalan: ott egy lapka sem tolható fel.
        [D] A lista { $place }. lépése szabálytalan: ott egy lapka sem tolható le.
        [L] A lista { $place }. lépése szabálytalan: ott egy lapka sem tolható balra.
       *[R] A lista { $place }. lépése szabálytalan: ott egy lapka sem tolható jobbra.
    } Egy lépés sem történt.
error-sliding-too-many-moves = Egy lista legfeljebb { $max } lépésből állhat.
error-sliding-no-such-cell = Ez a mező nincs a táblán.
