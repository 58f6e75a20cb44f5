format: 1
id: DLP.Evidence.2285
type: Ethnography
game: Fettas
location:
  text: Southern Morocco
  regions: [Southern Morocco]
date:
  text: 1960-01-01 - 1982-12-31
  start: '1960-01-01'
  end: '1982-12-31'
rules: >-
  Three concentric squares, with lines connecting the midpoints of the sides. Eleven pieces per player.
  Players alternate turns placing a piece on the board. When a player lines up three of their pieces
  in a row along one of the lines of the board, the player removes one of the opponent's pieces. When
  all of the pieces are placed, players move their pieces one spot along the lines of the board. The
  player who captures all of the opponent's pieces wins.
content: >-
  Account from Moroccan immigrants in France, describing games from their childhood: ""Fettas" : après
  le tracé du damier; chaque joueur, avec 11 cailloux de couleurs différentes, doit poser à tour de
  rôle l'un de ses cailloux en partant du sommet du damier. Le principe du jeu est d'arriver à placer
  trois cailloux en ligne droite (exemple ABC) tout en empêchant son adversaire d'en faire autant.
  Chaque fois que l'un des joueur arrive `za placer trois pions en ligne droite, il prend sur le jeu
  de son adversaire un caillou. Le jeu est terminé lorsque l'un des joueurs n'a plus de cailloux."
  Bouhajbane 1989: 28-29.
quotations:
- begins: '"Fettas" : après le tracé'
  ends: joueurs n'a plus de cailloux.
  language: fr
references:
- text: 'Bouhajbane 1989: 28-29'
  source: bouhajbane-1989-226a47
  pages: 28-29
confidence: 100
ages: [All]
sources: [bouhajbane-1989-226a47]
