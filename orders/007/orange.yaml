# Written by a bot.
format: 1
turn: 7
player: orange
build:
  Delik: [2 GF]
  Embik: [2 GF]
  Loros: [Imperial II-class Star Destroyer]
jump:
  - {from: Embik, to: Orlis, ships: [orange-1, orange-2, orange-6], carry: [2 GF]}
attack:
  Orlis: invade
