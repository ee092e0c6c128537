lesson-parity = Premiul pe care nu l-a luat nimeni
lesson-parity-about = De ce jumătate dintre poziții nu pot fi rezolvate niciodată.
lesson-parity-inversions = O inversiune este o pereche de numere în care cel mai mare stă primul, fie că sunt vecine, fie că nu. Câte inversiuni are șirul 2, 4, 3, 1, 5?
lesson-parity-inversions-after = 2, 4 și 3 stau toate înaintea lui 1, iar 4 stă înaintea lui 3. Liniile duc fiecare număr la locul lui din șirul ordonat, iar fiecare inversiune este o intersecție.
lesson-parity-sideways = Citește tabla ca pe un singur șir, cu 16 în locul golului. Notează cu i numărul de inversiuni și cu d numărul de pași de la gol la colțul din dreapta jos. Acum mută o piesă în lateral.
lesson-parity-sideways-after = Piesa și golul sunt vecine în șir, deci se inversează o singură pereche. Atât i, cât și d se schimbă cu unu.
lesson-parity-vertical = Vom muta piesa 12 în jos. În șir, ea face schimb de locuri cu golul, peste 13, 14 și 15. Câte perechi se vor inversa?
lesson-parity-vertical-after = Fiecare dintre cele trei piese dintre ele se inversează cu 12 și cu golul, iar acestea două se inversează între ele. Iese tot un număr impar, iar d se schimbă tot cu unu.
lesson-parity-invariant = Deci orice mutare le schimbă pe i și pe d cu câte un număr impar. Încearcă să faci suma i + d impară. Ai { $tries ->
    [one] o mutare
    [few] { $tries } mutări
   *[other] { $tries } de mutări
}.
lesson-parity-invariant-after = Nu se poate: impar plus impar dă par, deci o sumă i + d pară rămâne pară, iar una impară rămâne impară. Ceea ce nicio mutare nu poate schimba se numește invariant.
lesson-parity-loyd = Sam Loyd a oferit un premiu pentru rezolvarea acestei poziții, în care doar 14 și 15 sunt schimbate între ele. Mută cum vrei și urmărește i + d. Când te dai bătut, trișează: schimbă două piese între ele.
lesson-parity-loyd-after = La el, i + d este impar, iar pe tabla rezolvată este 0, deci banii lui erau în siguranță. Dacă scoți două piese și le schimbi între ele, i se modifică cu un număr impar, iar d rămâne la fel.
lesson-parity-cube = Cubul Rubik are trei invarianți. Colțurile și muchiile sunt permutate cu aceeași paritate, suma răsucirilor colțurilor este multiplu de 3, iar cea a întoarcerilor muchiilor, multiplu de 2. Dacă desfaci un cub și îl montezi la întâmplare, se va putea rezolva doar într-un caz din 2 × 3 × 2 = 12.
lesson-parity-history = Jocul îi este atribuit lui Noyes Palmer Chapman, diriginte de poștă, în 1874. Johnson și Story au publicat rezultatul despre paritate în 1879. Din 1891, Loyd a pretins că jocul este al lui. Lecția urmează o prelegere ținută de Vígh Viktor la Universitatea din Szeged.
