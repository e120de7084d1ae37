# Written by a bot.
format: 1
turn: 5
player: orange
build:
  Delik: [2 GF]
  Loros: [4 GF]
jump:
  - {from: Loros, to: Delik, ships: [orange-6]}
  - {from: Embik, to: Delik, ships: [orange-1, orange-2, orange-3], carry: [2 Z-95 Headhunter, 1 GF]}
