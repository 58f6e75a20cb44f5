format: 1
id: bouhajbane-1989-226a47
text: >-
  Bouhajbane, A. 1989. Jeux traditionnels marocains. espace et jeux. Unpublished Thesis, Université
  de Paris-Nord.
type: thesis
authors:
- family: Bouhajbane
  given: A.
year: 1989
title: Jeux traditionnels marocains. espace et jeux
genre: Unpublished Thesis
publisher: Université de Paris-Nord
