# Written by a bot.
format: 1
turn: 6
player: blue
build:
  Melik: [2 GF]
  Torum: [Imperial II-class Star Destroyer]
jump:
  - {from: Torum, to: Solum, ships: [blue-1, blue-2, blue-3, blue-6], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Solum: invade
