# Written by a bot.
format: 1
turn: 2
player: orange
build:
  Taleth: [Quasar Fire I-class Cruiser-Carrier, 2 GF, Quasar Fire I-class Cruiser-Carrier]
jump:
  - {from: Taleth, to: Fenum, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Fenum: invade
