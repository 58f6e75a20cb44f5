# Playable drafts of the database, each read against its record's summary. Model-labelled, by the
# model that wrote the grammar. A draft is wrong if any rule of its reading goes against the
# summary, even a conjectured one. A gap is not wrong.

# Every playable draft, with the digest of the rules that were read.
#   681   the chain of captures stops at the end of the row, which the summary does not say
#   712   the conjectured winner is not that of a sentence left over
#   700, 1225   counted right, though the winner of one round stands in for that of the match
667: [right, "315a40be0a1d"]
670: [right, "796dc6a95455"]
676: [right, "2de5840f3c5c"]
678: [right, "3b9b24d68618"]
679: [right, "dd8713f174e0"]
681: [wrong, "4bc108a74eae"]
686: [right, "91cdc6a509ef"]
687: [right, "9cb49d275eca"]
694: [right, "4b9098038967"]
699: [right, "514b2ab7c80d"]
700: [right, "64c2383c6b27"]
701: [right, "3361a5f6f59a"]
706: [right, "4ec1a8fdcfa9"]
712: [wrong, "0c7b4fca53db"]
718: [right, "b56f15ff1ae3"]
719: [right, "85aacfbd6e2b"]
741: [right, "66a72c4d1c1f"]
755: [right, "859fd8a22557"]
831: [right, "2e6cf8234fce"]
834: [right, "859fd8a22557"]
1177: [right, "45316faa85cc"]
1185: [right, "a61690a513cb"]
1225: [right, "fe05241b0d28"]
1227: [right, "d3e9000fc6f2"]
1233: [right, "5061942b2040"]
1243: [right, "9cb49d275eca"]
1249: [right, "0f44bb96b713"]
1388: [right, "e05b0e42f26f"]
1395: [right, "eb3c25ae38c3"]
2283: [right, "f49d8000b5f7"]
2284: [right, "91857c43dd51"]
2285: [right, "072b5c48fd2b"]
