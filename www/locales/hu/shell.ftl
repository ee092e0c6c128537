page-title = { $exhibit } · Lampglider
exhibits = Játékok
exhibit-life = Életjáték
exhibit-lights = Lámpajáték
exhibit-sliding = Tologatós játék
exhibit-wire = Ördöglakat
exhibit-magic = Bűvös négyzetek

controls = Vezérlők
cancel = Mégse
close = Bezárás
dismiss = Elrejtés
learn = Leckék
more = Több
redo = Újra
reload = Újratöltés
settings = Beállítások
share = Megosztás
undo = Vissza

loading = Gyúlnak a lámpák…
load-failed = Ezt a játékot nem sikerült betölteni. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt.
part-failed = Ezt a részt nem sikerült betölteni. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt.
unsupported = Ebből a böngészőből hiányzik, vagy ki van kapcsolva benne: { $feature }. A Lampglider a mai Chrome-ban és Firefoxban, valamint a Safari 17-ben és az újabbakban fut.
storage-failed = A böngésző tárhelye le van tiltva vagy megtelt. Játszhatsz, de újratöltéskor elveszhet a munkád.
autosave-set-aside = A mentett munkádat nem sikerült visszaállítani. { $reason } Félretettük, és új táblát kaptál.
download-copy = Másolat letöltése
engine-restarted = A motor hibába ütközött, és újraindult. A táblád a legutóbbi mentést mutatja.
engine-broken = A motor újra meg újra leáll. Töltsd újra az oldalt, vagy tedd félre a mentett munkádat, és kezdj tiszta lappal.
start-afresh = Tiszta lap

error-snapshot-damaged = Az adatok sérültek.
error-snapshot-too-new = Újabb Lampgliderből származik (formátum: { $version }).
error-argument-out-of-range = { $name }: egész számot adj meg { $min } és { $max } között.
error-argument-invalid = Érvénytelen érték ({ $name }): { $reason }
