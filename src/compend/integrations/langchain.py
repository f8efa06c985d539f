"""A document compressor for LangChain."""

from collections.abc import Sequence

from compend.errors import UnavailableError

try:
    from langchain_core.callbacks import Callbacks
    from langchain_core.documents import BaseDocumentCompressor, Document
except ImportError as error:
    raise UnavailableError.for_extra("CompendCompressor", "langchain") from error

from compend.integrations.passages import Shrinker


class CompendCompressor(Shrinker, BaseDocumentCompressor):
    """Shrinks documents, all together, to `words`, or to `tokens` as `count` counts them."""

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks = None
    ) -> Sequence[Document]:
        """Copies of the documents that keep a sentence, in their order, with id and metadata."""
        kept = self._shrink([document.page_content for document in documents], query)
        return [
            documents[place].model_copy(
                update={"page_content": text, "metadata": dict(documents[place].metadata)}
            )
            for place, text in kept.items()
        ]
