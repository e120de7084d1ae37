# Written by a bot.
format: 1
turn: 3
player: green
build:
  Lemen: [2 GF]
  Ophen: [MC80 Command Cruiser]
jump:
  - {from: Ophen, to: Holeth, ships: [green-1, green-2], carry: [3 GF]}
attack:
  Holeth: invade
