import json

import jsonschema
import msgspec
import pytest

from kugiri import protocol
from kugiri.bundled import SHARED
from kugiri.options import Options

SCHEMA = json.loads((SHARED / "schema.json").read_bytes())
EXAMPLES = {
    "request": protocol.Request,
    "reply": protocol.Reply,
    "error": protocol.ErrorReply,
    "health": protocol.Health,
}


def test_the_schema_is_current():
    assert json.loads(json.dumps(protocol.schema())) == SCHEMA, (
        "python -m kugiri.protocol > shared/schema.json"
    )
    jsonschema.Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("path", sorted((SHARED / "examples").iterdir()), ids=lambda path: path.name)
def test_examples_fit_the_schema_and_the_code(path):
    type = EXAMPLES[path.stem.partition("-")[0]]
    jsonschema.validate(json.loads(path.read_bytes()), SCHEMA | {"$ref": f"#/$defs/{type.__name__}"})
    msgspec.json.decode(path.read_bytes(), type=type)


@pytest.mark.parametrize(
    "options", [{"width": 0}, {"colour": 1}, {"muted_hints": ["typos"]}, {"style": "poem"}]
)
def test_the_schema_refuses_what_the_daemon_does(options):
    request = {"text": "あ", "options": options}
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(request)
    with pytest.raises(protocol.Refusal):
        protocol.decode(json.dumps(request))


def test_the_document_names_every_field_and_code():
    document = (SHARED / "PROTOCOL.md").read_text("utf-8")
    fields = [
        field for type in (protocol.Request, Options, protocol.Reply) for field in type.__struct_fields__
    ]
    assert [name for name in (*fields, *protocol.Code.__args__) if f"| `{name}` |" not in document] == []


def test_a_text_past_the_limit_is_refused_as_it_is_read_and_so_never_waits_in_memory():
    with pytest.raises(protocol.Refusal) as refused:
        protocol.decode(json.dumps({"text": "a" * (protocol.MAX_CHARACTERS + 1), "id": 7}))
    assert (refused.value.code, refused.value.id) == ("too_large", 7)
