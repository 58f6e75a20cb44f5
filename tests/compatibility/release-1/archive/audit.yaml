# Decisions on the leads of `ludarchive audit`. The last one on a lead stands.
# Delete a lead's entries to open it again.
format: 1
decisions:
- lead: 4d558d36
  record: Mine.2
  about: conflict in the board size (2 by 9 against 2 by 7)
  status: confirmed
  by: Model-labelled
  why: Seven is not nine.
  date: '2026-12-25'
- lead: 3bf11875
  record: Mine.2
  about: added in the count that captures (2 or 5)
  status: dismissed
  by: Model-labelled
  why: The quotation is an excerpt.
  date: '2026-12-25'
