import json

import jsonschema
import yaml
from support import REPOSITORY

from glossgen.terms.files.schema import term_file_schema


def test_the_schema_accepts_our_terms_and_rejects_mistakes():
    schema = term_file_schema()
    validator = jsonschema.Draft7Validator(json.loads(schema))
    for path in (REPOSITORY / "terms").glob("[!_]*.yml"):
        validator.validate(yaml.safe_load(path.read_text("utf-8")))
    assert not any(map(validator.is_valid, [{"term": "A"}, {"term": "A", "see": "b", "alias": "c"}]))
    assert (REPOSITORY / "terms/term.schema.json").read_text("utf-8") == schema
