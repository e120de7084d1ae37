# Percent lost, by modified roll (PAE-32). The first and last rows also serve every roll beyond them.
losses:
  1: {attacker: 0, defender: 100}
  2: {attacker: 0, defender: 75}
  3: {attacker: 10, defender: 75}
  4: {attacker: 20, defender: 50}
  5: {attacker: 20, defender: 40}
  6: {attacker: 20, defender: 30}
  7: {attacker: 30, defender: 30}
  8: {attacker: 30, defender: 20}
  9: {attacker: 40, defender: 20}
  10: {attacker: 50, defender: 20}
  11: {attacker: 75, defender: 10}
  12: {attacker: 75, defender: 0}
  13: {attacker: 100, defender: 0}
