# Written by a bot.
format: 1
turn: 4
player: green
build:
  Holeth: [GF]
  Lemen: [2 GF]
  Ophen: [3 GF, MC80 Command Cruiser]
jump:
  - {from: Holeth, to: Korok, ships: [green-1, green-2, green-3], carry: [2 Z-95 Headhunter, 2 GF]}
  - {from: Ophen, to: Korok, ships: [green-6], carry: [1 GF]}
attack:
  Korok: invade
