"""Values made from the schemas of openapi.yaml: ones that fit, and ones that miss in one place."""

from tests.contract.document import fits

# Valid values stay this small, so that no request asks for much work.
SMALL = 6

# A string or a list is only made too long where its limit is at most this.
LONGEST = 2000

WORDS = ["", "a", "SE", "red", "0", "Café 😀", '<b>&"\\', "E1E", "*..", "6c8", "M", "E", "1"]
NUMBERS = [0, 0.25, 0.5, 1, -1.5, 3, 5e-324, 1e308, -1e308]
OF_EVERY_TYPE = [None, True, 7, 0.5, "seven", [[]], {"nonsense": 1}]


def valid(schema, chance):
    """A small value that fits `schema`. The server may still have other reasons to refuse it."""
    if schema.get("nullable") and chance.random() < 0.2:
        return None
    if "enum" in schema:
        return chance.choice(schema["enum"])
    if schema["type"] == "object":
        return {
            name: valid(member, chance)
            for name, member in schema.get("properties", {}).items()
            if name in schema.get("required", []) or chance.random() < 0.3
        }
    if schema["type"] == "array":
        least = schema.get("minItems", 0)
        count = chance.randint(least, min(schema.get("maxItems", SMALL), least + 2))
        return [valid(schema["items"], chance) for _ in range(count)]
    scalars = {
        "boolean": [False, True],
        "integer": range(-1, SMALL + 1),
        "number": NUMBERS,
        "string": WORDS,
    }
    return chance.choice([value for value in scalars[schema["type"]] if fits(value, schema)])


def near_misses(schema, good, chance):
    """Values just past each of the schema's rules, and `good` with such a value in one place."""
    yield from OF_EVERY_TYPE
    if "minimum" in schema:
        yield schema["minimum"] - 1
    if "maximum" in schema:
        yield schema["maximum"] + 1
    if schema.get("maxLength", LONGEST + 1) <= LONGEST:
        yield (good or "a")[0] * (schema["maxLength"] + 1)
    if schema["type"] == "array":
        item = good[0] if good else valid(schema["items"], chance)
        if schema.get("minItems"):
            yield [item] * (schema["minItems"] - 1)
        if schema.get("maxItems", LONGEST + 1) <= LONGEST:
            yield [item] * (schema["maxItems"] + 1)
        for bad in near_misses(schema["items"], item, chance):
            yield [bad, *(good or [])[1:]]
    if schema["type"] == "object":
        yield {**good, "nonsense": 1}
        for name, member in schema.get("properties", {}).items():
            yield {other: value for other, value in good.items() if other != name}
            start = good[name] if name in good else valid(member, chance)
            for bad in near_misses(member, start, chance):
                yield {**good, name: bad}


def invalid(schema, good, chance):
    """The near misses of `good` that the schema does refuse."""
    return [value for value in near_misses(schema, good, chance) if not fits(value, schema)]
