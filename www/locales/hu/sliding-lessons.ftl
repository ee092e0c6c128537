lesson-parity = A díj, amelyet senki sem nyert el
lesson-parity-about = Miért megoldhatatlan az állások fele?
lesson-parity-inversions = Az inverzió olyan számpár, amelyben a nagyobb áll előbb, akár szomszédosak, akár nem. Hány van a 2, 4, 3, 1, 5 sorban?
lesson-parity-inversions-after = A 2, a 4 és a 3 is megelőzi az 1-et, a 4 pedig a 3-at. A vonalak minden számot a rendezett helyére visznek, és minden inverzió egy metszéspont.
lesson-parity-sideways = Olvasd a táblát egyetlen sorként, az üres hely legyen a 16. Az inverziók száma legyen i, az üres hely lépésszáma a jobb alsó saroktól pedig d. Most tolj el egy lapkát oldalra.
lesson-parity-sideways-after = A lapka és az üres hely szomszédos a sorban, így csak egy pár fordul meg. Az i és a d is eggyel változik.
lesson-parity-vertical = Letoljuk a 12-est. A sorban a 13-on, a 14-en és a 15-ön át cserél helyet az üres hellyel. Hány pár fordul meg?
lesson-parity-vertical-after = A három közbülső lapka sorrendje a 12-essel és az üres hellyel is megfordul, és e kettőé egymással is. Ez megint páratlan, és d megint eggyel változik.
lesson-parity-invariant = Minden lépés páratlan számmal változtatja tehát i-t és d-t is. Próbáld páratlanná tenni az i + d összeget. { $tries } lépésed van.
lesson-parity-invariant-after = Nem megy: két páratlan szám összege páros, így a páros i + d páros marad, a páratlan pedig páratlan. Amit egy lépés sem változtat meg, azt invariánsnak hívjuk.
lesson-parity-loyd = Sam Loyd díjat tűzött ki ennek a megoldására, pedig csak a 14 és a 15 van felcserélve. Tologass kedvedre, és figyeld az i + d összeget. Ha feladod, csalj: cserélj fel két lapkát.
lesson-parity-loyd-after = Nála i + d páratlan, a kirakott táblán pedig 0, így a pénze biztonságban volt. Ha két lapkát kiemelsz és felcserélsz, i páratlan számmal változik, d pedig marad.
lesson-parity-cube = A Rubik-kockának három invariánsa van. A sarkok és az élek permutációjának paritása azonos, a sarkok elfordulásainak összege osztható 3-mal, az élek átfordulásaié pedig 2-vel. Ha szétszeded és találomra összerakod, 2 × 3 × 2 = 12 esetből csak egyszer lesz kirakható.
lesson-parity-history = A játékot Noyes Palmer Chapman postamesternek tulajdonítják (1874). Johnson és Story 1879-ben közölte a paritási eredményt. Loyd 1891-től a sajátjának mondta a játékot. Ez a lecke Vígh Viktornak a Szegedi Tudományegyetemen tartott előadását követi.
