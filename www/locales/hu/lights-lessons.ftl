lesson-order = A sorrend nem számít
lesson-order-about = Miért csak gombok halmaza a megoldás?
lesson-order-twice = Nyomj meg egy lámpát. Aztán nyomd meg ugyanazt még egyszer.
lesson-order-twice-after = A második nyomás visszaváltja ugyanazokat a lámpákat. Egy gombot sem érdemes tehát kétszer megnyomni.
lesson-order-shuffle = Ez pár nyomással készült a sötét táblából. Megismételjük ugyanezeket, más sorrendben. Hány lámpa ég majd?
lesson-order-shuffle-after = A lámpának csak az számít, hányszor váltott, az nem, hogy mikor. Mindegyik páros sokszor váltott, ezért mind sötét.
lesson-order-set = A megoldás tehát halmaz: egy gomb vagy benne van, vagy nincs. Itt egy { $fewest } elemű. Nyomd meg a jelölt lámpákat tetszőleges sorrendben.
lesson-order-set-after = Minden lámpán és mellette összesen páratlan sok ilyen gomb van. Ennyi kell csak egy megoldáshoz.
lesson-order-history = Mérő László, a játék egyik tervezője 1986 áprilisában írt róla a KöMaL-ban. Ezek a leckék az ő cikkét követik.

lesson-chasing = A fények terelése
lesson-chasing-about = Az első sor eldönti az összes többit.
lesson-chasing-forced = A felső sor nyomásai megvoltak. A sötét lámpáit már csak alulról lehet felgyújtani. Nyomd meg sorról sorra a kiemelt lámpákat, amíg az utolsó kivételével minden sor ég.
lesson-chasing-forced-after = Sosem volt választásod. Az utolsó sor alatt nincs semmi, így a sorsát az első sor döntötte el.
lesson-chasing-table = Így csak { $rows } esetet kell kipróbálni. Minden kártyán felül az első sor nyomásai, alul a kapott utolsó sor látszik. Nézz meg párat, és keress olyat, amely mindent felgyújt.
lesson-chasing-table-after = { $rows } első sorból { $winners } jó, mindegyik { $presses } nyomással. Ezek egyetlen minta elforgatottjai.
lesson-chasing-history = Tereléssel lámpánként egy helyett oszloponként egy ismeretlen marad. Nagy táblán ez a program is így kezdi.
study-first-row = Ha az első sor { $first }, az utolsó { $last }

lesson-quiet = Néma minták
lesson-quiet-about = Nyomások, amelyek semmit sem változtatnak, mégis hasznosak.
lesson-quiet-nothing = A tábla sötét. Minden keretes lámpát megnyomunk egyszer. Hány lámpa ég majd a végén?
lesson-quiet-nothing-after = { $presses } nyomás, és semmi sem változott: minden lámpa páros sokszor váltott. Az ilyen halmaz a néma minta.
lesson-quiet-add = Adj egy néma mintát egy megoldáshoz úgy, hogy a közös nyomások kiessenek: újabb megoldást kapsz. Ezen a táblán { $quiet } néma minta van, így minden megoldható állásnak { $solutions } megoldása van. Próbáld ki a Hozzáad gombot a tábla alatt.
lesson-quiet-others = Más táblákon sok néma minta van, vagy egy sincs. Ott a hozzáadásuktól a megoldás hosszabb vagy rövidebb is lehet.
lesson-quiet-history = Egy állás két megoldása mindig egy néma mintában különbözik. A legrövidebbhez tehát elég a néma mintákat végignézni.
study-quiet-none = Ezen a táblán nincs néma minta. Minden állásnak pontosan egy megoldása van.
study-own-board = Saját táblám

lesson-key = A kulcs
lesson-key-about = Döntsd el ránézésre, elérhető-e egy állás.
lesson-key-smaller = Vegyük el az utolsó két lámpát a gombjukkal együtt. Ebben a 23 lámpás játékban bármelyik lámpa felgyújtható egymagában. Nyomd meg a jelölteket, hogy csak az első égjen.
lesson-key-smaller-after = Minden lámpának van ilyen receptje. A receptek összeadásával a 23 lámpa bármely állását kirakhatod.
lesson-key-spill = Visszakerült a 24. és a 25. lámpa. Megismételjük az 1. lámpát felgyújtó nyomásokat. A kettő közül melyik gyullad fel vele?
lesson-key-spill-after = Minden recept a maga módján hat az utolsó két lámpára. Ezt jegyzi fel a kulcs.
choice-neither = Egyik sem
choice-last = Csak a 25.
choice-last-but-one = Csak a 24.
choice-both = Mindkettő
lesson-key-derive = Játszd le minden lámpa receptjét. Írj a lámpára 1-et, ha a 25. is felgyullad, 2-t, ha a 24., 3-at, ha mindkettő, és 0-t, ha egyik sem.
lesson-key-parity = Számold meg az égő 1-eseket, 2-eseket és 3-asokat. Nyomj meg öt-hat gombot, és próbáld elérni, hogy az egyik darabszám páratlan, egy másik páros legyen.
lesson-key-parity-after = Nem megy: egy nyomás vagy mindhárom darabszám paritását megváltoztatja, vagy egyikét sem. Ha pedig egyeznek, az égő lámpák receptjei a 24. és a 25. lámpát is jól állítják be.
lesson-key-alone = Egy magányos 1-es, 2-es vagy 3-as esetén az egyik darabszám páratlan, a többi páros lenne. Egymagában tehát csak 0-s lámpa gyújtható fel; ilyenből { $count } van. Válassz egyet a sorszámával, és gyújtsd fel.
lesson-key-alone-after = Egyetlen lámpa, { $presses } nyomás után.
lesson-key-corner = A sarokban 1-es áll, így nyomásokkal nem gyújtható fel egymagában. És ezt sem lehet eloltani, amelyet kézzel gyújtottunk fel. Nyomj, amit akarsz: a paritások sosem egyeznek.
lesson-key-history = A kulcs Mérő cikkének egyik ábrája. Az 1-esei és 3-asai együtt néma mintát adnak, akárcsak a 2-esei és 3-asai.
study-key-digit = { $digit ->
    [1] { $lamp }. lámpa: a kiemelt nyomások ezt és a 25.-et gyújtják fel. Írj 1-et.
    [2] { $lamp }. lámpa: a kiemelt nyomások ezt és a 24.-et gyújtják fel. Írj 2-t.
    [3] { $lamp }. lámpa: a kiemelt nyomások ezt, a 24.-et és a 25.-et is felgyújtják. Írj 3-at.
   *[0] { $lamp }. lámpa: a kiemelt nyomások csak ezt gyújtják fel. Írj 0-t.
}
study-key-whole = A 24. lámpa önmagát képviseli, így 2-t kap, a 25. pedig 1-et. Ezzel kész a kulcs.
study-key-lit = Égő „{ $digit }”
study-odd = páratlan
study-even = páros
study-key-agree = Az 1-esek, 2-esek és 3-asok paritása egyezik: ez az állás elérhető.
study-key-disagree = Az 1-esek, 2-esek és 3-asok paritása eltér: ez az állás nem érhető el.
study-lamp = { $lamp }. lámpa

lesson-elimination = Megoldás egyenletekkel
lesson-elimination-about = Gauss-elimináció, ahol 1 + 1 = 0.
lesson-elimination-solve = Minden lámpa egy egyenletet ad, amelyben 1 + 1 = 0. Lépkedj a végéig, majd nyomd meg a kapott gombokat.
lesson-elimination-solve-after = Ha egy egyenletet hozzáadunk egy másikhoz, semmi sem vész el, így az utolsó táblázat megoldása ugyanaz, mint az elsőé.
lesson-elimination-stuck = Ezen a táblán nem teljesülhet minden egyenlet. Lépkedj végig, és nézd meg, hogyan derül ez ki.
lesson-elimination-free = Itt néhány gomb szabad marad: bárhogy döntesz róluk, megoldást kapsz. Lépkedj a végéig, és gyújtsd fel a táblát.
lesson-elimination-free-after = A szabad gombok száma a tábla nullitása. Mindegyik megkétszerezi a megoldások számát.
lesson-elimination-history = A módszer Gauss nevét viseli, de már a mintegy kétezer éves kínai könyvben, a Kilenc fejezetben is szerepel.
study-equations = Az egyenletek: mindegyik egy sor, minden gomb egy oszlop
study-echelon-start = Minden lámpához egy sor tartozik. 1 áll benne a lámpát átváltó gombok alatt, és a végén is, ha a lámpának változnia kell.
study-echelon-swap = { $row }. sor: hiányzott belőle ez a gomb: { $button }. Ezért helyet cserél ezzel a sorral: { $others }.
study-echelon-clear = { $count ->
    [0] { $button }. gomb: már csak egy sorban szerepel ({ $row }. sor).
    [1] { $row }. sor: hozzáadjuk ehhez a sorhoz: { $others }. Így csak benne marad meg ez a gomb: { $button }.
   *[other] { $row }. sor: hozzáadjuk ezekhez a sorokhoz: { $others }. Így csak benne marad meg ez a gomb: { $button }.
}
study-echelon-free = { $button }. gomb: nem maradt sor, amely döntene róla. Szabad, és nem nyomjuk meg.
study-echelon-solved = { $ringed ->
    [0] Minden sor 0-ra végződik: nincs mit megnyomni.
    [1] Az 1-re végződő sor a megnyomandó gombnál kezdődik, ezt kiemeltük.
   *[other] Minden 1-re végződő sor egy megnyomandó gombnál kezdődik. Ez { $ringed } gomb, ezeket kiemeltük.
} { $solutions ->
    [1] Más megoldás nincs.
   *[other] Összesen { $solutions } megoldás van.
}
study-echelon-contradiction = { $row }. sor: 0 = 1, tehát nincs megoldás. Ez a kiemelt lámpák egyenleteinek összege: minden nyomás páros sokat vált át közülük, pedig páratlan soknak kell megváltoznia.

lesson-theorem = Minden lámpa felgyújtható
lesson-theorem-about = Tétel bármely hálózatra, futtatható bizonyítással.
lesson-theorem-try = A lámpákhoz nem kell rács. Itt a nyomás a saját lámpáját és a vele összekötötteket váltja át. Gyújtsd fel mindet.
lesson-theorem-try-after = Ez nem szerencse volt. Ha minden gomb átváltja a saját lámpáját, és minden él kétirányú, mindig felgyújtható az összes lámpa.
lesson-theorem-even = Teljes indukcióval bizonyítunk: tegyük fel, hogy minden eggyel kevesebb lámpás hálózat felgyújtható. Lépkedj végig rajta, először páros sok lámpával.
lesson-theorem-odd = Páratlan sok lámpánál a befejezéshez még egy ötlet kell.
lesson-theorem-own = Most futtasd a bizonyítást saját hálózaton. Alakítsd át ezt kedvedre, és a bizonyítás újraindul.
lesson-theorem-one-way = Mindkét feltétel kell. Ezek az élek egyirányúak. Minden nyomás két lámpát vált át, így az égők száma páros marad, és sosem lesz három.
lesson-theorem-no-self = Itt pedig a nyomás kihagyja a saját lámpáját. Minden nyomás páros sok jelölt lámpát vált át, pedig páratlan sokat kell felgyújtani.
lesson-theorem-history = Ez Mérő cikkének bizonyítása. Nem old meg egyenletet: minden kisebb eset újra ugyanez a bizonyítás.
study-edit-graph = A hálózat átalakítása
study-induction-start = { $lamps ->
    [0] Nem maradt lámpa, így nincs mit felgyújtani. Innen indul az indukció.
    [1] Egy lámpát kell felgyújtani. Hagyd ki, és nézd meg, mi marad.
   *[other] { $lamps } lámpát kell felgyújtani. Hagyd ki sorban mindegyiket, és gyújtsd fel a többit.
}
study-induction-without = { $presses ->
    [0] { $lamp }. lámpa: nélküle nincs mit felgyújtani. Sötét marad.
   *[other] { $lamp }. lámpa: ha kihagyjuk, a kiemelt nyomások felgyújtják a többit. Ez viszont sötét marad.
}
study-induction-lucky = { $lamp }. lámpa: ha kihagyjuk, a kiemelt nyomások felgyújtják a többit. Történetesen ezt is, így készen vagyunk.
study-induction-even = { $lamps ->
    [0] Lámpák nélkül nincs mit összeadni.
   *[other] { $lamps } megoldásunk van, és mind csak a saját lámpáját hagyta ki. Add össze őket: minden lámpát egy kivételével mindegyik átvált, vagyis páratlan sok.
}
study-induction-odd = Minden megoldás csak a saját lámpáját hagyta ki. Az éleknek két végük van, így páratlan sok lámpa esetén valamelyik gomb páratlan sokat vált át: ilyen a hálózat { $lamp }. gombja, amely { $toggled } lámpát vált át. Add össze az ezeket a lámpákat kihagyó megoldásokat.
study-induction-add = { $lamp }. lámpa: add hozzá a nélküle kapott megoldást. Az ezen kívül minden lámpát átvált.
study-induction-press = Már csak a hálózat { $lamp }. gombjának lámpái voltak sötétek. Nyomd meg.
study-induction-done = { $absent ->
    [0] Minden lámpa ég.
   *[other] Ennek a kisebb esetnek minden lámpája ég.
}
study-induction-enter = Ez hogy jött ki?
study-induction-return = { $lamp }. lámpa vissza

lesson-exercises = A feladatok
lesson-exercises-about = A legnehezebb állások és az önmagukat felgyújtó minták.
lesson-exercises-histogram = Hány nyomás kellhet egy 5×5-ös álláshoz? Megoldjuk az összes megoldhatót. Válassz egy oszlopot, és próbáld ki az egyik állását.
lesson-exercises-hardest = Ennél nincs nehezebb 5×5-ös állás. El tudod oltani az összes lámpát?
lesson-exercises-hardest-after = { $presses } nyomást használtál, a minimum pedig { $minimum }.
lesson-exercises-itself = Egyes nyomáshalmazok éppen a megnyomott lámpákat gyújtják fel. Hogyan nő a számuk a tábla méretével?
lesson-exercises-complement = Mások éppen a meg nem nyomott lámpákat gyújtják fel. Mely táblákon van ilyen?
lesson-exercises-history = A cikk ezeket az olvasóra bízza: az n×n-es táblán 2ⁿ minta gyújtja fel önmagát. Páros n-re ugyanennyi gyújtja fel a komplementerét, páratlanra egy sem. Érdemes tereléssel nekilátni.
study-histogram-counting = Megoldva: { $seen } / { $boards }…
study-histogram-done = Összesen { $boards } állásból { $count } igényel { $presses } nyomást, és egyik sem többet.
study-histogram-bar = { $presses } nyomás: { $count } állás
study-selves = { $side }×{ $side } méretben { $count } minta gyújtja fel önmagát, az üreset is beleszámítva.
study-complements = { $count ->
    [0] { $side }×{ $side } méretben egy minta sem gyújtja fel a komplementerét.
   *[other] { $side }×{ $side } méretben { $count } minta gyújtja fel a komplementerét.
}

lesson-open = Két nyitott kérdés
lesson-open-about = Mely négyzetek oldhatók meg mindig, és milyen nehezek lehetnek?
lesson-open-nullity = Mely négyzeteken oldható meg minden állás? A 0 nullitásúakon, ahol nincs néma minta. Válassz egy négyzetet a grafikonról.
lesson-open-worst = Hány nyomás kell egy négyzet legnehezebb állásához? 0 nullitásnál gombonként egy. Válassz táblát, és próbáld ki a legnehezebb állásunkat. A közölt értékek William Boylestól származnak, itt nem bizonyítjuk őket.
lesson-open-picture = A tétel szerint minden négyzet felgyújtható. Nagy négyzeten az ehhez kellő nyomások képet rajzolnak ki.
lesson-open-history = Mérő cikke mindkét kérdést nyitva hagyta. Az elsőt később Klaus Sutner két polinom közös osztóira vezette vissza; ez a grafikon is így készül.
study-nullity-chart = A négyzetek nullitása { $span } oldalhosszig. A legnagyobb { $top }.
study-nullity = { $nullity ->
    [0] { $side }×{ $side }: a nullitás 0, minden állás megoldható.
   *[other] { $side }×{ $side }: a nullitás { $nullity }, vagyis 2{ $exponent } állásból egy oldható meg.
}
study-nullity-zeros = Az első { $found } négyzet közül { $zeros } négyzet nullitása 0.
study-span = Legnagyobb oldal
study-open = A négyzet megnyitása
study-open-picture = A kép megnyitása
study-worst-board = Tábla
study-worst-here = Itt bizonyítva
study-worst-published = Közölt
study-worst-unique = Pontosan { $presses }
study-worst-exhaustive = Pontosan { $presses }: mind kipróbálva
study-worst-lower-bound = Legalább { $presses }
study-worst-missing = Itt nem ismert
study-picture-title = { $side }×{ $side } felgyújtása
study-picture = A nyomások világos pontokként. A plusszal és a mínusszal nagyíthatsz, a nyilakkal mozoghatsz.
study-picture-about = { $presses ->
    [1] A világos pont a nyomás.
   *[other] { $presses } világos pont: mindegyik egy nyomás.
} { $nullity ->
    [0] Ez az egyetlen megoldás.
   *[other] Ez a 2{ $exponent } megoldás egyike, és talán nem a legrövidebb.
}
study-picture-save = PNG mentése
study-zoom-in = Nagyítás
study-zoom-out = Kicsinyítés
study-zoom-whole = A teljes kép

study-back = Lépés vissza
study-forward = Lépés előre
study-play = A lépések lejátszása
study-pause = A lejátszás megállítása
study-end = Ugrás a végére
study-frame = { $at } / { $count }
study-pattern = { $at }. minta / { $count }
study-pattern-previous = Előző minta
study-pattern-next = Következő minta
study-bad-side = Az oldal egész szám legyen 1 és { $max } között.
study-working = Számolás…
study-side = Tábla
study-side-up-to = Oldal, legfeljebb { $max }
study-square = { $side }×{ $side }
study-unfit-empty = Még nincs lámpa. Rakj le néhányat.
study-unfit-too-large = Ez legfeljebb { $max } lámpával mutatható be, a táblán pedig több van.
study-unfit-three-colours = Ehhez kétszínű lámpák kellenek, a tábla pedig háromszínű.
study-unfit-one-way = A bizonyításhoz minden élnek kétirányúnak kell lennie, de itt az egyik nem az.
study-unfit-skips-itself = A bizonyításhoz minden gombnak át kell váltania a saját lámpáját, de itt az egyik nem teszi.
study-unfit-not-classic = Ez a sima 5×5-ös táblához való. Kezdd újra a lépést, és visszakapod.
