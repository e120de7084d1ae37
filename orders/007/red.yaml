# Written by a bot.
format: 1
turn: 7
player: red
build:
  Aldos: [2 GF]
  Talak: [Imperial II-class Star Destroyer]
jump:
  - {from: Aldos, to: Cynen, ships: [red-1, red-3, red-6], carry: [2 GF]}
attack:
  Cynen: bombard
