# Written by a bot.
format: 1
turn: 5
player: green
build:
  Ophen: [3 GF, MC80 Command Cruiser]
  Zorak: [3 GF]
jump:
  - {from: Ophen, to: Zorak, ships: [green-6], carry: [1 Z-95 Headhunter, 1 GF]}
