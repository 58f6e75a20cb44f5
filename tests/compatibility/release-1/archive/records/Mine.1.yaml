format: 1
id: Mine.1
type: Ethnography
game: Practice
location:
  text: 9.03, 38.74
  points:
  - [9.03, 38.74]
date:
  text: '1899'
  start: '1899'
  end: '1899'
rules: >-
  Two rows of six holes. Four seeds per hole. Seeds are sown anti-clockwise. If the last seed drops
  into an occupied hole, these are lifted and sowing continues. If the last seed drops into an empty
  hole on the player's side, the seeds in the opposite hole are taken. Whoever takes the most seeds
  wins.
content: >-
  “They play on two rows of six holes, with four seeds in each. A player takes up a hole and sows
  to the right, and goes on from the last seed until it falls in an empty hole. If that is his own,
  he takes the seeds opposite. The first move never takes anything.”
quotations:
- begins: They play on two rows
  ends: first move never takes anything.
  language: en
sources: [example-1900-6b5398]
