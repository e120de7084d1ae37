# Written by a bot.
format: 1
turn: 1
player: orange
build:
  Loros: [3 GF, MC80 Command Cruiser]
jump:
  - {from: Loros, to: Borak, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter, 1 GF]}
attack:
  Borak: invade
