"""A node postprocessor for LlamaIndex."""

from compend.errors import UnavailableError

try:
    from llama_index.core.postprocessor.types import BaseNodePostprocessor
    from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle
except ImportError as error:
    raise UnavailableError.for_extra("CompendPostprocessor", "llamaindex") from error

from compend.integrations.passages import Shrinker


class CompendPostprocessor(Shrinker, BaseNodePostprocessor):
    """Shrinks nodes, all together, to `words`, or to `tokens` as `count` counts them."""

    @classmethod
    def class_name(cls) -> str:
        return "CompendPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        texts = [each.node.get_content(MetadataMode.NONE) for each in nodes]
        kept = self._shrink(texts, query_bundle.query_str if query_bundle else None)
        return [_with_text(nodes[place], text) for place, text in kept.items()]


def _with_text(retrieved: NodeWithScore, text: str) -> NodeWithScore:
    """A copy, since the index may hold the very node that it handed out."""
    node = retrieved.node.model_copy(update={"metadata": dict(retrieved.node.metadata)})
    node.set_content(text)
    return NodeWithScore(node=node, score=retrieved.score)
