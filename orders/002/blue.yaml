# Written by a bot.
format: 1
turn: 2
player: blue
build:
  Ossen: [Imperial II-class Star Destroyer]
jump:
  - {from: Ossen, to: Bexok, ships: [blue-1, blue-2, blue-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Bexok: invade
