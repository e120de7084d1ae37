# Written by a bot.
format: 1
turn: 2
player: green
build:
  Lemen: [GF]
  Ophen: [MC80 Command Cruiser]
jump:
  - {from: Lemen, to: Ophen, ships: [green-1, green-2], carry: [1 Z-95 Headhunter]}
