# The thresholds of the campaign turn. A roll's figure is what it must reach, unless it says otherwise.
figures:
  flee_roll: 8            # FP-11
  fuel: 5                 # FP-12
  passage: 1              # FP-12, a head
  follow_roll: 5          # FP-14
  licence_roll: 5         # FP-16
  forgery_roll: 6         # FP-16
  upkeep: 1               # FP-18
  upkeep_covers: 6        # FP-18
  upkeep_extra: 1         # FP-18
  interest: 1             # FP-19
  high_interest: 2        # FP-19
  high_debt: 31           # FP-19
  seizure_debt: 75        # FP-20
  seizure_roll: 6         # FP-20, or less
  free_hull: 1            # FP-21
  hull_price: 1           # FP-21
  doctor: 4               # FP-22
  task_limit: 2           # FP-23
  one_patron: 5           # FP-24
  two_patrons: 6          # FP-24
  training_xp: 1          # FP-25
  trade_price: 3          # FP-26
  full_crew: 6            # FP-27
  recruit_roll: 6         # FP-27
  track_roll: 6           # FP-29
  repair_roll: 6          # FP-30
  squad: 6                # FP-37
  invasion_rounds: 6      # FP-41
  invasion_enemies: 2     # FP-41
  one_specialist: 3       # FP-43
  two_specialists: 7      # FP-43
  lieutenant: 4           # FP-43
  unique_roll: 9          # FP-44
  new_rival_roll: 1       # FP-52, or less
  rival_quits_roll: 4     # FP-53
  quest_clue: 4           # FP-55
  quest_finale: 7         # FP-55
  quest_defeat: 2         # FP-55
  quest_moves_roll: 5     # FP-56
  finale_enemies: 1       # FP-57
  finale_pay: 1           # FP-59
  least_pay: 3            # FP-60
  threat_roll: 9          # FP-62
  loot: 1                 # FP-63
  finale_loot: 3          # FP-63
  battle_xp: 1            # FP-65, Turnwright's own
  victory_xp: 1           # FP-65, Turnwright's own
  finale_xp: 2            # FP-65, Turnwright's own
  course_fee: 1           # FP-66
  admission_roll: 4       # FP-66
  purchase_roll: 3        # FP-67
  sales: 3                # FP-69
  sale_price: 1           # FP-69

shop: {Handgun: 1, Blade: 1, Colony Rifle: 1, Shotgun: 1}  # FP-68

# Everything from here on is Turnwright's own.
stats:
  reaction: {start: 1, xp: 9, most: 4}
  speed: {start: 5, xp: 4, most: 7}
  combat: {start: 0, xp: 10, most: 3}
  toughness: {start: 3, xp: 8, most: 5}
  savvy: {start: 0, xp: 6, most: 4}

courses:
  Bedside Manner: {price: 9, effects: doctor -2}
  Creative Accounting: {price: 12, effects: pay +1}
  Small Talk: {price: 7, effects: networking +1}
  Percussive Maintenance: {price: 6, effects: tinkering +1}
  Not Being Followed: {price: 8, effects: hiding +1; tracking +1}
  Shouting Clearly: {price: 14, effects: edge +1}

ships:
  Ore Barge: {hull: 14, price: 6, debt: 18}
  Mail Packet: {hull: 9, price: 9, debt: 24}
  Hospital Tender: {hull: 12, price: 10, debt: 29}
  Customs Cutter: {hull: 16, price: 14, debt: 40}
  Bankrupt's Yacht: {hull: 11, price: 4, debt: 58}

upgrades:
  Ram Scoop: {price: 14, effects: fuel -2}
  Bean Garden: {price: 11, effects: upkeep -1}
  Second Transponder: {price: 13, effects: hiding +1}
  Machine Shop: {price: 9, effects: tinkering +2}
  Hot Start Coils: {price: 10, effects: escape +2}
  Cargo Winch: {price: 28, effects: loot +1}

names:
  given: [Ansa, Brann, Cato, Dace, Edda, Fenn, Gita, Hale, Ines, Joss, Kiri, Lorn, Mabe, Nilo, Oda, Pim, Quill,
    Rue, Sefa, Tam, Ulla, Vesk, Wren, Xan, Yara, Zeb, Arlo, Bex, Corin, Dova, Emeka, Faro, Goro, Hesper, Ilo,
    Juno, Koa, Lumi, Mirko, Nessa, Osk, Petra, Roke, Suvi, Teo, Umber, Vida, Wick]
  family: [Achterberg, Bellwether, Coldiron, Dunnage, Esker, Farthing, Gannet, Halyard, Ingot, Jessop, Kettle,
    Larkspur, Marl, Nightjar, Okoro, Pell, Quarrel, Rookwood, Sallow, Tarn, Usk, Vantry, Windlass, Yarrow]
  worlds: [Tallow, Bracken, Low Ember, Cinderwick, Dray, Halfpenny, Marrow, Old Patience, Quillon, Saltmarch,
    Tinder, Umbrage, Vesper, Wick End, Yonder, Gallowglass, Harrow, Ironmonger, Jetsam, Kiln, Lantern, Mudlark,
    Nettle, Offcut, Pittance, Rushlight, Second Best, Thimble, Undertow, Whetstone]
  ships: [Late Payment, Second Opinion, Honest Mistake, Patient Heron, Small Mercy, Loose Change, Bad Penny,
    Fair Warning, Tin Promise, Last Resort, Quiet Word, Borrowed Time]
  gangs: [Knives, Cousins, Jackdaws, Bailiffs, Saints, Lampreys, Widows, Tinkers, Choristers, Ferrymen]
  adjectives: [Ashen, Brass, Crooked, Drowned, Gilded, Hollow, Ninth, Pale, Rusted, Silent, Smiling, Velvet]
  prizes: [Almanac, Armada, Bell, Compass, Engine, Heir, Ledger, Lighthouse, Orchard, Reliquary, Signal, Vault]
