lesson-coffin = Miért nem jön le a zsinór?
lesson-coffin-about = Egy megoldhatóként árult játéktól a papírháromszöges bizonyításig.
lesson-coffin-history = Inta Bertuccioni 2003-ban bizonyította, hogy a játék megoldhatatlan („A topological puzzle”, American Mathematical Monthly). Vígh Viktor 2013-as előadása a Szegedi Tudományegyetemen azzal a kérdéssel zárult, van-e erre elemi indoklás.
lesson-coffin-story = Ezt az ördöglakatot Stewart Coffin rajzolta: merev drót, amelynek két végén a karikák magát a drótot fogják körül. Egy könyv megoldással együtt közölte, és árulták is. Húzd a zsinórt, próbáld levenni. A kudarc semmit sem bizonyít; hogyan lehetnénk hát biztosak?
lesson-coffin-words = Kezdjük különálló karikákkal. Ha elölről fűzöd át az a karikán, az az a betű, ha hátulról, az a⁻¹. Ez a zsinór „a b”. Adj hozzá betűket a gombokkal, amíg minden ki nem eshet, majd nyomd meg a Meghúz gombot.
lesson-coffin-words-after = Be és rögtön vissza: ez nem is fűzés. Különálló karikákon csak így rövidülhet egy szó. A zsinór hurok, ezért az utolsó betűje szomszédos az elsővel.
lesson-coffin-two = Az a b a⁻¹ b⁻¹ szóban egy betű sem áll az inverze mellett, így a zsinór fennmarad. Mi történik, ha elvesszük a b karikát?
lesson-coffin-two-after = A b nélkül a szó a a⁻¹, ami kiesik. Tedd vissza a b-t, és vedd el az a-t: megint leesik. Minden betű egyszer szerepel mindkét irányban, a két karikán mégis fennmarad, tehát nem elég a betűket számolni.
lesson-coffin-relation = Coffin drótján a fűzések d, h és b betűs szavak, a zsinór pedig d. A drót alakja még egy lépést enged, a relációt: d = { $relation }. Írd át a d-t, és nézd meg, közelebb jutsz-e az üres szóhoz.
lesson-coffin-relation-after = Ha a zsinór lejöhetne, e lépések valamely sorozata eltüntetné a d-t. A szavak akármeddig nőhetnek, így nem próbálhatunk ki minden sorozatot. Olyasmi kell, amit egy lépés sem változtat meg.
lesson-coffin-triangle = Forgasson a d egy papírháromszöget harmadfordulattal, a h és a b pedig tükrözze. Ekkor ez a tíz betű is mozgatja: { $relation }. Mit csinálnak együtt?
lesson-coffin-triangle-after = Éppúgy forgatják, mint a d, így az átírás sosem változtat azon, mit tesz a szó a háromszöggel. Az x x⁻¹ sem, hiszen az egy mozgás és a visszacsinálása. Ha az első betűt a végére tesszük, a forgatás iránya megfordulhat, de forgatás marad.
lesson-coffin-proof = Minden szó, amellyé a d alakulhat, forgatja a háromszöget, az üres szó viszont nem: a zsinór nem jön le. Itt a program a drót rajzából keres ilyen mozgásokat. Koppints egy kereszteződésre az ellenőrzéshez. A próba csak egy irányban működik: az üres szó nem bizonyítja, hogy a zsinór lejön, és az sem bizonyít semmit, ha nem találunk mozgásokat.
choice-holds = Fennmarad
choice-falls = Leesik
choice-stay = Semmit
choice-turn = Forgatnak
choice-flip = Tükröznek
