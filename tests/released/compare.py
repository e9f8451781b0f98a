"""Whether a new reply holds all that the released one did. It may always hold more members."""

import json
import re
import unittest
from functools import cache
from xml.etree import ElementTree


def same_type(old, new):
    numbers = (int, float)
    return type(old) is type(new) or (type(old) in numbers and type(new) in numbers)


def same_verdict(old, new):
    return isinstance(new, str) and old.partition(":")[0] == new.partition(":")[0]


def may_grow(old, new):
    """Each old item is still there, in the same order."""
    if not isinstance(new, list):
        return False
    rest = iter(new)
    return all(any(not any(differences(item, other)) for other in rest) for item in old)


def present(_old, _new):
    return True


# Every exception to "the same value". A pattern matches the end of "METHOD /route .member.member",
# and the first that matches counts. A corrected result gets a row here, with its reason.
EXCEPTIONS = [
    (r"\.(at|updated_at|expires_at|elapsed_ms)", same_type),  # times
    (r"\.stats\.\w+_per_second", present),  # null after 0 ms
    (r"\.(detail|message|statement|title)", same_type),  # wording
    (r"\.tests\.output", same_verdict),  # wording, after "VERDICT:"
    (r"GET /(exercises|assignments) \.body\.\1", may_grow),  # what is offered
    (r"\.(Allow|Vary|Access-Control-[\w-]+s)", may_grow),
    (r"\.(lines|offered)", may_grow),  # a picture may gain lines, and /metrics series
]

# The same for text, in which each match gives way to its replacement.
TEXT_EXCEPTIONS = [
    (r"\d+\.\d s\b", "SECONDS"),
    (r"(?m)^(  \w+ +\S+/\S+|# [a-z_]+): .*", r"\1"),  # the message of a case, in text and TAP
]

# These must not change at all, since other programs read them as files.
EXACT_FORMATS = ("layout", "mbf", "map", "num", "maz", "csv")


@cache
def rule_at(place):
    return next((rule for pattern, rule in EXCEPTIONS if re.search(f"{pattern}$", place)), None)


def differences(old, new, place=""):
    """A line for each old value that `new` lacks."""
    if rule := rule_at(place):
        holds = rule(old, new)
    elif isinstance(old, dict) and isinstance(new, dict):
        holds = True
        for name, value in old.items():
            if name in new:
                yield from differences(value, new[name], f"{place}.{name}")
            else:
                yield f"{place}.{name} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        holds = True
        for item, other in zip(old, new):
            yield from differences(item, other, place)
    else:
        holds = same_type(old, new) and old == new
    if not holds:
        yield f"{place} was {old!r:.400} and is {new!r:.400}"


def junit_tree(element):
    """Without the text, which repeats the message."""
    return {"tag": element.tag, **element.attrib, "children": list(map(junit_tree, element))}


def parse(text, form):
    """A reply or a report, as values to compare."""
    if form in EXACT_FORMATS:
        return text
    if form == "junit":
        return junit_tree(ElementTree.fromstring(text))
    if text.startswith("{"):
        return json.loads(text)
    for pattern, replacement in TEXT_EXCEPTIONS:
        text = re.sub(pattern, replacement, text)
    return {"lines": text.splitlines()}


class Comparison(unittest.TestCase):
    def assert_holds(self, old, new, place=""):
        found = list(differences(old, new, place))
        if found:
            self.fail("\n".join(found[:5]))

    def assert_same_exchanges(self, old, new):
        self.assertEqual([each.request for each in old], [each.request for each in new])
        for before, after in zip(old, new):
            with self.subTest(before.request):
                self.assert_holds(before.reply, after.reply, f"{before.route} ")
