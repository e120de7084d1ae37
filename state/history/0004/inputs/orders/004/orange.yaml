# Written by a bot.
format: 1
turn: 4
player: orange
build:
  Delik: [2 GF]
  Loros: [MC80 Command Cruiser, 2 GF]
jump:
  - {from: Delik, to: Embik, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter, 1 GF]}
