# Written by a bot.
format: 1
turn: 4
player: blue
build:
  Melik: [GF]
  Palen: [2 GF]
  Torum: [Imperial II-class Star Destroyer, GF]
jump:
  - {from: Palen, to: Solum, ships: [blue-1, blue-2, blue-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Solum: invade
