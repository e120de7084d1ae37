# Written by a bot.
format: 1
turn: 5
player: blue
build:
  Melik: [2 GF]
  Palen: [2 GF]
  Solum: [2 GF]
  Torum: [3 GF, Imperial II-class Star Destroyer]
jump:
  - {from: Torum, to: Solum, ships: [blue-6]}
