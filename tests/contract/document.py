"""openapi.yaml, with its references resolved, and validation against its schemas."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jsonschema
import yaml

SOURCE = Path("openapi.yaml").read_bytes()
METHODS = ("get", "put", "post", "delete", "patch")


def resolved(node, root):
    if isinstance(node, list):
        return [resolved(item, root) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        target = root
        for key in node["$ref"].split("/")[1:]:
            target = target[key]
        return resolved(target, root)
    return {key: resolved(value, root) for key, value in node.items()}


def load():
    root = yaml.load(SOURCE, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return resolved(root, root)


DOCUMENT = load()


def as_json_schema(node):
    """OpenAPI 3.0 says `nullable` where JSON Schema has a type for null."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {key: as_json_schema(value) for key, value in node.items()}
    if schema.get("nullable") is True:
        schema["type"] = [schema["type"], "null"]
    return schema


@cache
def validator_of(schema_text):
    return jsonschema.Draft4Validator(as_json_schema(json.loads(schema_text)))


def validate(value, schema):
    validator_of(json.dumps(schema)).validate(value)


def fits(value, schema):
    return validator_of(json.dumps(schema)).is_valid(value)


def examples_of(holder):
    """The examples of a parameter or of a media type."""
    named = [example["value"] for example in holder.get("examples", {}).values()]
    return [holder[key] for key in ("example", "x-example") if key in holder] or named


@dataclass
class Operation:
    method: str
    path: str
    spec: dict

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def parameters(self):
        """Those of the query string, by name."""
        return {p["name"]: p for p in self.spec.get("parameters", []) if p["in"] == "query"}

    @property
    def body(self):
        return self.spec.get("requestBody", {}).get("content", {}).get("application/json")

    @property
    def file(self):
        """The body of an import."""
        return self.spec.get("requestBody", {}).get("content", {}).get("application/octet-stream")

    @property
    def success(self):
        return next(r for status, r in self.spec["responses"].items() if status.startswith("2"))

    @property
    def example_bodies(self):
        if self.file:
            return [text.encode() for text in examples_of(self.file)]
        return examples_of(self.body) if self.body else [None]

    @property
    def example_path(self):
        """The path with the examples of its parameters, other than {id}."""
        path = self.path
        for parameter in self.spec.get("parameters", []):
            if parameter["name"] in ("folder", "name"):
                path = path.replace("{" + parameter["name"] + "}", parameter["example"])
        return path

    @property
    def example_query(self):
        return {name: example for name, p in self.parameters.items() for example in examples_of(p)}

    def response(self, status):
        responses = self.spec["responses"]
        return responses.get(str(status)) or responses[f"{status // 100}XX"]


OPERATIONS = {
    f"{method.upper()} {path}": Operation(method.upper(), path, item[method])
    for path, item in DOCUMENT["paths"].items()
    for method in METHODS
    if method in item
}
