# Written by a bot.
format: 1
turn: 1
player: green
build:
  Ophen: [3 GF, Victory I-class Star Destroyer]
jump:
  - {from: Ophen, to: Lemen, ships: [green-1, green-2, green-3], carry: [2 Z-95 Headhunter, 1 GF]}
attack:
  Lemen: invade
