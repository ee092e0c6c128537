language = Nyelv
theme = Téma
theme-system = Az eszköz szerint
theme-light = Világos
theme-dark = Sötét
language-hint = A magyar és a román szövegeket nyelvi modell készítette.
