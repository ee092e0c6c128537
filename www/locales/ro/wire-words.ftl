words-bench = De ce anume atârnă sfoara
words-bench-rings = Inele separate
words-bench-coffin = Sârma lui Coffin
words-word = Cuvântul
words-tighten = Strânge
words-clear = Golește
words-rotate = Rotește
words-rotate-about = Mută prima literă la sfârșit
words-cancel = Simplifică { $first } { $second }
words-cancel-ends = Simplifică ultima literă, { $first }, cu prima, { $second }

## Separate rings

words-rings = Inele
words-ring = Inelul { $name }
words-from-front = Treci prin inelul { $name } din față
words-from-behind = Treci prin inelul { $name } din spate
words-remove = Scoate inelul { $name }
words-put-back = Pune la loc inelul { $name }
words-type = Sau scrie un cuvânt de cel mult { $max ->
    [one] o literă
    [few] { $max } litere
   *[other] { $max } de litere
}
words-thread = Înșiră
words-holds-on-two = Se ține în două
words-rings-help = O trecere din față este „a”, iar una din spate este „a⁻¹”, pe care o poți scrie a^-1, a' sau A. Merg și puteri, ca a^3.
words-drawing = O sfoară trecută { $rings ->
    [one] printr-un inel
    [few] prin { $rings } inele
   *[other] prin { $rings } de inele
} după cuvântul { $word }
words-drawing-empty = O buclă de sfoară căzută pe podea
words-status-empty = Cuvântul este vid, iar bucla e liberă. Atinge un inel ca să treci sfoara prin el.
words-status-holds = Nu se simplifică nimic, deci sfoara se ține. Atinge un inel ca să treci iar prin el sau scoate unul.
words-status-slack = O literă stă lângă inversa ei. Atinge × ca să le simplifici sau apasă Strânge.
words-status-cancelling = Intră și iese imediat înapoi: cele două treceri se simplifică.
words-status-removing = Inelul { $name } dispare, cu tot cu literele lui.
words-status-holds-without = Fără inelul { $name }, sfoara tot se ține.
words-status-falls-without = Fără inelul { $name } nu rămâne nicio literă, iar sfoara cade.

## Coffin’s wire

words-relation = Relația: d = { $word }
words-letter = Litera { $place }: { $letter }
words-rewrite = Rescrie de la litera aleasă
words-replace = Înlocuiește { $from } cu { $to }
words-insert = Inserează după ea
words-coffin-help = Fiecare rescriere este relația, rearanjată. Cuvântul poate crește până la { $max ->
    [one] o literă
    [few] { $max } litere
   *[other] { $max } de litere
}.
words-status-coffin = { $count ->
    [one] O literă. Poți ajunge la cuvântul vid? Alege o literă, apoi rescrie sau inserează.
    [few] { $count } litere, și tot mișcă triunghiul. Cuvântul vid nu l-ar mișca.
   *[other] { $count } de litere, și tot mișcă triunghiul. Cuvântul vid nu l-ar mișca.
}

## Refusals

error-word-unknown-letter = Nu există inelul „{ $found }”. Inelele sunt a, b, c și d.
error-word-stray-sign = „{ $found }” nu are sens în acel loc. Scrie un cuvânt ca a b^-1 a^2, fără paranteze.
error-word-bad-power = Exponentul lui { $letter } trebuie să fie un număr întreg, ca în { $letter }^2 sau { $letter }^-1.
error-word-too-long = Aici un cuvânt poate avea cel mult { $max ->
    [one] o literă
    [few] { $max } litere
   *[other] { $max } de litere
}, cu puterile scrise desfășurat.
error-word-no-such-move = Această mutare nu se poate aplica acestui cuvânt.
