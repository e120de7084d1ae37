# Written by a bot.
format: 1
turn: 4
player: gold
build:
  Froos: [2 GF, Imperial II-class Star Destroyer]
  Reveth: [GF]
jump:
  - {from: Froos, to: Iskum, ships: [gold-1, gold-2, gold-3, gold-6], carry: [2 Z-95 Headhunter, 1 GF]}
