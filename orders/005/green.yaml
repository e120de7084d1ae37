# Written by a bot.
format: 1
turn: 5
player: green
build:
  Naros: [MC80 Command Cruiser, 2 GF]
  Nolis: [GF]
  Zaneth: [2 GF]
jump:
  - {from: Zaneth, to: Nolis, ships: [green-1, green-2, green-3, green-6], carry: [2 Z-95 Headhunter, 2 GF]}
