# Written by a bot.
format: 1
turn: 7
player: blue
build:
  Melik: [GF]
  Palen: [2 GF]
  Solum: [2 GF]
  Torum: [Imperial II-class Star Destroyer]
jump:
  - {from: Palen, to: Zeleth, ships: [blue-1, blue-2, blue-3, blue-6], carry: [2 Z-95 Headhunter, 6 GF]}
attack:
  Zeleth: invade
