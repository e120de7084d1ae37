# Written by a bot.
format: 1
turn: 5
player: gold
build:
  Froos: [Imperial II-class Star Destroyer]
  Reveth: [GF]
jump:
  - {from: Iskum, to: Froos, ships: [gold-1, gold-2, gold-3, gold-6], carry: [2 Z-95 Headhunter, 1 GF]}
