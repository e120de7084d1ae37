# Written by a bot.
format: 1
turn: 6
player: orange
build:
  Delik: [2 GF]
  Loros: [Imperial II-class Star Destroyer]
jump:
  - {from: Delik, to: Embik, ships: [orange-1, orange-2, orange-3, orange-6], carry: [3 GF]}
attack:
  Embik: invade
