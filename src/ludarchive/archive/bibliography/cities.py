"""Places of publication that are common enough to be known without a publisher beside them."""

import re

from ..text import fold

CITIES = set(
    """addis ababa, amsterdam, ankara, antwerp, athens, baltimore, barcelona, basel, beijing, beirut,
    berkeley, berlin, bern, bombay, bonn, boston, brussels, bruxelles, budapest, buenos aires, cairo,
    calcutta, cambridge, cape town, chicago, cologne, copenhagen, dakar, delhi, dresden, dublin,
    edinburgh, firenze, florence, frankfurt, geneva, genève, glasgow, göttingen, hamburg, haverford,
    heidelberg, helsinki, hildesheim, istanbul, jerusalem, kolkata, köln, lagos, le caire, leiden,
    leipzig, lima, lisboa, lisbon, london, los angeles, lyon, madras, madrid, mainz, manchester,
    mexico city, milan, milano, moscow, mumbai, münchen, munich, nairobi, naples, napoli, new delhi,
    new haven, new york, oslo, oxford, paris, philadelphia, prague, princeton, rio de janeiro, roma,
    rome, santiago, sevilla, seville, shanghai, stockholm, stuttgart, sydney, tehran, the hague,
    tokyo, torino, toronto, tübingen, turin, uppsala, utrecht, venezia, venice, vienna, warsaw,
    washington, wien, wiesbaden, zürich""".split(",")
)
_FOLDED = {fold(each) for each in CITIES}


def are_cities(text: str) -> bool:
    """`Turin`, or `New York and London`."""
    return all(fold(each) in _FOLDED for each in re.split(r" (?:and|&) |[;/]", text))
