# Written by a bot.
format: 1
turn: 3
player: orange
build:
  Fenum: [GF]
  Taleth: [Quasar Fire I-class Cruiser-Carrier]
jump:
  - {from: Fenum, to: Taleth, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter, 1 GF]}
  - {from: Taleth, to: Irrak, ships: [orange-6], carry: [2 GF]}
attack:
  Irrak: invade
