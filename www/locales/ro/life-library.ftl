library = Colecție
library-seek = Caută în colecție
library-about = Alege un model ca să-l deschizi cu regula lui Conway sau inserează-l în desenul tău.
library-search = Nume, descoperitor sau „p3”
library-family = Familie
library-all = Toate familiile
library-count = { $count ->
    [0] Niciun model nu se potrivește. Încearcă mai puține litere sau altă familie.
    [one] Un model
    [few] { $count } modele
   *[other] { $count } de modele
}
library-more = Arată mai multe
library-open = Deschide { $name }
library-stamp = Inserează { $name }
library-credit = Celulele, numele, descoperitorii și anii provin din Life Lexicon, © Stephen Silver, actualizat de Dave Greene și David Bell. Perioadele, vitezele și duratele de viață sunt calculate de Lampglider. Licența lexiconului:
library-licence = CC BY-SA 3.0

family-growth = Modele care cresc

library-facts-still-life = Formă stabilă
library-facts-oscillator = Oscilator, perioada { $number }
library-facts-spaceship = Navă spațială, perioada { $number }, { $speed }
library-facts-gun = Tun, perioada { $number }
library-facts-methuselah = Matusalem, durata de viață { $number }
library-facts-growth = Nu s-a observat să se repete sau să se stabilizeze
library-orthogonal = { $speed } ortogonal
library-diagonal = { $speed } pe diagonală
library-oblique = { $speed } oblic
