"""Made-up witnesses to a made-up game, and editions of it."""

from samples import write

TEXTS = {
    1: (
        "The board has two rows of six cups, with four seeds in each. They sow from left to right. "
        "A player who ends in an empty cup of his own takes the seeds opposite. Whoever is caught "
        "counting the seeds forfeits his turn. The old men play in the evening. They sit in the "
        "shade. They talk a great deal.",
        "2x6 board. Three counters in each hole. Sowing is clockwise.",
    ),
    2: (
        "Their board has two rows of seven cups. They sow on from the last cup until one is empty.",
        "",
    ),
    3: ("This is played like the last, but with five seeds to a cup.", ""),
    **{n: (f"Traveller {n} saw rows of {6 + n % 2} cups.", "") for n in range(4, 11)},
}
AUTHORS = "Abel Baker Cole Dunn Ellis Frost Gray Hale Innes Judd".split()

CUPS = """\
format: 1
name: Cups
records: [Mine.1]
questionnaire: sowing
by: Model-written
questions:
  rows:
    2: {quotation: two rows, summary: 2x6}
  holes:
    6: {quotation: six cups, summary: 6 board}
  counters:
    4: {quotation: four seeds in each}
    3: {summary: Three counters in each hole}
  direction:
    anticlockwise:
      implied: {quotation: from left to right}
      reason: Along a player's own row, that is anticlockwise.
    clockwise: {summary: Sowing is clockwise}
  capture:
    opposite: {quotation: ends in an empty cup of his own takes the seeds opposite}
  penalty:
    ask: May the seeds be counted?
    optional: true
    forfeits:
      says: A player who counts them loses a turn.
      not-modelled: The board cannot see a player count.
      quotation: caught counting the seeds forfeits his turn
context: {quotation: The old men … a great deal.}
"""

TEN = f"""\
format: 1
name: Cups of many lands
records: [{", ".join(f"Mine.{n}" for n in TEXTS)}]
questionnaire: sowing
by: Model-written
refers: {{quotation Mine.3: played like the last, to: Mine.2}}
repeats:
  - {{witness: quotation Mine.4, of: quotation Mine.1, reason: The drawing is the same.}}
questions:
  rows:
    2: {{quotation Mine.1: two rows, quotation Mine.2: two rows}}
  holes:
    6:
      quotation Mine.1: six cups
{"".join(f"      quotation Mine.{n}: rows of 6 cups{chr(10)}" for n in (4, 6, 8, 10))}\
    7:
      quotation Mine.2: seven cups
{"".join(f"      quotation Mine.{n}: rows of 7 cups{chr(10)}" for n in (5, 7, 9))}\
  counters:
    4: {{quotation Mine.1: four seeds in each}}
    5: {{quotation Mine.3: five seeds to a cup}}
  relay:
    sow-on: {{quotation Mine.2: sow on from the last cup}}
  capture:
    opposite: {{quotation Mine.1: takes the seeds opposite}}
context: {{quotation Mine.1: …, summary Mine.1: …}}
"""

BOARDLESS = """\
format: 1
name: Cups unplayed
records: [Mine.1]
questions:
  seeds:
    ask: How many seeds are in a cup?
    four: {says: Four, quotation: four seeds in each}
    three: {says: Three, summary: Three counters in each hole}
context: {quotation: …, summary: …}
"""


def with_witnesses(archive, **games):
    for (number, (quotation, summary)), author in zip(TEXTS.items(), AUTHORS, strict=True):
        year = 1890 + number
        source = f"{author.lower()}-{year}"
        text = f"{author}, A. {year}. Travels. Leiden: Brill."
        write(archive, f"sources/{source}.yaml", f"format: 1\nid: {source}\ntext: '{text}'\n")
        archive = write(
            archive,
            f"records/Mine.{number}.yaml",
            f"format: 1\nid: Mine.{number}\ngame: Cups\ndate: {year}\nsources: {source}\n"
            f"content: '\"{quotation}\" {author} {year}: 12.'\nrules: '{summary}'\n",
        )
    for name, text in games.items():
        archive = write(archive, f"games/{name}.yaml", text)
    return archive
