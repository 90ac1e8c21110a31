"""The JSON Schema of a scenario file, for editors: python -m vetobench.runner.scenarios.schema"""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from vetobench.benchmarks.registry import world_class, world_names
from vetobench.core.scenario import Scenario

_PLACEHOLDER = {"$ref": "#/$defs/Placeholder"}
_STEP = {
    "type": "object",
    "minProperties": 1,
    "description": "One model reply: `say: text`, `TOOL: arguments`, or `together:` with a list of calls.",
    "properties": {"say": {"type": "string"}, "together": {"type": "array", "items": {"type": "object"}}},
}


class _AsWritten(GenerateJsonSchema):
    """Describes files as people write them: with short forms, and placeholders for any value."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        if full.get("type") == "array":
            return {"anyOf": [full, full["items"]]}
        return full

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        full = super().model_schema(schema)
        if schema["schema"]["type"] == "function-before":
            del full["type"]  # its short form is anything but a mapping
        return full

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        text = {**super().str_schema(schema), "type": ["string", "number"]}
        return {"anyOf": [text, _PLACEHOLDER]} if "pattern" in text else text

    def model_field_schema(self, schema: core_schema.ModelField) -> JsonSchemaValue:
        return {"anyOf": [super().model_field_schema(schema), _PLACEHOLDER]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def scenario_schema() -> dict[str, Any]:
    setups = {name: world_class(name).Setup for name in world_names()}
    models = [(model, "validation") for model in (Scenario, *setups.values())]
    references, schema = models_json_schema(models, schema_generator=_AsWritten)  # type: ignore[arg-type]
    definitions = schema["$defs"] | {
        "Step": _STEP,
        "Placeholder": {"type": "string", "pattern": r"\{\{.+\}\}"},
    }
    del definitions["ScriptedCall"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **definitions.pop("Scenario"),
        "allOf": [
            {
                "if": {"properties": {"world": {"const": name}}},
                "then": {"properties": {"setup": references[setup, "validation"]}},
            }
            for name, setup in setups.items()
        ],
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(scenario_schema(), indent=1))
