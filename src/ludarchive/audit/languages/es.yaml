# Spanish. en.yaml explains the notation.

numbers:
  names:
    0: cero
    1: un | uno | una
    2: dos
    3: tres
    4: cuatro | quatro
    5: cinco
    6: seis
    7: siete
    8: ocho
    9: nueve
    10: diez
    11: once
    12: doce | doze | una docena de
    13: trece
    14: catorce
    15: quince
    16: dieciséis | diez y seis
    17: diecisiete | diez y siete
    18: dieciocho | diez y ocho
    19: diecinueve | diez y nueve
    20: veinte
    21: veintiún | veintiuno | veintiuna
    22: veintidós
    23: veintitrés
    24: veinticuatro
    25: veinticinco
    26: veintiséis
    27: veintisiete
    28: veintiocho
    29: veintinueve
    30: treinta
    40: cuarenta
    50: cincuenta
    60: sesenta
    70: setenta
    80: ochenta
    90: noventa
    100: cien | ciento
    200: doscientos | doscientas
  tens: ["{large} y {small}"]
  hundreds: ["{large} {small}"]
  or: o | u | y
  to: a | hasta
  between: entre

terms:
  HOLE: >-
    hoyo | hoyos | hoyuelo | hoyuelos | casa | casas | casilla | casillas | agujero | agujeros
    | agugeros | hueco | huecos | cuadros
  ROWS: filas | hileras | líneas | rayas
  COUNTER: >-
    piedra | piedras | piedrecitas | semilla | semillas | ficha | fichas | pieza | piezas | granos
    | frijoles | peones | tantos | trebejos
  PREY: perros | ovejas | cabras | gallinas | corderos
  UNIT: cm | mm | m | centímetros | metros | pulgadas | pies | palmos
  SOW: siembra | siembran | reparte | reparten | distribuye | distribuyen | juega | mueve
  TAKE: captura | capturan | capturar | capturado | come | comen | comer | toma | mata | prende
  WIN: gana | ganador | ganado | vence | vencedor | victoria | objetivo ~4 es
  LOSE: pierde !(~1 ( mano | turno )) | perdedor | perdido
  CLOCK: ( las )? ( agujas | manecillas ) del reloj

forms:
  board size:
    - phrases: ["NUMBER ( x | por ) NUMBER ~2 UNIT"]
    - phrases:
        - <rows> x <length>
        - <rows> por <length> HOLE
        - <rows> ROWS paralelas? ( de | con ) <length> !(COUNTER)
    - weak: true
      phrases:
        - <length> HOLE ( por | en ) cada? ( fila | hilera | lado | parte )
        - ( tablero | juego ) ~1 ( de | tiene | con ) <places> HOLE

  counters in a hole:
    - phrases:
        - <count> COUNTER ~2 ( por | en cada ) HOLE
        - cada HOLE ~3 <count> COUNTER

  number of pieces:
    - phrases:
        - cada ( jugador | NUMBER ) ~2 ( tiene | con | dispone de | recibe ) <count> COUNTER
        - <count> COUNTER ( por jugador | cada NUMBER | para cada jugador )
        - <count> ( COUNTER que representan los )? PREY

  direction:
    - means: [clockwise, anticlockwise]
      phrases: ["( ambos | cualquiera de los NUMBER ) sentidos"]
    - means: [anticlockwise]
      phrases:
        - ( contrario | contraria | inverso | opuesto | contra | revés ) ~3 CLOCK
        - antihorario | anti horario
    - means: [clockwise]
      phrases: ["( sentido | dirección ) de CLOCK", sentido horario]
    - means: [anticlockwise]
      near: SOW
      unless: interior
      weak: true
      phrases: [de izquierda a derecha]
    - means: [clockwise]
      near: SOW
      unless: interior
      weak: true
      phrases: [de derecha a izquierda]

  count that captures:
    - near: TAKE
      phrases:
        - ( completa | completando | forma | formando ) <count> COUNTER
        - HOLE ~2 ( con | contiene | tiene ) <holding> COUNTER

  way of winning:
    - means: [capturing the most]
      near: WIN
      phrases: ["( más | mayor número de | mayoría de las ) COUNTER"]
    - means: [capturing all]
      near: WIN
      phrases: ["TAKE ( todas las | todos los ) ( COUNTER )?"]
    - means: [capturing all, blockade]
      near: LOSE
      phrases: [sin COUNTER]
    - means: [blockade]
      near: WIN | LOSE
      phrases: [encerrar | encierra | bloquea | inmoviliza, sin movimiento, "no puede ( mover | jugar )"]

bounds:
  at least:
    before: >-
      ( al | por lo ) menos | como mínimo
    after: ~1 o ( más | mayor )
  at most:
    before: como máximo | hasta
    after: ~1 o ( menos | menor )

hints:
  board size: "NUMBER ~3 ( HOLE | ROWS ) | tablero"
  counters in a hole: ( por | cada ) HOLE
  number of pieces: "NUMBER ~2 COUNTER"
  direction: sentido | dirección | izquierda | derecha
  count that captures: "TAKE ~25 NUMBER | NUMBER ~25 TAKE"
  way of winning: WIN | LOSE | ganar
