# Model-labelled, by one reading of the DLP's records. Ids only: the passages stay in the database.

# Records whose summary gives the board's size and whose quotation states the same: in full, or by
# the length of a row, or by the number of holes or squares. Listed by reading, not by the audit.
board size:
  de: [653, 712, 717, 1403]
  es: [1318]
  fr: [663, 680, 718, 725, 737, 801, 1187, 1292]
  pt: [713, 714, 715, 720, 735]
  en: [
    634, 642, 643, 644, 649, 657, 658, 660, 665, 666, 667, 670, 671, 672, 673, 676, 677, 678,
    683, 684, 686, 687, 688, 693, 694, 695, 696, 699, 700, 701, 703, 705, 716, 741, 743, 749, 757,
    778, 789, 793, 796, 805, 832, 835, 868, 869, 870, 1142, 1154, 1170, 1171, 1172, 1175, 1177,
    1184, 1188, 1193, 1194, 1212, 1213, 1214, 1215, 1217, 1219, 1225, 1226, 1228, 1231, 1235, 1242,
    1243, 1244, 1245, 1247, 1250, 1294, 1295, 1296, 1297, 1298, 1299, 1300, 1303, 1319, 1387, 1388,
    1394, 1395, 1399, 1401, 1405, 1406, 1407, 1411, 1424, 1425,
  ]

# Likewise for the direction, by the clock or by left and right. Left out are quotations that leave
# it to the player. No Spanish quotation states one.
direction:
  de: [653, 712, 758, 773]
  fr: [663, 680, 719, 725, 737, 1292]
  pt: [713, 714, 720, 735, 1304, 1305]
  en: [
    649, 657, 658, 660, 667, 668, 669, 670, 672, 677, 684, 686, 687, 693, 695, 698, 700, 703, 710,
    716, 741, 742, 743, 772, 1168, 1171, 1185, 1188, 1208, 1212, 1214, 1215, 1216, 1217, 1225,
    1226, 1227, 1228, 1231, 1242, 1244, 1245, 1246, 1250, 1297, 1387, 1395, 1399, 1424, 1425,
  ]

# Every conflict that the audit reports, read against its record. Real means that the two texts do
# differ there, whichever is at fault.
conflicts:
  - {record: 634, aspect: direction, real: false}  # it is not clear whose right and left are meant
  - {record: 652, aspect: board size, real: true}  # the quotation is at odds with itself too
  - {record: 661, aspect: board size, real: true}  # likewise
  - {record: 710, aspect: direction, real: false}  # the exception comes before the rule
  - {record: 712, aspect: way of winning, real: true}
  - {record: 715, aspect: direction, real: true}
  - {record: 748, aspect: number of pieces, real: true}
  - {record: 772, aspect: board size, real: true}
  - {record: 773, aspect: board size, real: true}
  - {record: 1232, aspect: board size, real: true}
  - {record: 1410, aspect: board size, real: true}
