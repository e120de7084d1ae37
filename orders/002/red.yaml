# Written by a bot.
format: 1
turn: 2
player: red
build:
  Lemen: [GF]
  Talak: [Imperial II-class Star Destroyer]
jump:
  - {from: Lemen, to: Talak, ships: [red-1, red-2, red-3], carry: [1 Z-95 Headhunter]}
