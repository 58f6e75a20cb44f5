format: 1
title: Traditional Board Games in Evidence
editors: [ludarchive]
edition: First edition
year: 2026
rights: >-
  The DLP.Evidence records were compiled by the Digital Ludeme Project, Maastricht University.
  The passages that they quote belong to their authors.
include: corpus  # the games that ship with ludarchive
