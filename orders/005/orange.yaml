# Written by a bot.
format: 1
turn: 5
player: orange
build:
  Fenum: [GF]
  Irrak: [GF]
  Taleth: [Imperial II-class Star Destroyer]
jump:
  - {from: Taleth, to: Cerum, ships: [orange-1, orange-2, orange-3, orange-6, orange-7], carry: [2 Z-95 Headhunter, 4 GF]}
attack:
  Cerum: invade
