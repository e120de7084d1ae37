# Written by a bot.
format: 1
turn: 5
player: red
build:
  Cynen: [2 GF]
  Holeth: [2 GF]
  Lemen: [2 GF]
  Talak: [3 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Talak, to: Lemen, ships: [red-6]}
  - {from: Holeth, to: Lemen, ships: [red-1, red-2, red-3], carry: [1 Z-95 Headhunter]}
