# Written by a bot.
format: 1
turn: 7
player: blue
build:
  Melik: [GF]
  Solum: [2 GF]
  Torum: [Imperial II-class Star Destroyer, 2 GF]
jump:
  - {from: Solum, to: Melik, ships: [blue-1, blue-2, blue-3, blue-6], carry: [2 Z-95 Headhunter, 1 GF]}
