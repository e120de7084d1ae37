# Written by a bot.
format: 1
turn: 2
player: green
build:
  Lemen: [GF]
  Ophen: [Victory I-class Star Destroyer]
jump:
  - {from: Lemen, to: Ophen, ships: [green-1, green-2, green-3], carry: [2 Z-95 Headhunter]}
