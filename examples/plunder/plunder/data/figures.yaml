crew: 5   # at the start, and the fewest that a captain ever has
wage: 3   # gold, to hire one more
islands: [Skull Rock, Gull Cay, Wreckers Bay, Mermaid Reef, Gallows Point, Rum Key, Fever Isle, Shark Bank]
