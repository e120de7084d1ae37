# Written by a bot.
format: 1
turn: 2
player: blue
build:
  Melik: [GF]
  Torum: [Victory II-class Star Destroyer]
jump:
  - {from: Melik, to: Torum, ships: [blue-1, blue-2, blue-3], carry: [2 Z-95 Headhunter]}
