## Order

lesson-order = Ordinea nu contează
lesson-order-about = De ce o soluție este doar o mulțime de butoane.
lesson-order-twice = Apasă orice bec. Apoi apasă-l încă o dată.
lesson-order-twice-after = A doua apăsare comută la loc aceleași becuri. Deci nu merită niciodată să apeși un buton de două ori.
lesson-order-shuffle = Poziția s-a obținut din câteva apăsări pe o tablă stinsă. Vom repeta aceleași apăsări, în altă ordine. Câte becuri vor fi aprinse atunci?
lesson-order-shuffle-after = Un bec știe doar de câte ori a fost comutat, nu și când. Fiecare a fost comutat de un număr par de ori, deci toate sunt stinse.
lesson-order-set = Deci o soluție este o mulțime: fiecare buton îi aparține sau nu. Iată una cu { $fewest ->
    [one] un buton
    [few] { $fewest } butoane
   *[other] { $fewest } de butoane
}. Apasă becurile marcate în ce ordine vrei.
lesson-order-set-after = Fiecare bec are pe el sau lângă el un număr impar dintre aceste butoane. Atât îi trebuie unei soluții.
lesson-order-history = László Mérő, unul dintre creatorii jucăriei, a scris despre acest joc în aprilie 1986 în KöMaL, revista de matematică pentru elevi din Ungaria. Lecțiile urmează articolul lui.

## Chasing

lesson-chasing = Pe urmele luminilor
lesson-chasing-about = Primul rând le hotărăște pe toate celelalte.
lesson-chasing-forced = Apăsările din rândul de sus s-au făcut. Acum un bec stins de acolo se poate aprinde doar de dedesubt. Apasă becurile conturate, rând după rând, până se aprind toate rândurile în afară de ultimul.
lesson-chasing-forced-after = N-ai avut niciodată de ales. Sub ultimul rând nu mai e nimic, deci soarta lui a fost hotărâtă de primul.
lesson-chasing-table = Deci ai de încercat doar { $rows ->
    [one] o variantă
    [few] { $rows } variante
   *[other] { $rows } de variante
}. Fiecare căsuță arată apăsările din primul rând și, sub ele, ultimul rând care rezultă. Urmărește câteva și găsește una care aprinde tot.
lesson-chasing-table-after = Din { $rows ->
    [one] o variantă
    [few] cele { $rows } variante
   *[other] cele { $rows } de variante
} pentru primul rând reușesc { $winners }, fiecare cu { $presses ->
    [one] o apăsare
    [few] { $presses } apăsări
   *[other] { $presses } de apăsări
}. Sunt același model, rotit.
lesson-chasing-history = Urmărirea luminilor lasă câte o necunoscută pentru fiecare coloană, în loc de una pentru fiecare bec. Tot așa începe și acest program pe o tablă mare.
study-first-row = Primul rând { $first } duce la ultimul rând { $last }

## Quiet patterns

lesson-quiet = Modele neutre
lesson-quiet-about = Apăsări care nu schimbă nimic și la ce folosesc ele.
lesson-quiet-nothing = Tabla este stinsă. Vom apăsa o dată fiecare bec încadrat. Câte becuri vor fi aprinse la sfârșit?
lesson-quiet-nothing-after = { $presses ->
    [one] O apăsare
    [few] { $presses } apăsări
   *[other] { $presses } de apăsări
} și nu s-a schimbat nimic: fiecare bec a fost comutat de un număr par de ori. O astfel de mulțime este un model neutru.
lesson-quiet-add = Adună un model neutru la o soluție, astfel încât apăsările comune să se anuleze, și obții altă soluție. Tabla are { $quiet ->
    [one] un model neutru
    [few] { $quiet } modele neutre
   *[other] { $quiet } de modele neutre
}, deci orice poziție rezolvabilă are { $solutions ->
    [one] o soluție
    [few] { $solutions } soluții
   *[other] { $solutions } de soluții
}. Încearcă Adună, de sub tablă.
lesson-quiet-others = Alte table au multe modele neutre sau niciunul. Acolo, adunarea unuia poate lungi sau scurta soluția.
lesson-quiet-history = Două soluții ale aceleiași poziții diferă întotdeauna printr-un model neutru. Deci, ca s-o găsești pe cea mai scurtă, e de ajuns să cauți printre modelele neutre.
study-quiet-none = Această tablă nu are niciun model neutru. Orice poziție are exact o soluție.
study-own-board = Tabla mea

## The key

lesson-key = Cheia
lesson-key-about = Află dintr-o privire dacă o poziție se poate obține.
lesson-key-smaller = Scoatem ultimele două becuri, cu tot cu butoane. În acest joc cu 23 de becuri, oricare poate fi aprins singur. Apasă becurile marcate ca să-l aprinzi doar pe primul.
lesson-key-smaller-after = Fiecare bec are o astfel de rețetă. Adunând rețete, poți obține orice poziție a celor 23.
lesson-key-spill = Becurile 24 și 25 s-au întors. Vom face aceleași apăsări, care aprind becul 1. Care dintre cele două se va aprinde odată cu el?
lesson-key-spill-after = Fiecare rețetă are efectul ei asupra ultimelor două becuri. Cheia ține evidența acestor efecte.
choice-neither = Niciunul
choice-last = Doar 25
choice-last-but-one = Doar 24
choice-both = Amândouă
lesson-key-derive = Aplică rețeta fiecărui bec. Scrie pe bec 1 dacă se aprinde și 25, 2 dacă se aprinde și 24, 3 dacă se aprind amândouă și 0 dacă nu se aprinde niciunul.
lesson-key-parity = Numără becurile aprinse pe care scrie 1, 2, respectiv 3. Fă vreo șase apăsări și încearcă să obții un total impar și altul par.
lesson-key-parity-after = Nu se poate: o apăsare schimbă paritatea tuturor celor trei totaluri sau a niciunuia. Iar când paritățile coincid, rețetele becurilor aprinse lasă și becurile 24 și 25 așa cum trebuie.
lesson-key-alone = Un singur 1, 2 sau 3 ar face un total impar și pe celelalte pare. Deci doar { $count ->
    [one] becul cu 0 poate fi aprins singur
    [few] cele { $count } becuri cu 0 pot fi aprinse singure
   *[other] cele { $count } de becuri cu 0 pot fi aprinse singure
}. Alege unul după număr și aprinde-l.
lesson-key-alone-after = Un singur bec, după { $presses ->
    [one] o apăsare
    [few] { $presses } apăsări
   *[other] { $presses } de apăsări
}.
lesson-key-corner = Pe un colț scrie 1, deci nu poate fi aprins singur, oricum ai apăsa. Nici pe acesta, aprins de noi cu mâna, nu îl poți stinge. Apasă ce vrei: paritățile nu coincid niciodată.
lesson-key-history = Cheia este o figură din articolul lui Mérő. Cifrele ei 1 și 3 formează împreună un model neutru, la fel ca cifrele 2 și 3.
study-key-digit = { $digit ->
    [1] Apăsările conturate aprind becul { $lamp } și, odată cu el, becul 25. Scrie 1.
    [2] Apăsările conturate aprind becul { $lamp } și, odată cu el, becul 24. Scrie 2.
    [3] Apăsările conturate aprind becul { $lamp }, împreună cu 24 și 25. Scrie 3.
   *[0] Apăsările conturate aprind becul { $lamp } și nimic altceva. Scrie 0.
}
study-key-whole = Becul 24 se reprezintă pe sine, deci primește 2, iar becul 25 primește 1. Aceasta este toată cheia.
study-key-lit = Aprinse cu { $digit }
study-odd = impar
study-even = par
study-key-agree = Totalurile pentru 1, 2 și 3 au aceeași paritate: poziția se poate obține.
study-key-disagree = Totalurile pentru 1, 2 și 3 nu au aceeași paritate: poziția nu se poate obține.
study-lamp = Becul { $lamp }

## Elimination

lesson-elimination = Rezolvarea prin ecuații
lesson-elimination-about = Metoda eliminării a lui Gauss, când 1 + 1 = 0.
lesson-elimination-solve = Fiecare bec dă o ecuație, în care 1 + 1 = 0. Parcurge pașii până la capăt, apoi fă apăsările găsite.
lesson-elimination-solve-after = Când aduni o ecuație la alta nu se pierde nimic, deci ultimul tabel are aceeași soluție ca primul.
lesson-elimination-stuck = Pe această tablă, ecuațiile nu pot fi toate adevărate. Parcurge pașii ca să vezi cum iese asta la iveală.
lesson-elimination-free = Aici unele butoane rămân libere: orice alegere pentru ele dă o soluție. Mergi până la capăt și aprinde tabla.
lesson-elimination-free-after = Numărul butoanelor libere este defectul tablei. Fiecare dintre ele dublează numărul de soluții.
lesson-elimination-history = Metoda poartă numele lui Gauss, dar apare deja în „Cele nouă capitole”, o carte chinezească veche de vreo două mii de ani.
study-equations = Ecuațiile: câte o linie pentru fiecare și câte o coloană pentru fiecare buton
study-echelon-start = Câte o linie pentru fiecare bec. Ea are 1 sub fiecare buton care comută becul și 1 la sfârșit dacă becul trebuie să se schimbe.
study-echelon-swap = Din linia { $row } lipsea butonul { $button }, așa că o schimbăm cu linia { $others }.
study-echelon-clear = { $count ->
    [0] Butonul { $button } apare deja doar în linia { $row }.
    [one] Adunăm linia { $row } la linia { $others }. Acum butonul { $button } apare doar în linia { $row }.
   *[other] Adunăm linia { $row } la liniile { $others }. Acum butonul { $button } apare doar în linia { $row }.
}
study-echelon-free = Nu a rămas nicio linie care să determine butonul { $button }. Este liber și îl lăsăm neapăsat.
study-echelon-solved = { $ringed ->
    [0] Toate liniile se termină cu 0: nu mai e nimic de apăsat.
    [one] Linia care se termină cu 1 începe la butonul de apăsat, care este conturat.
    [few] Fiecare linie care se termină cu 1 începe la un buton de apăsat. Cele { $ringed } butoane sunt conturate.
   *[other] Fiecare linie care se termină cu 1 începe la un buton de apăsat. Cele { $ringed } de butoane sunt conturate.
} { $solutions ->
    [one] Nu există altă soluție.
    [few] În total sunt { $solutions } soluții.
   *[other] În total sunt { $solutions } de soluții.
}
study-echelon-contradiction = Linia { $row } spune că 0 = 1, deci nu există soluție. Ea este suma ecuațiilor becurilor conturate: orice apăsare comută un număr par dintre ele, dar trebuie să se schimbe un număr impar.

## The theorem

lesson-theorem = Toate becurile se pot aprinde
lesson-theorem-about = O teoremă pentru orice rețea, cu o demonstrație care rulează.
lesson-theorem-try = Becurile n-au nevoie de grilă. Aici o apăsare comută propriul bec și pe cele legate de el. Aprinde-le pe toate.
lesson-theorem-try-after = N-a fost noroc. Dacă fiecare buton își comută propriul bec și fiecare legătură merge în ambele sensuri, toate becurile se pot aprinde întotdeauna.
lesson-theorem-even = Demonstrația se face prin inducție: presupunem că orice rețea cu un bec mai puțin se poate aprinde. Parcurge-o mai întâi pentru un număr par de becuri.
lesson-theorem-odd = Pentru un număr impar de becuri, finalul cere încă o idee.
lesson-theorem-own = Acum rulează demonstrația pe o rețea a ta. Modific-o pe aceasta cum vrei, iar demonstrația o ia de la capăt.
lesson-theorem-one-way = Ambele condiții sunt necesare. Aceste legături merg într-un singur sens. Orice apăsare comută două becuri, deci numărul celor aprinse rămâne par și nu ajunge niciodată la trei.
lesson-theorem-no-self = Iar aici apăsarea sare peste propriul bec. Orice apăsare comută un număr par de becuri marcate, dar trebuie aprins un număr impar.
lesson-theorem-history = Aceasta este demonstrația din articolul lui Mérő. Nu rezolvă nicio ecuație: fiecare caz mai mic este din nou aceeași demonstrație.
study-edit-graph = Modifică rețeaua
study-induction-start = { $lamps ->
    [0] Nu a rămas niciun bec, deci nu e nimic de aprins. De aici pornește inducția.
    [one] Este un singur bec de aprins. Lasă-l deoparte și vezi ce rămâne.
    [few] Sunt { $lamps } becuri de aprins. Lasă-l deoparte pe fiecare, pe rând, și aprinde-le pe celelalte.
   *[other] Sunt { $lamps } de becuri de aprins. Lasă-l deoparte pe fiecare, pe rând, și aprinde-le pe celelalte.
}
study-induction-without = { $presses ->
    [0] Fără becul { $lamp } nu mai e nimic de aprins. El rămâne stins.
   *[other] Fără becul { $lamp }, apăsările conturate le aprind pe celelalte. Dar becul { $lamp } rămâne stins.
}
study-induction-lucky = Fără becul { $lamp }, apăsările conturate le aprind pe celelalte. Se întâmplă să aprindă și becul { $lamp }, deci ne putem opri.
study-induction-even = { $lamps ->
    [0] Fără becuri, nu e nimic de adunat.
    [one] Singura soluție a ratat doar propriul bec.
    [few] Fiecare dintre cele { $lamps } soluții a ratat doar propriul bec. Adună-le pe toate: fiecare bec este comutat de toate în afară de una, adică de un număr impar de ori.
   *[other] Fiecare dintre cele { $lamps } de soluții a ratat doar propriul bec. Adună-le pe toate: fiecare bec este comutat de toate în afară de una, adică de un număr impar de ori.
}
study-induction-odd = Fiecare soluție a ratat doar propriul bec. Legăturile au două capete, deci, când numărul becurilor este impar, un buton comută un număr impar dintre ele: butonul { $lamp } comută { $toggled }. Adună soluțiile care lasă deoparte acele becuri.
study-induction-add = Adună soluția fără becul { $lamp }. Ea comută toate becurile în afară de acesta.
study-induction-press = Mai erau stinse doar becurile butonului { $lamp }. Apasă-l.
study-induction-done = { $absent ->
    [0] Toate becurile sunt aprinse.
   *[other] Toate becurile acestui caz mai mic sunt aprinse.
}
study-induction-enter = Cum s-a găsit?
study-induction-return = Pune la loc becul { $lamp }

## Exercises

lesson-exercises = Exercițiile
lesson-exercises-about = Cele mai grele poziții și modele care se aprind pe ele însele.
lesson-exercises-histogram = De câte apăsări poate avea nevoie o poziție 5×5? Le rezolvăm pe toate cele rezolvabile. Alege o bară ca să încerci una dintre pozițiile ei.
lesson-exercises-hardest = Nicio poziție 5×5 nu e mai grea decât aceasta. Poți stinge toate becurile?
lesson-exercises-hardest-after = Ai făcut { $presses ->
    [one] o apăsare
    [few] { $presses } apăsări
   *[other] { $presses } de apăsări
}, iar minimul posibil este { $minimum }.
lesson-exercises-itself = Unele mulțimi de apăsări aprind exact becurile apăsate. Cum crește numărul lor odată cu tabla?
lesson-exercises-complement = Altele aprind exact becurile neapăsate. Pe ce table există așa ceva?
lesson-exercises-history = Articolul le lasă în seama cititorilor: pe o tablă n×n, 2ⁿ modele se aprind pe ele însele. Tot atâtea își aprind complementara dacă n este par și niciunul dacă este impar. Urmărirea luminilor e un bun punct de plecare.
study-histogram-counting = Rezolvate: { $seen } din { $boards }…
study-histogram-done = Din totalul de { $boards ->
    [one] o poziție
    [few] { $boards } poziții
   *[other] { $boards } de poziții
}, { $count } cer { $presses ->
    [one] o apăsare
    [few] { $presses } apăsări
   *[other] { $presses } de apăsări
} și niciuna nu cere mai multe.
study-histogram-bar = { $presses ->
    [one] O apăsare
    [few] { $presses } apăsări
   *[other] { $presses } de apăsări
}: { $count ->
    [one] o poziție
    [few] { $count } poziții
   *[other] { $count } de poziții
}
study-selves = Pe { $side }×{ $side }, { $count ->
    [one] un model se aprinde pe el însuși
    [few] { $count } modele se aprind pe ele însele
   *[other] { $count } de modele se aprind pe ele însele
}, dacă îl numărăm și pe cel vid.
study-complements = Pe { $side }×{ $side }, { $count ->
    [0] niciun model nu
    [one] un model
    [few] { $count } modele
   *[other] { $count } de modele
} își { $count ->
    [0] aprinde
    [one] aprinde
   *[other] aprind
} complementara.

## Open problems

lesson-open = Două probleme deschise
lesson-open-about = Ce pătrate se pot rezolva mereu și cât de grele pot fi.
lesson-open-nullity = Pe ce pătrate se poate rezolva orice poziție? Pe cele cu defectul 0, care nu au modele neutre. Alege orice pătrat din grafic.
lesson-open-worst = Câte apăsări cere cea mai grea poziție a unui pătrat? Când defectul este 0, câte una pentru fiecare buton. Alege o tablă ca să încerci cea mai grea poziție găsită de noi. Valorile publicate îi aparțin lui William Boyles și nu sunt demonstrate aici.
lesson-open-picture = Conform teoremei, orice pătrat se poate aprinde. Pe unul mare, apăsările necesare formează un desen.
lesson-open-history = Articolul lui Mérő a lăsat deschise ambele întrebări. Mai târziu, Klaus Sutner a transformat-o pe prima într-o întrebare despre divizorii comuni a două polinoame; așa este calculat și acest grafic.
study-nullity-chart = Defectul fiecărui pătrat, până la latura { $span }. Cel mai mare este { $top }.
study-nullity = { $nullity ->
    [0] { $side }×{ $side } are defectul 0: orice poziție se poate rezolva.
   *[other] { $side }×{ $side } are defectul { $nullity }: se poate rezolva o poziție din 2{ $exponent }.
}
study-nullity-zeros = Din { $found ->
    [one] primul pătrat
    [few] primele { $found } pătrate
   *[other] primele { $found } de pătrate
}, { $zeros } { $zeros ->
    [one] are
   *[other] au
} defectul 0.
study-span = Laturi până la
study-open = Deschide pătratul
study-open-picture = Deschide desenul
study-worst-board = Tablă
study-worst-here = Demonstrat aici
study-worst-published = Publicat
study-worst-unique = Exact { $presses }
study-worst-exhaustive = Exact { $presses }: toate încercate
study-worst-lower-bound = Cel puțin { $presses }
study-worst-missing = Necunoscut aici
study-picture-title = Aprinderea tablei { $side }×{ $side }
study-picture = Apăsările, ca puncte luminoase. Mărește și micșorează cu plus și minus, deplasează-te cu săgețile.
study-picture-about = { $presses ->
    [one] Punctul luminos este apăsarea.
    [few] Fiecare dintre cele { $presses } puncte luminoase este o apăsare.
   *[other] Fiecare dintre cele { $presses } de puncte luminoase este o apăsare.
} { $nullity ->
    [0] Aceasta este singura soluție.
   *[other] Este una dintre cele 2{ $exponent } soluții, poate nu cea mai scurtă.
}
study-picture-save = Salvează PNG
study-zoom-in = Mărește
study-zoom-out = Micșorează
study-zoom-whole = Arată tot desenul

## Shared by the figures

study-back = Un pas înapoi
study-forward = Un pas înainte
study-play = Redă pașii
study-pause = Pune pauză
study-end = Sari la sfârșit
study-frame = { $at } din { $count }
study-pattern = Modelul { $at } din { $count }
study-pattern-previous = Modelul anterior
study-pattern-next = Modelul următor
study-bad-side = Latura trebuie să fie un număr întreg de la 1 la { $max }.
study-working = Se calculează…
study-side = Tablă
study-side-up-to = Latura, până la { $max }
study-square = { $side }×{ $side }
study-unfit-empty = Încă nu există becuri. Pune câteva.
study-unfit-too-large = Se poate arăta pentru cel mult { $max ->
    [one] un bec
    [few] { $max } becuri
   *[other] { $max } de becuri
}, iar tabla are mai multe.
study-unfit-three-colours = E nevoie de becuri cu două culori, iar tabla are trei.
study-unfit-one-way = Demonstrația cere ca orice legătură să meargă în ambele sensuri, iar una de aici nu merge.
study-unfit-skips-itself = Demonstrația cere ca orice buton să-și comute propriul bec, iar unul de aici nu o face.
study-unfit-not-classic = Aici e nevoie de tabla 5×5 obișnuită. Reia pasul ca s-o aduci înapoi.
