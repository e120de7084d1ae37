# Written by a bot.
format: 1
turn: 7
player: red
build:
  Aldos: [GF]
  Cynen: [2 GF]
  Holeth: [2 GF]
  Lemen: [2 GF]
  Talak: [Imperial II-class Star Destroyer]
jump:
  - {from: Aldos, to: Talak, ships: [red-1, red-2, red-3, red-6], carry: [1 Z-95 Headhunter]}
