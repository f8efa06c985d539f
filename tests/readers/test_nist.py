import pytest

from compend.errors import InputError
from compend.readers.clusters import read_clusters
from compend.readers.paths import read_documents
from compend.types import Cluster, Document

ARTICLES = {
    "AP890304-0012": "<DOC>\n<DOCNO> AP890304-0012 </DOCNO>\n<HEAD>Comet seen</HEAD>\n<TEXT>\n"
    "   It rose\nat dusk.\n</TEXT>\n<TEXT>\n   R&AMP;D stopped.\n</TEXT></DOC>",
    "LA030489-0012": "<DOC><DOCNO>LA030489-0012</DOCNO><HEADLINE><P>Comet seen</P></HEADLINE>"
    "<TEXT><P>It rose at dusk.</P><P>R&amp;D stopped.</P></TEXT><TYPE>Brief</TYPE></DOC>",
    "XIN_ENG_19890304.0012": '<DOC id="XIN_ENG_19890304.0012" type="story">\n'
    "<HEADLINE>\nComet seen\n</HEADLINE><TEXT>\nIt rose at dusk.\n\tR&D stopped.\n</TEXT></DOC>",
    "FT891-12": "<DOC><DOCNO>FT891-12</DOCNO><DATE>890304</DATE><HL>Comet seen</HL>"
    '<LP><s num="1">It rose at dusk.</s></LP><TEXT>R&D stopped.',
}


@pytest.mark.parametrize("topic", [("d061j", "D061.M.100.J.A"), ("D0901A-B", "D0901-B.M.100.A.C")])
def test_the_tags_and_names_of_each_year(tmp_path, topic):
    folder, summary = topic
    files = {f"docs/{folder}/{name}": sgml for name, sgml in ARTICLES.items()}
    files |= {f"models/{summary}": "A comet\nrose.", "models/D0901-A.M.100.A.C": "Another topic."}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    text = "It rose at dusk.\n\nR&D stopped."
    documents = tuple(Document(name, text, "Comet seen", "1989-03-04") for name in sorted(ARTICLES))
    assert list(read_clusters(tmp_path)) == [Cluster(folder, documents, ("A comet rose.",))]
    # The human summaries are not among the documents to summarize.
    assert read_documents([tmp_path], warn=pytest.fail).documents == documents


def test_another_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="without NIST's docs/TOPIC/"):
        list(read_clusters(tmp_path))


def test_nists_files_give_the_converted_clusters(shared):
    folders = list(read_clusters(shared / "data/duc-layout"))
    assert len(folders) == 2
    for ours, theirs in zip(
        folders, read_clusters(shared / "data/test/duc2004.jsonl.gz"), strict=False
    ):
        assert (ours.id, ours.documents) == (theirs.id, theirs.documents)
        assert sorted(map(str.split, ours.references)) == sorted(map(str.split, theirs.references))
