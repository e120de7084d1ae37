# Written by a bot.
format: 1
turn: 7
player: green
build:
  Cynen: [2 GF]
  Holeth: [GF]
  Lemen: [2 GF]
  Ophen: [MC80 Command Cruiser, GF, MC80 Command Cruiser]
jump:
  - {from: Aldos, to: Cynen, ships: [green-2, green-6]}
