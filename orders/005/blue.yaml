# Written by a bot.
format: 1
turn: 5
player: blue
build:
  Melik: [GF]
  Torum: [Imperial II-class Star Destroyer]
jump:
  - {from: Palen, to: Torum, ships: [blue-1, blue-2, blue-3, blue-6], carry: [2 Z-95 Headhunter]}
