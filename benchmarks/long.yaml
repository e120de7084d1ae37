# House rules that let a campaign last, by ruleset. One that is not here is played as it ships.
paellos: {victory_percent: 99}
