# Written by a bot.
format: 1
turn: 3
player: green
build:
  Naros: [2 GF, MC80 Command Cruiser]
  Nolis: [GF]
jump:
  - {from: Nolis, to: Naros, ships: [green-1, green-2, green-3], carry: [2 Z-95 Headhunter, 1 GF]}
