# Written by a bot.
format: 1
turn: 6
player: green
build:
  Holeth: [2 GF]
  Korok: [GF]
  Lemen: [2 GF]
  Ophen: [MC80 Command Cruiser]
jump:
  - {from: Arvis, to: Ophen, ships: [green-1, green-2, green-6], carry: [1 Z-95 Headhunter]}
