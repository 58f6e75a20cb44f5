format: 1
record: Mine.2
notes:
  - kind: translation
    by: Model-written
    text: The board has two rows of seven holes, with five seeds in each hole. They sow clockwise.
  - kind: comment
    by: Model-written
    text: This record is made up, as are the others here.
