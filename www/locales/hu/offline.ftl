update-ready = Elkészült a Lampglider új változata. Indítás előtt elmentjük a munkádat.
update = Frissítés
updated-elsewhere = A Lampglider egy másik lapon frissült. Töltsd újra, hogy itt is az új változat fusson.
