# Written by a bot.
format: 1
turn: 7
player: orange
build:
  Borak: [2 GF]
  Delik: [2 GF]
  Froeth: [GF, TIE Fighter]
  Loros: [Imperial II-class Star Destroyer]
attack:
  Embik: invade
