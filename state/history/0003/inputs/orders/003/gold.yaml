# Written by a bot.
format: 1
turn: 3
player: gold
build:
  Froos: [Imperial II-class Star Destroyer, GF]
  Reveth: [GF]
jump:
  - {from: Reveth, to: Froos, ships: [gold-1, gold-2, gold-3], carry: [2 Z-95 Headhunter, 1 GF]}
