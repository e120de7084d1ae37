# Written by a bot.
format: 1
turn: 2
player: green
build:
  Naros: [Assault Frigate Mark II B, GF]
jump:
  - {from: Naros, to: Nolis, ships: [green-1, green-2, green-3], carry: [2 Z-95 Headhunter, 2 GF]}
attack:
  Nolis: invade
