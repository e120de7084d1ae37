# Written by a bot.
format: 1
turn: 6
player: red
build:
  Talak: [Imperial II-class Star Destroyer]
jump:
  - {from: Talak, to: Aldos, ships: [red-1, red-3, red-6], carry: [3 GF]}
attack:
  Aldos: invade
