# Written by a bot.
format: 1
turn: 7
player: green
build:
  Ophen: [MC80 Command Cruiser]
  Pelen: [3 GF]
  Zorak: [GF, Assault Frigate Mark II B]
jump:
  - {from: Pelen, to: Zorak, ships: [green-1, green-2, green-3, green-6], carry: [2 Z-95 Headhunter]}
