update-ready = O versiune nouă de Lampglider este gata. Munca ta se salvează înainte de pornire.
update = Actualizează
updated-elsewhere = Lampglider s-a actualizat în altă filă. Reîncarcă pentru a folosi și aici versiunea nouă.
