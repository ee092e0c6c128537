## The board

board-name = Becuri, { $width } pe lățime și { $height } pe înălțime
board-description = { $wrong ->
    [0] Toate becurile sunt ca în țintă.
    [one] Un bec diferă de țintă.
    [few] { $wrong } becuri diferă de țintă.
   *[other] { $wrong } de becuri diferă de țintă.
} Cu săgețile treci de la un bec la altul, iar cu Spațiu îl apeși.
graph-name = Un graf cu { $count ->
    [one] un bec
    [few] { $count } becuri
   *[other] { $count } de becuri
}
graph-lamp = { $count ->
    [0] Becul { $number }
   *[other] Becul { $number }, legat de { $others }
}
lamp = Rândul { $row }, coloana { $column }

# $facts is a list of the messages below.
lamp-with = { $lamp }: { $facts }
lamp-hole = o gaură
lamp-value-of-2 = { $value ->
    [0] stins
   *[1] aprins
}
lamp-value-of-3 = { $value ->
    [0] stins
    [1] galben
   *[2] dungat
}
lamp-goal-of-2 = aprins în țintă
lamp-goal-of-3 = { $goal ->
    [1] galben în țintă
   *[2] dungat în țintă
}
lamp-label = cu eticheta { $label }
lamp-ringed = evidențiat
lamp-dimmed = estompat
lamp-quiet = { $quiet ->
    [1] în modelul neutru
   *[2] de două ori în modelul neutru
}
lamp-weight-of-2 = { $steps ->
    [0] un romb gol
   *[1] un romb plin
}
lamp-weight-of-3 = un romb cu ponderea { $weight }, { $steps ->
    [0] ajuns la țintă
    [one] la un pas de țintă
    [few] la { $steps } pași de țintă
   *[other] la { $steps } de pași de țintă
}
lamp-mark = { $mark ->
    [1] apasă-l
   *[2] apasă-l de două ori
}

presses = Apăsări
minimum = Minim
minimum-between = { $bound }–{ $best }
minimum-impossible = Nu există
minimum-thinking = …
remaining = Rămase
best = Record
zoom-in = Mărește
zoom-out = Micșorează
fit = Încadrează tabla
goal-show = Arată ținta

## The status line. It may show several of these sentences in a row.

task-off = Stinge toate becurile.
task-on = { $colours ->
    [3] Fă toate becurile galbene.
   *[2] Aprinde toate becurile.
}
task-picture = { $colours ->
    [3] Fă desenul: dă-i fiecărui bec culoarea punctului din colț, dacă are unul.
   *[2] Fă desenul: aprinde doar becurile cu un punct în colț.
}
rule-plus = O apăsare comută un bec și pe cele de lângă el.
rule-knight = O apăsare comută un bec și pe cele aflate la o săritură de cal.
rule-diagonal = O apăsare comută un bec și pe cele din colțurile lui.
rule-king = O apăsare comută un bec și pe toate cele din jur.
rule-drawn = O apăsare comută becurile din șablonul tău.
rule-others = O apăsare comută vecinii unui bec, dar nu și becul însuși.
rule-links = { $itself ->
    [false] O apăsare comută becurile legate de cel apăsat, dar nu și pe el.
   *[true] O apăsare comută un bec și pe cele legate de el.
}
rule-arrows = { $itself ->
    [false] O apăsare comută becurile spre care duce cel apăsat, dar nu și pe el.
   *[true] O apăsare comută un bec și pe cele spre care duce. Săgețile au un singur sens.
}
rule-three = Fiecare comutare este un pas: stins, galben, dungat, stins.

status-hint = Apasă becul cu inel. Face parte dintr-una dintre cele mai scurte soluții.
status-hint-unproved = Apasă becul cu inel. Face parte din cea mai bună soluție găsită, dar nu s-a demonstrat că e cea mai scurtă.
status-rings = { $colours ->
    [3] Apasă becurile cu inel, în orice ordine; de două ori unde scrie 2.
   *[2] Apasă becurile cu inel, în orice ordine.
}
status-only = Aceasta este singura soluție.
status-shortest = Dintre toate soluțiile ({ $solutions }), niciuna nu este mai scurtă.
status-longer = Merge, dar există o soluție mai scurtă.
status-searching = Este cea mai bună de până acum, dar nu s-a demonstrat că e cea mai scurtă. Căutarea continuă.
status-unproved = Este cea mai bună găsită, dar nu s-a demonstrat că e cea mai scurtă.
status-thinking = Se caută o soluție…
status-stopped = Căutarea a fost oprită înainte să se afle dacă tabla se poate rezolva.
status-dealing = Se caută un joc de această dificultate…
status-goal = Aceasta este ținta. Atinge un bec ca să revii la joc.
status-quiet = { $colours ->
    [3] Dacă apeși toate becurile încadrate, de două ori pe cele cu chenar dublu, nu se schimbă nimic.
   *[2] Dacă apeși toate becurile încadrate, nu se schimbă nimic.
} Deci, adunând acest model neutru la o soluție, obții altă soluție.
status-perfect = Perfect! Ai rezolvat { $presses ->
    [one] dintr-o apăsare
    [few] din { $presses } apăsări
   *[other] din { $presses } de apăsări
}, minimul posibil.
status-won = Ai rezolvat { $presses ->
    [one] dintr-o apăsare
    [few] din { $presses } apăsări
   *[other] din { $presses } de apăsări
}! Reia și încearcă să reușești din { $minimum }.
status-won-unproved = Ai rezolvat { $presses ->
    [one] dintr-o apăsare
    [few] din { $presses } apăsări
   *[other] din { $presses } de apăsări
}! Minimul pentru această tablă nu a fost demonstrat.
status-nothing-to-do = { $goal ->
    [on] Toate becurile sunt aprinse, cum cere ținta.
    [picture] Becurile formează deja desenul.
   *[off] Toate becurile sunt stinse, cum cere ținta.
} Cere un joc nou sau editează tabla.
status-empty-graph = Graful nu are becuri. Editează-l ca să pui câteva.
status-no-lamps = Alege Pune, apoi atinge tabla ca să pui un bec.
status-impossible-2 = Nu există soluție. Orice apăsare comută un număr par de becuri cu romb, dar trebuie să se schimbe un număr impar: { $total ->
    [one] cel cu romb plin
    [few] cele { $total } becuri cu romb plin
   *[other] cele { $total } de becuri cu romb plin
}.
status-impossible-3 = Nu există soluție. Suma ponderilor din romburile comutate de orice apăsare este multiplu de 3. Dar suma produselor pondere × pași rămași, pentru romburile pline, este { $total }, care nu este multiplu de 3.
sum-hint = Indică un bec ca să verifici cât adaugă apăsarea lui.
sum-2 = { $total ->
    [0] Această apăsare nu comută niciun romb.
    [one] Această apăsare comută un romb.
    [few] Această apăsare comută { $total } romburi, un număr par.
   *[other] Această apăsare comută { $total } de romburi, un număr par.
}
sum-3 = { $count ->
    [0] Această apăsare nu comută niciun romb, deci adaugă 0.
   *[other] Această apăsare adaugă { $terms } = { $total }, un multiplu de 3.
}

## Editing

tool = Unealtă
tool-lamps = Becuri
tool-goal = Țintă
tool-holes = Găuri
tool-place = Pune
tool-two-way = Muchie
tool-one-way = Săgeată
tool-remove = Șterge
tool-lamps-does = { $colours ->
    [3] Editare: o atingere trece un singur bec la culoarea următoare.
   *[2] Editare: o atingere comută un singur bec.
}
tool-goal-does = Fă desenul care va fi ținta.
tool-holes-does = O atingere scoate un bec cu tot cu buton sau îl pune la loc.
tool-place-does = Atinge un loc gol ca să pui un bec sau trage un bec ca să-l muți.
tool-two-way-does = Atinge două becuri ca să le legi în ambele sensuri sau ca să le dezlegi.
tool-one-way-does = Atinge un bec, apoi unul pe care să-l comute. Repetă ca să le dezlegi.
tool-remove-does = Atinge un bec ca să-l ștergi, cu tot cu legături.
tool-link-end = Acum atinge becul de la celălalt capăt.
verdict-solved = Tabla este deja ca în țintă.
verdict-solvable = Tabla se poate rezolva.
verdict-impossible = Tabla nu are soluție.
verdict-thinking = Încă nu se știe dacă tabla se poate rezolva.

## Controls

new = Nou
hint = Indiciu
solve = Rezolvă
play = Redă
pause = Pauză
edit = Editare
done = Gata
clear = Golește
fill = Umple
add-lamp = Bec nou
stop = Oprește
resume = Continuă

progress = Progresul căutării
bounds = Cea mai bună găsită: { $best }. Limita inferioară: { $bound }.
solution-page = Soluția { $number } din { $count }: { $marked ->
    [one] o apăsare
    [few] { $marked } apăsări
   *[other] { $marked } de apăsări
}
solution-own = Această soluție: { $marked ->
    [one] o apăsare
    [few] { $marked } apăsări
   *[other] { $marked } de apăsări
}
solution-previous = Soluția anterioară
solution-next = Soluția următoare

quiet = Modele neutre
quiet-about = Un model neutru este o mulțime de apăsări care nu schimbă nimic. Cu Rezolvă activat, adună unul la soluție ca să obții alta.
quiet-none = Această tablă nu are niciunul: orice mulțime de apăsări schimbă ceva, deci fiecare joc are exact o soluție.
quiet-show = Arată-le pe tablă
quiet-hide = Ascunde modelul neutru
quiet-page = Modelul neutru { $number } din { $count }
quiet-page-of-many = Modelul neutru { $number } din miliarde sau mai multe
quiet-previous = Modelul neutru anterior
quiet-next = Modelul neutru următor
quiet-add = Adună

## More

puzzle = Joc
level = Dificultatea, după numărul minim de apăsări
level-easy = Ușor
level-medium = Mediu
level-hard = Greu
level-random = Oricare
level-exact = Exact
exact-minimum = Apăsări necesare
deal = Creează
bad-minimum = Numărul de apăsări necesare trebuie să fie un întreg de la 1 la { $max }.
deal-missed = Pe această tablă nu s-a găsit niciun joc cu minimul { $wanted }. Acesta are minimul { $found }.
deal-unproved = Pe această tablă nu s-a putut demonstra un minim de { $wanted }. În locul lui sunt afișate limitele.
goal = Țintă
goal-off = Stinse
goal-on = Aprinse
goal-picture = Desen
bests = Recordurile tale pe această tablă, fără ajutor
bests-presses = Recordul tău de apăsări
bests-none = Rezolvă un joc fără ajutor ca să stabilești un record personal.
new-best = Record personal: { $presses ->
    [one] o apăsare
    [few] { $presses } apăsări
   *[other] { $presses } de apăsări
}, minimul fiind { $minimum }.

board = Tablă
size = Mărime
width = Lățime
height = Înălțime
resize = Aplică
bad-side = Lățimea și înălțimea trebuie să fie numere întregi de la 1 la { $max }.
size-deals = O mărime nouă începe un joc nou. Cu Anulează revii la acesta.
size-keeps = În timpul editării, o mărime nouă îți păstrează becurile.

text-open = Scrie, lipește sau copiază o tablă
text-title = Tabla ca text
text-rows = Rânduri
text-hint = Scrie rândurile unul sub altul sau despărțite prin bare oblice. Folosește 1, # sau x pentru un bec aprins; 0, punct sau o pentru unul stins; 2 pentru a treia culoare; _ pentru o gaură.
text-load = Folosește tabla
text-copy = Copiază
text-copied = Copiat
text-copy-failed = Browserul nu a permis copierea. Selectează textul și copiază-l tu.

rules = Reguli
neighbourhood = Vecini
neighbourhood-plus = Plus
neighbourhood-knight = Cal
neighbourhood-diagonal = Diagonal
neighbourhood-king = Rege
neighbourhood-drawn = Desen
stencil = Șablon
stencil-centre = Becul apăsat
stencil-offset = { $dx } la dreapta, { $dy } în jos
stencil-hint = Cercul este becul apăsat. Marchează becurile pe care le comută.
itself = Apăsarea comută și propriul bec
wrap = Unește marginile opuse (tor)
colours = Culori
colours-2 = Două
colours-3 = Trei

presets = Jocuri și grafuri
preset-classic = Clasic 5×5
preset-twenty-three = 23 de becuri
preset-graph = Un graf mic
preset-empty-graph = Desenează un graf
preset-directed-ring = Inel cu sens unic
preset-no-self = 5×5, fără propriul bec

toy = Jucăria
toy-about = Aprinde toate cele 25 de becuri, pornind de la tabla stinsă sau de la una dintre cele 32 de poziții de start. Ele sunt create așa cum le crea jucăria, dar nu sunt cele originale. Cu Nou treci la următoarea.
toy-plain = Modul simplu
toy-knight = Modul cal
toy-start = Start
toy-start-number = { $start ->
    [0] Toate stinse
   *[other] Startul { $start }
}

keys-move = Săgeți
keys-move-does = Treci de la un bec la altul; pe grilă, din zece în zece cu Shift
keys-press = Spațiu, Enter
keys-press-does = Apasă becul sau folosește pe el unealta de editare
keys-new = N
keys-new-does = Joc nou
keys-hint = H
keys-hint-does = Indiciu
keys-solve = S
keys-solve-does = Arată sau ascunde soluția
keys-quiet = Q
keys-quiet-does = Arată sau ascunde modelele neutre
keys-goal = G
keys-goal-does = Arată sau ascunde desenul-țintă
keys-restart = R
keys-restart-does = Reia
keys-edit = E
keys-edit-does = Începe sau încheie editarea
keys-zoom = + −
keys-zoom-does = Mărește și micșorează
keys-fit = F
keys-fit-does = Încadrează tabla
keys-paste = Ctrl+V
keys-paste-does = Lipește o tablă
keys-add = A
keys-add-does = La editare, adaugă un bec
keys-nudge = Shift+Săgeți
keys-nudge-does = La editare, mută becul
keys-join = Enter, Enter
keys-join-does = Cu o unealtă de legare, leagă un bec de altul
keys-remove = Delete
keys-remove-does = La editare, șterge becul

## Refusals

error-lights-empty = În acest text nu există nicio tablă. Scrie rânduri de 0 (stins) și 1 (aprins).
error-lights-unknown-lamp = Rândul { $row } conține „{ $found }”, care nu este un bec. Scrie 1, # sau x pentru aprins; 0, punct sau o pentru stins; _ pentru o gaură.
error-lights-ragged-row = Rândul { $row } are { $found ->
    [one] un bec
    [few] { $found } becuri
   *[other] { $found } de becuri
}, dar rândul 1 are { $expected }.
error-lights-empty-cell = Rândul { $row } are o celulă goală. Scrie 0 pentru un bec stins.
error-lights-bad-size = Tabla este de { $width }×{ $height }, dar fiecare latură trebuie să fie de la 1 la { $max }.
error-lights-mixed-marks = Tabla conține și puncte, și o, și încă un semn, deci o ar putea însemna aprins sau stins. Folosește un semn pentru aprins și unul pentru stins.
error-lights-third-colour = Rândul { $row } conține un 2, dar această tablă are doar două culori.
error-lights-empty-stencil = O apăsare trebuie să comute cel puțin un bec.
error-lights-wide-stencil = Un șablon se poate întinde pe cel mult { $max ->
    [one] un bec
    [few] { $max } becuri
   *[other] { $max } de becuri
} în fiecare direcție.
error-lights-too-many-lamps = Un graf poate avea cel mult { $max ->
    [one] un bec
    [few] { $max } becuri
   *[other] { $max } de becuri
}.
error-lights-no-such-lamp = Acolo nu este niciun bec.
error-lights-wrong-shape = Asta nu se poate face pe acest tip de tablă. Grilele și grafurile au unelte diferite.
