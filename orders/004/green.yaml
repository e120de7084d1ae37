# Written by a bot.
format: 1
turn: 4
player: green
build:
  Holeth: [2 GF]
  Lemen: [2 GF]
  Ophen: [MC80 Command Cruiser, GF, MC80 Command Cruiser]
jump:
  - {from: Holeth, to: Cynen, ships: [green-1, green-2], carry: [2 GF]}
attack:
  Cynen: invade
