lesson-coffin = De ce nu iese sfoara
lesson-coffin-about = De la un puzzle vândut ca rezolvabil la o demonstrație cu un triunghi de hârtie.
lesson-coffin-history = Inta Bertuccioni a demonstrat în 2003 că puzzle-ul este imposibil („A topological puzzle”, American Mathematical Monthly). Prelegerea lui Vígh Viktor de la Universitatea din Szeged, din 2013, se încheia cerând o explicație elementară.
lesson-coffin-story = Stewart Coffin a schițat acest puzzle: o sârmă rigidă ale cărei două inele de la capete cuprind chiar sârma. O carte l-a publicat cu tot cu soluție, iar meșterii l-au vândut. Trage de sfoară și încearcă s-o scoți. Un eșec nu dovedește nimic; atunci cum am putea fi vreodată siguri?
lesson-coffin-words = Începem cu inele separate. Trecerea prin inelul a din față este litera a, iar din spate, a⁻¹. Această sfoară este „a b”. Adaugă litere cu butoanele până când totul se poate simplifica, apoi apasă Strânge.
lesson-coffin-words-after = Dacă intri și ieși imediat înapoi, e ca și cum n-ai fi trecut. La inele separate, doar așa se poate scurta un cuvânt. Sfoara este o buclă, deci ultima ei literă este vecină cu prima.
lesson-coffin-two = În a b a⁻¹ b⁻¹ nicio literă nu stă lângă inversa ei, deci sfoara se ține. Ce se întâmplă dacă scoatem inelul b?
lesson-coffin-two-after = Fără b, cuvântul este a a⁻¹, care se simplifică. Pune b la loc și scoate a: sfoara cade din nou. Fiecare literă apare o dată în fiecare sens, și totuși pe ambele inele sfoara se ține, deci nu ajunge să numeri literele.
lesson-coffin-relation = Pe sârma lui Coffin, trecerile sunt cuvinte cu literele d, h și b, iar sfoara este d. Forma sârmei permite încă o mutare, relația: d = { $relation }. Rescrie-l pe d și vezi dacă te poți apropia de cuvântul vid.
lesson-coffin-relation-after = Dacă sfoara ar putea ieși, un șir de astfel de mutări l-ar transforma pe d în cuvântul vid. Cuvintele pot crește oricât, deci nu vom putea încerca niciodată toate șirurile. Ne trebuie ceva ce nicio mutare nu schimbă.
lesson-coffin-triangle = Să zicem că d rotește un triunghi de hârtie cu o treime de tură, iar h și b îl răstoarnă. Atunci și cele zece litere { $relation } îl mișcă. Ce fac ele, toate la un loc?
lesson-coffin-triangle-after = Îl rotesc exact ca d, deci rescrierea nu schimbă niciodată efectul unui cuvânt asupra triunghiului. Nu îl schimbă nici x x⁻¹, o mișcare urmată de inversa ei. Mutarea primei litere la sfârșit poate inversa sensul rotației, dar tot rotație rămâne.
lesson-coffin-proof = Deci orice cuvânt în care se poate transforma d rotește triunghiul, iar cuvântul vid nu: sfoara este prinsă. Aici programul găsește astfel de mișcări chiar din desenul sârmei. Atinge o încrucișare ca s-o verifici. Testul merge într-un singur sens: un cuvânt vid nu dovedește că sfoara iese, iar dacă nu se găsesc mișcări, nu s-a dovedit nimic.
choice-holds = Se ține
choice-falls = Cade
choice-stay = Nimic
choice-turn = O rotație
choice-flip = O răsturnare
