# Written by a bot.
format: 1
turn: 5
player: blue
build:
  Bexok: [GF]
  Ossen: [Imperial II-class Star Destroyer]
jump:
  - {from: Bexok, to: Ossen, ships: [blue-1, blue-6], carry: [1 GF]}
