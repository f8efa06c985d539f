import io
import zipfile

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
PARTS = {
    "document": """<w:body>
        <w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr><w:r><w:t>Moons 2</w:t></w:r></w:p>
        <w:p><w:r><w:t>Mars has </w:t></w:r><w:del><w:r><w:delText>no</w:delText></w:r></w:del>
          <w:ins><w:r><w:t>two</w:t></w:r></w:ins><w:r><w:t> moons.</w:t></w:r>
          <w:r><w:footnoteReference w:id="1"/></w:r><w:r><w:commentReference w:id="1"/></w:r></w:p>
        <w:tbl><w:tr><w:tc><w:p><w:r><w:t>Phobos</w:t></w:r></w:p></w:tc>
          <w:tc><w:p><w:r><w:t>Deimos</w:t></w:r></w:p></w:tc></w:tr></w:tbl></w:body>""",
    "styles": '<w:style w:type="paragraph" w:styleId="TOC1"><w:name w:val="toc 1"/></w:style>',
    "footnotes": '<w:footnote w:id="1"><w:p><w:r><w:t>Both small.</w:t></w:r></w:p></w:footnote>',
    "comments": '<w:comment w:id="1"><w:p><w:r><w:t>Check this.</w:t></w:r></w:p></w:comment>',
}


def test_tracked_changes_notes_comments_contents_and_cells(blocks):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in PARTS.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACE}>{content}</w:{name}>")
    expected = ["Mars has two moons.", "Phobos", "Deimos", "Both small."]
    assert blocks("a.docx", file.getvalue()) == expected
