format: 1
name: Conquerors of the Paellos Sector
ruleset: paellos
gm: []  # the GM's logins

# Names, logins, `advance` and `deadline` may be changed at any time.
players:  # such as  blue: {name: Blue Fleet, login: their-login}
  blue: {}
  red: {}
  green: {}
  gold: {}
  violet: {}
  orange: {}
advance: all-in  # or deadline, or manual
#deadline: {every: sunday 20:00, timezone: Europe/London}

# Edit the rest freely until the first turn is resolved, which fixes it.
options: {}  # house rules: the site's rules page lists them
setup:
  systems:
    Dovia: {at: [0, 0], planets: {Falak: {credits: 50, ground: 5}}}
    Aldia:
      at: [0, -100]
      planets: {Froos: {credits: 50, owner: gold, ground: 4}, Iskum: {credits: 15, ground: 1}}
    Marion: {at: [0, -50], planets: {Pelok: {credits: 25, ground: 3}}}
    Gareon: {at: [50, -87], planets: {Rosik: {credits: 20, ground: 2}, Coreth: {credits: 10}}}
    Golune:
      at: [87, -50]
      planets: {Delum: {credits: 50, owner: red, ground: 4}, Pyris: {credits: 15, ground: 1}}
    Irrion: {at: [43, -25], planets: {Arveth: {credits: 25, ground: 3}}}
    Vexune: {at: [100, 0], planets: {Cerum: {credits: 20, ground: 2}, Irrak: {credits: 10}}}
    Selion:
      at: [87, 50]
      planets: {Taleth: {credits: 50, owner: orange, ground: 4}, Quais: {credits: 15, ground: 1}}
    Briia: {at: [43, 25], planets: {Vexos: {credits: 25, ground: 3}}}
    Balion: {at: [50, 87], planets: {Toren: {credits: 20, ground: 2}, Fenum: {credits: 10}}}
    Umbora:
      at: [0, 100]
      planets: {Brios: {credits: 50, owner: violet, ground: 4}, Umbak: {credits: 15, ground: 1}}
    Nolara: {at: [0, 50], planets: {Ralum: {credits: 25, ground: 3}}}
    Korora: {at: [-50, 87], planets: {Dagik: {credits: 20, ground: 2}, Bexok: {credits: 10}}}
    Zorora:
      at: [-87, 50]
      planets: {Ossen: {credits: 50, owner: blue, ground: 4}, Valik: {credits: 15, ground: 1}}
    Mirara: {at: [-43, 25], planets: {Embos: {credits: 25, ground: 3}}}
    Heseon: {at: [-100, 0], planets: {Ulak: {credits: 20, ground: 2}, Nolis: {credits: 10}}}
    Taleon:
      at: [-87, -50]
      planets: {Naros: {credits: 50, owner: green, ground: 4}, Zaneth: {credits: 15, ground: 1}}
    Valeon: {at: [-43, -25], planets: {Sarik: {credits: 25, ground: 3}}}
    Faleon: {at: [-50, -87], planets: {Jasik: {credits: 20, ground: 2}, Reveth: {credits: 10}}}
  lanes:
    - {between: [Aldia, Gareon]}
    - {between: [Gareon, Golune]}
    - {between: [Aldia, Marion]}
    - {between: [Marion, Irrion]}
    - {between: [Marion, Dovia], red: true}
    - {between: [Golune, Vexune]}
    - {between: [Vexune, Selion]}
    - {between: [Golune, Irrion]}
    - {between: [Irrion, Briia]}
    - {between: [Irrion, Dovia], red: true}
    - {between: [Selion, Balion]}
    - {between: [Balion, Umbora]}
    - {between: [Selion, Briia]}
    - {between: [Briia, Nolara]}
    - {between: [Briia, Dovia], red: true}
    - {between: [Umbora, Korora]}
    - {between: [Korora, Zorora]}
    - {between: [Umbora, Nolara]}
    - {between: [Nolara, Mirara]}
    - {between: [Nolara, Dovia], red: true}
    - {between: [Zorora, Heseon]}
    - {between: [Heseon, Taleon]}
    - {between: [Zorora, Mirara]}
    - {between: [Mirara, Valeon]}
    - {between: [Mirara, Dovia], red: true}
    - {between: [Taleon, Faleon]}
    - {between: [Faleon, Aldia]}
    - {between: [Taleon, Valeon]}
    - {between: [Valeon, Marion]}
    - {between: [Valeon, Dovia], red: true}
  fleets:
    gold: {Froos: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    red: {Delum: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    orange: {Taleth: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    violet: {Brios: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    blue: {Ossen: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
    green: {Naros: [Nebulon-B Escort Frigate, CR90 Corvette B, GR-75 Medium Transports, 2 Z-95 Headhunter]}
