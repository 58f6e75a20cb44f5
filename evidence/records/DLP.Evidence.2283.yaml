format: 1
id: DLP.Evidence.2283
type: Ethnography
game: Felli
location:
  text: Southern Morocco
  regions: [Southern Morocco]
date:
  text: 1960-01-01 - 1982-12-31
  start: '1960-01-01'
  end: '1982-12-31'
rules: >-
  Two triangles, joined at the apex, with a line running through the apices bisecting the bases of
  each triangle, and another line bisecting this line and the sides of the triangle in each triangle.
  Six pieces per player, which begin on the six points in the triangle closest to the player. The
  apex remains empty. Players alternate turns moving a piece to an empty adjacent spot on the board.
  A player may capture an opponent's piece by hopping over it to an empty space immediately on the
  opposite side of the opponent's piece, according to the lines on the board. When a player moves
  their piece to one of the corners of the opponent's triangle, the piece is promoted. The promoted
  piece can move any distance along the lines.
content: >-
  Account of Felli from informants from Southern Morocco until they were aged 18, living in Paris.
  "Felli ou fich: il faut d'abord tracer le damier, ensuite chaque joueur place six cailloux dans
  le triangle qu'il choisit. Le déroulement du jeu est semblable au jeu de dame, avec cependant la
  différence que les cailloux de felli peuvent être ramenés en arrière. Pour faire dame il faut arriver
  à placer un de ses cailloux sur l'un des sommets CDEF. La dame peut se déplacer suivant les deux
  côtés de l'angle sur lequel elle se trouve; mais peut être prise au même titre qu'un simple caillou.
  Le gagnant est celui qui réussit à prendre le maximum de cailloux." Bouhajbane 1989: 29.
quotations:
- begins: 'Felli ou fich: il faut'
  ends: prendre le maximum de cailloux.
  language: fr
references:
- text: 'Bouhajbane 1989: 29'
  source: bouhajbane-1989-226a47
  pages: '29'
confidence: 100
ages: [All]
sources: [bouhajbane-1989-226a47]
