# Written by a bot.
format: 1
turn: 7
player: orange
build:
  Borak: [GF]
  Delik: [2 GF]
  Embik: [2 GF]
  Froeth: [GF, TIE Fighter]
  Loros: [Imperial II-class Star Destroyer]
jump:
  - {from: Embik, to: Borak, ships: [orange-1, orange-2, orange-3, orange-6], carry: [1 GF]}
