# Written by a bot.
format: 1
turn: 3
player: green
build:
  Ophen: [MC80 Command Cruiser]
jump:
  - {from: Ophen, to: Zorak, ships: [green-1, green-2, green-3], carry: [1 Z-95 Headhunter, 4 GF]}
attack:
  Zorak: invade
