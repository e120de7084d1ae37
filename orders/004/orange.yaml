# Written by a bot.
format: 1
turn: 4
player: orange
build:
  Borak: [GF]
  Froeth: [2 GF]
  Loros: [Imperial II-class Star Destroyer, GF]
jump:
  - {from: Froeth, to: Delik, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Delik: invade
