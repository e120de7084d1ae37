# Written by a bot.
format: 1
turn: 3
player: orange
build:
  Borak: [2 GF]
  Loros: [MC80 Command Cruiser]
jump:
  - {from: Loros, to: Delik, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Delik: invade
