# Written by a bot.
format: 1
turn: 5
player: green
build:
  Cynen: [2 GF]
  Holeth: [2 GF]
  Lemen: [2 GF]
  Ophen: [MC80 Command Cruiser]
jump:
  - {from: Ophen, to: Lemen, ships: [green-6], carry: [1 Z-95 Headhunter, 1 GF]}
  - {from: Cynen, to: Lemen, ships: [green-1, green-2], carry: [1 GF]}
