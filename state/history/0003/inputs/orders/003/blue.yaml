# Written by a bot.
format: 1
turn: 3
player: blue
build:
  Melik: [2 GF]
  Torum: [Victory II-class Star Destroyer, GF]
jump:
  - {from: Torum, to: Palen, ships: [blue-1, blue-2, blue-3], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Palen: invade
