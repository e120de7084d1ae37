# Written by a bot.
format: 1
turn: 4
player: green
build:
  Naros: [MC80 Command Cruiser]
  Nolis: [GF]
jump:
  - {from: Naros, to: Zaneth, ships: [green-1, green-2, green-3, green-6], carry: [2 Z-95 Headhunter, 3 GF]}
attack:
  Zaneth: invade
