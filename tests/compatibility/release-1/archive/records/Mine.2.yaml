format: 1
id: Mine.2
type: Ethnography
game: Exercise
location:
  text: Madeupland
  regions: [Madeupland]
date:
  text: 116 BCE
  start: 0116 BCE
  end: 0116 BCE
rules: >-
  Two rows of nine pits, with three seeds per pit. Seeds are sown clockwise. If the last seed drops
  in a pit on the opponent's side, making it hold two or five seeds, they are taken.
content: >-
  “Le tablier a deux rangées de sept trous, avec cinq graines dans chaque trou. On sème dans le sens
  des aiguilles d'une montre.”
quotations:
- begins: Le tablier a deux rangées
  ends: sens des aiguilles d'une montre.
  language: fr
sources: [sample-1950-fba0ff]
