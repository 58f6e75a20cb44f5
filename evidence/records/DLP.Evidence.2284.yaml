format: 1
id: DLP.Evidence.2284
type: Ethnography
game: Fetach
location:
  text: Southern Morocco
  regions: [Southern Morocco]
date:
  text: 1960-01-01 - 1982-12-31
  start: '1960-01-01'
  end: '1982-12-31'
rules: >-
  5x5 intersecting lines with diagonals drawn in each quadrant. Twelve pieces per player, which begin
  on the rows closest to the player and the two spots to the right of the central point, leaving the
  central point open. Players alternate turns moving the pieces along the lines of the board. The
  first play is from one of the pieces directly above or below the central point. Pieces cannot move
  backwards. A player may capture an opponent's piece by hopping over it to an empty spot immediately
  adjacent to the opponent's piece on the opposite side, along the lines of the board.Pieces which
  reach the opposite edge of the board from where they started are promoted and can move and capture
  any distance along the lines of the board. The player who captures all of the opponent's pieces
  wins.
content: >-
  Account from Moroccan immigrants in Paris, about games played in their childhood: ""Quireq" ou "fetach":
  on prend un peu d'herbe dans laquelle la sève est abondante comme les orties ou la menthe sauvage
  pour tracer le damier. Quelquefois le damier est tracé à même le sol. Ensuite les enfants placent
  les pions qui sont de nature différente. L'un des joueur doit obligatoirement déplacer le pion qui
  se trouve sur la médiane AB pour l'amener au centre C. Le deuxième joueur prend alors le pion central
  de son partenaire pour occuper l'endroit où, au début du jeu, se trouvait le pion de son partenaire.
  Les joueurs poussent leurs pions à tour de rôle en s'efforçant de prendre les pions de l'adversaire.
  Pour faire dame il faut arriver à plaçer un de ses pions en 1-2 ou 3-4. Cette dame peut se déplacer
  sur la diagonale 2-3 et 1-4 et peut prendre des pions sur son passage. Le gagnant est celui qui
  arrive à prendre le maximum de pions." Bouhajbane 1989: 28.
quotations:
- begins: '"Quireq" ou "fetach": on prend'
  ends: prendre le maximum de pions.
  language: fr
references:
- text: 'Bouhajbane 1989: 28'
  source: bouhajbane-1989-226a47
  pages: '28'
confidence: 100
ages: [All]
sources: [bouhajbane-1989-226a47]
