# Written by a bot.
format: 1
turn: 3
player: red
build:
  Talak: [Imperial II-class Star Destroyer]
jump:
  - {from: Talak, to: Pelen, ships: [red-1, red-3], carry: [4 GF]}
attack:
  Pelen: invade
