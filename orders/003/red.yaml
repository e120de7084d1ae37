# Written by a bot.
format: 1
turn: 3
player: red
build:
  Lemen: [2 GF]
  Talak: [Imperial II-class Star Destroyer]
jump:
  - {from: Talak, to: Cynen, ships: [red-1, red-2, red-3], carry: [1 Z-95 Headhunter, 3 GF]}
attack:
  Cynen: invade
