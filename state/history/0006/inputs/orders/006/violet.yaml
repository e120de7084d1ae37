# Written by a bot.
format: 1
turn: 6
player: violet
build:
  Embik: [2 GF]
  Orlis: [3 GF]
  Tethum: [Imperial II-class Star Destroyer]
  Voreth: [GF]
jump:
  - {from: Voreth, to: Aldos, ships: [violet-1, violet-2, violet-3], carry: [5 GF]}
  - {from: Tethum, to: Orlis, ships: [violet-6], carry: [1 GF]}
attack:
  Aldos: invade
