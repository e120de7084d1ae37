# Written by a bot.
format: 1
turn: 5
player: orange
build:
  Borak: [2 GF]
  Delik: [2 GF]
  Froeth: [2 GF]
  Loros: [3 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Loros, to: Delik, ships: [orange-6]}
