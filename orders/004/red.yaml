# Written by a bot.
format: 1
turn: 4
player: red
build:
  Coreth: [2 GF]
  Delum: [2 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Delum, to: Pyris, ships: [red-1, red-2, red-3, red-6], carry: [2 Z-95 Headhunter, 1 GF]}
