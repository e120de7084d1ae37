# Written by a bot.
format: 1
turn: 6
player: green
build:
  Ophen: [MC80 Command Cruiser]
  Zorak: [3 GF]
jump:
  - {from: Zorak, to: Pelen, ships: [green-1, green-2, green-3, green-6], carry: [2 Z-95 Headhunter, 5 GF]}
attack:
  Pelen: invade
