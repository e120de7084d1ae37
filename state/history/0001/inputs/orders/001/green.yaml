# Written by a bot.
format: 1
turn: 1
player: green
build:
  Naros: [2 GF, Assault Frigate Mark II B]
