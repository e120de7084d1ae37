# Written by a bot.
format: 1
turn: 3
player: green
build:
  Lemen: [2 GF]
  Ophen: [Victory I-class Star Destroyer, 2 GF]
jump:
  - {from: Ophen, to: Holeth, ships: [green-1, green-2, green-3], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Holeth: invade
