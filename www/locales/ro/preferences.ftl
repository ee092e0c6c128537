language = Limba
theme = Tema
theme-system = Ca pe dispozitiv
theme-light = Luminoasă
theme-dark = Întunecată
language-hint = Textele în maghiară și română sunt făcute de un model lingvistic.
