# Written by a bot.
format: 1
turn: 4
player: blue
build:
  Ossen: [2 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Ossen, to: Bexok, ships: [blue-1, blue-6], carry: [2 GF]}
attack:
  Bexok: invade
