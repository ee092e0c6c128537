language = Language
theme = Theme
theme-system = As the device
theme-light = Light
theme-dark = Dark
language-hint = The Hungarian and Romanian texts are made by a language model.
