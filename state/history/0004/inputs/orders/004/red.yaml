# Written by a bot.
format: 1
turn: 4
player: red
build:
  Cynen: [2 GF]
  Lemen: [2 GF]
  Talak: [Imperial II-class Star Destroyer, GF]
jump:
  - {from: Cynen, to: Holeth, ships: [red-1, red-2, red-3], carry: [1 Z-95 Headhunter, 2 GF]}
attack:
  Holeth: invade
