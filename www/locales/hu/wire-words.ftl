words-bench = Min lóg a zsinór?
words-bench-rings = Külön karikák
words-bench-coffin = Coffin drótja
words-word = A szó
words-tighten = Meghúz
words-clear = Törlés
words-rotate = Léptet
words-rotate-about = Az első betű a végére kerül
words-cancel = { $first } { $second } kiejtése
words-cancel-ends = Az utolsó betű ({ $first }) kiejtése az elsővel ({ $second })

words-rings = Karikák
words-ring = { $name } karika
words-from-front = { $name } karika: átfűzés elölről
words-from-behind = { $name } karika: átfűzés hátulról
words-remove = { $name } karika elvétele
words-put-back = { $name } karika visszatétele
words-type = Vagy írj be egy legfeljebb { $max } betűs szót
words-thread = Befűz
words-holds-on-two = Kettőn fennmarad
words-rings-help = Az átfűzés elölről „a”, hátulról „a⁻¹”, amit így írhatsz be: a^-1, a' vagy A. Hatványt is írhatsz, például a^3.
words-drawing = { $rings } karikára fűzött zsinór: { $word }
words-drawing-empty = A földön heverő zsinórhurok
words-status-empty = A szó üres, a hurok szabadon hever. Koppints egy karikára az átfűzéshez.
words-status-holds = Semmi sem esik ki, így a zsinór fennmarad. Koppints egy karikára az újabb átfűzéshez, vagy vegyél el egyet.
words-status-slack = Egy betű az inverze mellett áll. Ejtsd ki őket a × jellel vagy a Meghúz gombbal.
words-status-cancelling = Be és rögtön vissza: a két átfűzés kiejti egymást.
words-status-removing = Eltűnik egy karika ({ $name }), és vele a betűi is.
words-status-holds-without = A zsinór { $name } nélkül is fennmarad.
words-status-falls-without = A zsinór { $name } nélkül leesik, mert nem marad betű.

words-relation = A reláció: d = { $word }
words-letter = { $place }. betű: { $letter }
words-rewrite = Átírás a választott betűtől
words-replace = { $from } helyett { $to }
words-insert = Beszúrás utána
words-coffin-help = Minden átírás a reláció egy átrendezése. A szó legfeljebb { $max } betűsre nőhet.
words-status-coffin =
    { $count ->
        [1] Egy betű. El tudod tüntetni a szót? Válassz egy betűt, majd írd át, vagy szúrj be utána.
       *[other] { $count } betű, és még mindig mozgatják a háromszöget. Az üres szó nem mozgatná.
    }

error-word-unknown-letter = Nincs „{ $found }” karika. A karikák: a, b, c és d.
error-word-stray-sign = „{ $found }”: ennek ott nincs értelme. Ilyen szót írj, zárójelek nélkül: a b^-1 a^2.
error-word-bad-power = { $letter } kitevője egész szám legyen, például { $letter }^2 vagy { $letter }^-1.
error-word-too-long = Egy szó itt legfeljebb { $max } betűs lehet, a hatványokat kiírva.
error-word-no-such-move = Ez a lépés erre a szóra nem alkalmazható.
