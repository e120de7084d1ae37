# Written by a bot.
format: 1
turn: 2
player: orange
build:
  Borak: [GF]
  Loros: [MC80 Command Cruiser]
jump:
  - {from: Borak, to: Loros, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter]}
