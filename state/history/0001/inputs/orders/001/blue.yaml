# Written by a bot.
format: 1
turn: 1
player: blue
build:
  Torum: [3 GF, Victory II-class Star Destroyer]
jump:
  - {from: Torum, to: Melik, ships: [blue-1, blue-2, blue-3], carry: [2 Z-95 Headhunter, 1 GF]}
attack:
  Melik: invade
