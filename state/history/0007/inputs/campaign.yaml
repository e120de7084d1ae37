format: 1
name: Conquerors of the Paellos Sector
ruleset: paellos
gm: []  # the GM's logins

# This part may be changed at any time. Once play begins, it takes a ruling to add a player.
players:  # such as  blue: {name: Blue Fleet, login: their-login}  or  red: {bot: yes}
  blue: {}
  red: {}
  green: {}
  gold: {}
  violet: {}
  orange: {}
advance: all-in  # or deadline, or manual
auto_merge: no  # yes: orders that pass are merged for the GM
#stand_in_after: 2  # missed turns, before a bot takes over
#deadline: {every: sunday 20:00, timezone: Europe/London}

# Edit the rest freely until the first turn is resolved, which fixes it.
options: {}  # house rules: the site's rules page lists them
setup:
  systems:
    Zorara: {at: [0, 0], planets: {Xanum: {credits: 50, ground: 5}}}
    Golara:
      at: [0, -100]
      planets: {Vexum: {credits: 40, owner: gold, ground: 4}, Irros: {credits: 15, ground: 1}}
    Delia: {at: [0, -50], planets: {Briok: {credits: 30, ground: 3}}}
    Selara: {at: [50, -87], planets: {Kesak: {credits: 15, ground: 1}, Wenis: {credits: 10}}}
    Umbeon:
      at: [87, -50]
      planets: {Torum: {credits: 40, owner: blue, ground: 4}, Palen: {credits: 15, ground: 1}}
    Zanara: {at: [43, -25], planets: {Zeleth: {credits: 30, ground: 3}}}
    Jasara: {at: [100, 0], planets: {Solum: {credits: 15, ground: 1}, Melik: {credits: 10}}}
    Holora:
      at: [87, 50]
      planets: {Loros: {credits: 40, owner: orange, ground: 4}, Froeth: {credits: 15, ground: 1}}
    Tetheon: {at: [43, 25], planets: {Ashak: {credits: 30, ground: 3}}}
    Pyrune: {at: [50, 87], planets: {Delik: {credits: 15, ground: 1}, Borak: {credits: 10}}}
    Jorara:
      at: [0, 100]
      planets: {Tethum: {credits: 40, owner: violet, ground: 4}, Embik: {credits: 15, ground: 1}}
    Gareon: {at: [0, 50], planets: {Jorak: {credits: 30, ground: 3}}}
    Corora: {at: [-50, 87], planets: {Orlis: {credits: 15, ground: 1}, Voreth: {credits: 10}}}
    Marion:
      at: [-87, 50]
      planets: {Talak: {credits: 40, owner: red, ground: 4}, Aldos: {credits: 15, ground: 1}}
    Druion: {at: [-43, 25], planets: {Pelen: {credits: 30, ground: 3}}}
    Noleon: {at: [-100, 0], planets: {Cynen: {credits: 15, ground: 1}, Lemen: {credits: 10}}}
    Ashune:
      at: [-87, -50]
      planets: {Ophen: {credits: 40, owner: green, ground: 4}, Holeth: {credits: 15, ground: 1}}
    Yevia: {at: [-43, -25], planets: {Zorak: {credits: 30, ground: 3}}}
    Calara: {at: [-50, -87], planets: {Arvis: {credits: 15, ground: 1}, Korok: {credits: 10}}}
  lanes:
    - {between: [Golara, Selara]}
    - {between: [Selara, Umbeon]}
    - {between: [Golara, Delia]}
    - {between: [Delia, Zanara]}
    - {between: [Delia, Zorara], red: true}
    - {between: [Umbeon, Jasara]}
    - {between: [Jasara, Holora]}
    - {between: [Umbeon, Zanara]}
    - {between: [Zanara, Tetheon]}
    - {between: [Zanara, Zorara], red: true}
    - {between: [Holora, Pyrune]}
    - {between: [Pyrune, Jorara]}
    - {between: [Holora, Tetheon]}
    - {between: [Tetheon, Gareon]}
    - {between: [Tetheon, Zorara], red: true}
    - {between: [Jorara, Corora]}
    - {between: [Corora, Marion]}
    - {between: [Jorara, Gareon]}
    - {between: [Gareon, Druion]}
    - {between: [Gareon, Zorara], red: true}
    - {between: [Marion, Noleon]}
    - {between: [Noleon, Ashune]}
    - {between: [Marion, Druion]}
    - {between: [Druion, Yevia]}
    - {between: [Druion, Zorara], red: true}
    - {between: [Ashune, Calara]}
    - {between: [Calara, Golara]}
    - {between: [Ashune, Yevia]}
    - {between: [Yevia, Delia]}
    - {between: [Yevia, Zorara], red: true}
  fleets:
    gold: {Vexum: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    blue: {Torum: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    orange: {Loros: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    violet: {Tethum: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    red: {Talak: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    green: {Ophen: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
