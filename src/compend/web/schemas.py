"""The shapes of requests and answers. A request can set nothing that is not named here."""

from typing import Annotated, Any

from fastapi import UploadFile
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, Json

from compend.types import Document, Sentence, SentenceScore
from compend.web.limits import MOST_DOCUMENTS
from compend.web.tasks import Upload

Name = Annotated[str, Field(max_length=200)]
Label = Annotated[str, Field(max_length=2000)]
Count = Annotated[int, Field(ge=1, le=10**9)]
Options = Annotated[dict[Name, bool | float | Name], Field(max_length=100)]


class Choices(BaseModel):
    model_config = ConfigDict(extra="forbid")

    words: Count | None = Field(None, description="At most this many words. The default is 100.")
    sentences: Count | None = Field(None, description="Exactly this many sentences.")
    bytes: Count | None = Field(None, description="At most this many bytes of UTF-8.")
    ratio: float | None = Field(None, gt=0, le=1, description="A share of the input's words.")
    method: Name | None = Field(None, description="A name from /v1/methods.")
    options: Options | None = Field(None, description="Options from /v1/methods, and values.")
    query: Label | None = Field(None, description="A question or topic to steer the summary.")
    trim: bool = Field(False, description="Drop datelines, asides and routine attributions.")
    cut_last: bool = Field(False, description="Fill the budget by cutting the last sentence.")
    language: Name | None = Field(None, description="Such as en or de. The default is to detect.")
    scores: bool = Field(False, description="Add the score of every sentence of the input.")

    def settings(self) -> dict[str, Any]:
        given = {name: getattr(self, name) for name in Choices.model_fields}
        return {name: value for name, value in given.items() if value is not None}


class Text(BaseModel):
    """A document. Other fields are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Label | None = Field(None, description="The default is its place in the list, from 0.")
    text: str
    title: Label | None = None
    date: Name | None = Field(None, description="ISO 8601, such as 2026-03-14.")


def _as_object(document: object) -> object:
    return {"text": document} if isinstance(document, str) else document


class Texts(Choices):
    model_config = ConfigDict(
        strict=True,
        json_schema_extra={
            "examples": [
                {
                    "documents": [
                        {"id": "a", "text": "A storm closed the port. Ferries stayed at the quay."},
                        {"id": "b", "text": "The storm closed the port on Monday. Shops opened."},
                    ],
                    "words": 12,
                }
            ]
        },
    )

    documents: list[
        Annotated[Text, BeforeValidator(_as_object, json_schema_input_type=Text | str)]
    ] = Field(min_length=1, max_length=MOST_DOCUMENTS, fail_fast=True)

    def as_documents(self) -> list[Document]:
        return [
            Document(each.id or str(number), each.text, each.title, each.date)
            for number, each in enumerate(self.documents)
        ]


class Files(BaseModel):
    files: list[UploadFile] = Field(min_length=1, description="Each name gives an id and a format.")
    encoding: Name | None = Field(None, description="Of text files. The default is to detect.")
    text_column: Name | None = Field(None, description="The column of a table that holds the text.")

    async def upload(self) -> Upload:
        files = [(file.filename or "upload", await file.read()) for file in self.files]
        return Upload(files, self.encoding, self.text_column)


class FilesAndChoices(Choices, Files):
    options: Json[Options] | None = Field(None, description="A JSON object of options and values.")


class Summary(BaseModel):
    """What `compend summarize --format json` prints."""

    text: str
    method: str
    language: str
    warnings: list[str]
    sentences: list[Sentence]
    domain: str | None = None
    scores: list[SentenceScore] | None = None


class Method(BaseModel):
    name: str
    about: str
    needs: str | None = Field(description="What a plain install lacks for it.")


class Methods(BaseModel):
    default: str
    methods: list[Method]
    options: dict[str, bool | int | float | str] = Field(
        description="The options that a request may set, and their defaults."
    )


class Problem(BaseModel):
    detail: str = Field(description="The cause and a way out, in one line.")
