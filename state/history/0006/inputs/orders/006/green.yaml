# Written by a bot.
format: 1
turn: 6
player: green
build:
  Cynen: [2 GF]
  Holeth: [3 GF]
  Lemen: [2 GF]
  Ophen: [MC80 Command Cruiser]
jump:
  - {from: Lemen, to: Aldos, ships: [green-1, green-2, green-6], carry: [1 Z-95 Headhunter, 5 GF]}
attack:
  Aldos: invade
