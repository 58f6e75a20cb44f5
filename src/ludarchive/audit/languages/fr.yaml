# French. en.yaml explains the notation.

numbers:
  names:
    0: zéro
    1: un | une
    2: deux
    3: trois
    4: quatre
    5: cinq
    6: six
    7: sept
    8: huit
    9: neuf
    10: dix
    11: onze
    12: douze | une douzaine de
    13: treize
    14: quatorze
    15: quinze
    16: seize
    17: dix-sept
    18: dix-huit
    19: dix-neuf
    20: vingt
    30: trente
    40: quarante
    50: cinquante
    60: soixante
    70: soixante-dix | septante
    71: soixante et onze
    72: soixante-douze
    73: soixante-treize
    74: soixante-quatorze
    75: soixante-quinze
    76: soixante-seize
    80: quatre-vingt | quatre-vingts
    90: quatre-vingt-dix | nonante
    91: quatre-vingt-onze
    92: quatre-vingt-douze
    93: quatre-vingt-treize
    94: quatre-vingt-quatorze
    95: quatre-vingt-quinze
    96: quatre-vingt-seize
    100: cent
    200: deux cent | deux cents
  tens: ["{large} {small}", "{large} et {small}"]
  hundreds: ["{large} {small}"]
  or: ou | et
  to: à
  between: entre

terms:
  HOLE: trou | trous | case | cases | pot | pots | godet | godets | cupule | cupules | tas | creux
  PLACES: trous | cases | pots | godets | cupules | tas | points | intersections
  ROWS: rangées | rangs | lignes | files
  COUNTER: >-
    pion | pions | graine | graines | grains | bille | billes | pierre | pierres | caillou
    | cailloux | coquillages | coquilles | jetons | pièces | cauris
  PREY: chiens | moutons | chèvres | poules | brebis
  UNIT: cm | mm | m | centimètres | mètres | pouces | pieds
  SOW: sème | sèment | semer | répartit | répandent | distribue | tournant | égrène | joue | procédant
  TAKE: >-
    prend | prendre | pris | prise | prises | mange | mangé | mangées | capture | capturer
    | capturé | capturées | acquis | ramasse
  WIN: gagne | gagné | gagnant | gagnante | vainqueur | victoire | l emporte | but ~4 est
  LOSE: perd | perdu | perdant | vaincu | jeu est terminé | partie est terminée
  CLOCK: ( des | de l ) ( aiguilles | aiguille ) d NUMBER montre

forms:
  board size:
    - phrases: ["NUMBER ( x | sur ) NUMBER ~2 UNIT"]
    - phrases:
        - <rows> x <length>
        - <rows> ( PLACES )? sur <length> PLACES
        - <rows> ROWS ( parallèles | égales )? de ( chacune )? <length> !(COUNTER)
    - weak: true
      phrases:
        - <length> PLACES ( par ( rangée | rang | ligne | joueur ) | chacun | chacune | de chaque côté )
        - chaque joueur ( dispose de | a | possède ) <length> PLACES
        - ( tablier | plateau | damier | planche ) ~2 ( comporte | de | à | comprend ) <places> PLACES
        - <places> PLACES en NUMBER ROWS
        - ( creuse ~3 | avec | à ) <places> ( trous | tas | cases ) !(par)
        - ( comporte | creusent | creuse | comprenant ) <rows> ROWS

  counters in a hole:
    - phrases:
        - <count> COUNTER? ~2 ( par | dans chaque ) HOLE
        - HOLE ~12 dans ( chacun | chacune ) ~3 <count> COUNTER
        - chaque HOLE ( contient | reçoit ) <count> COUNTER
        - "NUMBER tas de <count> COUNTER"

  number of pieces:
    - phrases:
        - chaque joueur ~3 ( a | dispose de | avec | place | possède | reçoit | que ) <count> COUNTER
        - ( chacun | chacune ) ( a | dispose de ) ~2 <count> COUNTER
        - <count> COUNTER ( chacun | par joueur | pour chaque joueur )
        - <count> PREY

  direction:
    - means: [clockwise, anticlockwise]
      phrases: ["sens CLOCK ou ( inversement | ~3 ( inverse | contraire ) )"]
    - means: [anticlockwise]
      phrases:
        - ( inverse | contraire | opposé ) ( ( à | de ) celui )? CLOCK
        - sens ( antihoraire | anti horaire | trigonométrique | direct )
    - means: [clockwise]
      phrases: [sens CLOCK, sens horaire]
    - means: [anticlockwise]
      near: SOW
      unless: interne | intérieure | numérotés | numérotées
      weak: true
      phrases: [de gauche à droite, vers la droite]
    - means: [clockwise]
      near: SOW
      unless: interne | intérieure | numérotés | numérotées
      weak: true
      phrases: [de droite à gauche, vers la gauche]

  count that captures:
    - near: TAKE
      phrases:
        - ( formant | forme ) ~6 HOLE ~1 de <count>
        - ( porte | portant ) ~3 à <count>
        - HOLE ~4 ( contenant | contient | contiennent ) ~2 <holding>

  way of winning:
    - means: [capturing the most]
      near: WIN
      phrases: ["le ( maximum | plus | plus grand nombre ) de ( COUNTER )?", la majorité]
    - means: [capturing all]
      near: WIN
      phrases: ["TAKE ( tous | toutes ) les ( COUNTER )?"]
    - means: [capturing all, blockade]
      near: LOSE
      phrases: ["( a plus | possède plus ) ( de | des ) ( COUNTER )?", "aucun | aucune"]
    - means: [blockade]
      near: WIN | LOSE
      phrases: [immobiliser | immobilise | bloquer | bloque, ne peut plus ( jouer | bouger )]

bounds:
  at least:
    before: au moins | au minimum
    after: ~1 ( ou ( plus | davantage ) | au moins )
  at most:
    before: au plus | au maximum | jusqu a
    after: ~1 ( ou moins | au plus )

hints:
  board size: "NUMBER ~2 ( PLACES | ROWS ) | damier | tablier | planche"
  counters in a hole: ( par | chaque ) HOLE | disposition
  number of pieces: "NUMBER COUNTER"
  direction: sens | direction | gauche | droite
  count that captures: "TAKE ~25 NUMBER | NUMBER ~25 TAKE"
  way of winning: WIN | LOSE
