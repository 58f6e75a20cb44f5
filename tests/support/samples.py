"""Small inputs, written for the tests, and ways to change an archive by hand."""

import io
import zipfile

import ludarchive

SOURCE = "Tester, A. 1950. A Book of Trials. Leiden: Brill."
QUOTATION = "The game is played on two rows of six holes, and the first to fill them is the winner."
RECORD = {
    "Id": "DLP.Evidence.9001",
    "Type": "Ethnography",
    "Game": "Trial",
    "Location": "10°30'0.00\"N, 20°15'0.00\"W",
    "Date": "1949-01-01 - 1949-12-31",
    "Rules": "2x6 board.",
    "Content": f'An account from the coast: "{QUOTATION}" Tester 1950: 12.',
    "Confidence": "100",
    "Ages": "Child, Adult",
    "Source": SOURCE,
}


def page(*records, heading="All Evidence", announced=None, colon="", gap=""):
    """A portal page. Each record is given by how it differs from RECORD."""
    records = [RECORD | changes for changes in records or [{}]]
    blocks = ["".join(f"{k}{colon} {v}\n" for k, v in each.items() if v) for each in records]
    return f"{heading}\n{announced or len(records)} pieces of evidence found.\n{gap.join(blocks)}"


def load(archive, text, name="input.txt", **options):
    path = archive.path.parent / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return archive.import_files(path, **options)


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def messages(problems):
    return "\n".join(map(str, problems))


def edit(archive, file, old, new):
    """Change a file of an archive, and give the archive opened afresh."""
    path = archive.path / file
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return ludarchive.open_archive(archive.path)


def write(archive, file, text):
    (archive.path / file).parent.mkdir(exist_ok=True)
    (archive.path / file).write_text(text, encoding="utf-8")
    return ludarchive.open_archive(archive.path)


def line_of(archive, file, text):
    whole = (archive.path / file).read_text(encoding="utf-8")
    return whole[: whole.index(text)].count("\n") + 1


def errors(archive):
    return [problem for problem in archive.check() if problem.severity == "error"]


def snapshot(folder):
    return {p.relative_to(folder): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


DUMP = """\
-- A dump; with a semicolon in a comment
/*!40101 SET NAMES utf8mb4 */;
CREATE TABLE `Games` (`Id` int NOT NULL, `Later` text, `Name` text, `knownAliases` text, `Credit` text);
INSERT INTO `Games` VALUES (7, 'x', 'Trial', 'Essai, Kōnane', 'Someone Private');
INSERT INTO `EvidenceTypes` (`EvidenceType`, `Id`) VALUES ('Ethnography', 9);
INSERT INTO `Unwanted` (`Id`) VALUES (((((1)))));
INSERT INTO `Evidence` (`Username`, `Misc`, `Rules`, `Id`, `TypeId`, `GameId`, `DateStart`, `DateStartBC`,
  `DateEnd`, `DateEndBC`, `Location`, `KML`, `ConfidenceMultiplier`, `Later`) VALUES
('secret-account', 'An account from the coast:\\r\\n\\r\\n\\"QUOTATION\\" Tester 1950: 12.', '2x6 board.',
  9001, 9, 7, '1949-01-01', 0, '1949-12-31', 0, ' 10°30''0.00"N,  20°15''0.00"W', 'The Coast', 100, NULL);
INSERT INTO `EvidenceSources` (`Id`, `SourceId`, `EvidenceId`) VALUES (1, 3, 9001), (2, 3, 9001);
INSERT INTO `EvidenceUncertaintyFactors` (`EvidenceId`, `UncertaintyFactorId`) VALUES (9001, 1);
INSERT INTO `Sources` (`Id`, `Source`, `URL`) VALUES (3, 'SOURCE', 'https://example.org/a_b?c=1&d=%20#e');
INSERT INTO `UncertaintyFactors` (`Id`, `UncertaintyFactor`) VALUES (1, 'Incomplete; unclear');
""".replace("QUOTATION", QUOTATION).replace("'SOURCE'", f"'{SOURCE}'")

KML = """\
<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Placemark><name>The Coast</name>
<Polygon><outerBoundaryIs><LinearRing><coordinates>
0,0,0 0,10,0 5,10.001,0 10,10,0 10,0,0 0,0,0
</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></Document></kml>
"""

CSV = f"""\
id,game,type,date,latitude,longitude,summary,quotation,source,pages,Shelf mark
Tester.1,Trial,Ethnography,1949,10.5,-20.25,2x6 board.,"{QUOTATION}","{SOURCE}",12,MS 0525
Tester.2,Épreuve,Artifact,200-100 BCE,,,,,,,
"""
