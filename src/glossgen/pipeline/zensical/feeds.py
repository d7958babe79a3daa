"""The site's feeds. They come from a build of their own, before the stage has any page or mark of ours."""

from collections.abc import Mapping

from glossgen.linking.plain_references import with_plain_references
from glossgen.pipeline.zensical.stage import Stage


def build_feeds(stage: Stage, names: Mapping[str, str]) -> dict[str, bytes]:
    """Each feed by its path in the site. `names` are those shown for ids."""
    instances = [each["config"] for each in stage.understood["plugins"].get("rss", {}).get("config", ())]
    paths = [path for each in instances if each["enabled"] for path in each["feeds_filenames"].values()]
    if not paths:
        return {}
    originals = stage.change_references(lambda markdown: with_plain_references(markdown, names))
    stage.build(quiet=True)
    for page, original in originals.items():
        page.write_bytes(original)
    return {path: (stage.output / path).read_bytes() for path in paths if (stage.output / path).is_file()}
