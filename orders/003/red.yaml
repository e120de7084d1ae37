# Written by a bot.
format: 1
turn: 3
player: red
build:
  Coreth: [GF]
  Delum: [Imperial II-class Star Destroyer, GF]
jump:
  - {from: Coreth, to: Delum, ships: [red-1, red-2, red-3], carry: [2 Z-95 Headhunter, 1 GF]}
