"""The schema accepts every file of the project, and refuses wrong ones, as fray itself does.

Run from the project's root with the paths of the schema and of the program.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import jsonschema
import yaml

FOE = "[{creature: wolf}]"
WRONG_MEMBERS = [
    "{creature: ogre, cuont: 2}",
    "{creature: ogre, count: 0}",
    "{creature: ogre, class: fighter}",
    "{creature: ogre, hp: lots}",
    "{creature: ogre, size: big}",
    "{creature: ogre, at: [1]}",
    "{creature: ogre, resistances: [fier]}",
    "{creature: ogre, speed: {run: 30}}",
    "{creature: ogre, tactics: clever}",
    "{class: fighter, level: 21}",
    "{class: fighter, abilities: {luck: 3}}",
    "{class: fighter, species: {cusotm: Catfolk}}",
    "{creature: ogre, actions: [{id: a, attack: ranged, to_hit: 1, damage: 1d6 fire, range: 120-30}]}",
    "{creature: ogre, actions: [{id: a, attack: melee, to_hit: 1, damage: 1d6}]}",
    "{creature: ogre, actions: [{id: a, do: {hael: 1d6}}]}",
    "{creature: ogre, actions: [{id: a, do: {heal: 1d6, twice: true}}]}",
    "{creature: ogre, traits: [{id: a, modifiers: {ac: 1, if: {hsa: prone}}}]}",
]
WRONG_FILES = [f"sides: [[{member}], {FOE}]" for member in WRONG_MEMBERS] + [
    f"sides: [{FOE}]",
    f"{{sides: [{FOE}, {FOE}], round_limit: 0}}",
    f"{{sides: [{FOE}, {FOE}], map: {{light: dusk}}}}",
    "creatures: [{id: a, ac: 10}]",
    f"{{party: {FOE}, fights: [{{foes: {FOE}}}, {{rest: nap}}]}}",
    "tests: [{name: a}]",
]


class EditorsLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Editors read YAML 1.2, in which `no` and `on` are words."""


EditorsLoader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda loader, node: {"true": True, "false": False}.get(node.value.lower(), node.value),
)


def quick_any_of(validator, choices, instance, _schema):
    """The library's own lists every error of every choice, which takes many times as long."""
    if all(next(validator.descend(instance, choice), None) for choice in choices):
        yield jsonschema.ValidationError(f"{instance!r} fits none of its shapes")


def as_json(text):
    return json.loads(json.dumps(yaml.load(text, EditorsLoader)))


def fray_refuses(program, text):
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        file.write(text)
        file.flush()
        return subprocess.run([program, "check", file.name], capture_output=True, check=False).returncode == 2


def main(schema_path, program):
    text = Path(schema_path).read_text(encoding="utf-8")
    schema = json.loads(text)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.validators.extend(jsonschema.Draft7Validator, {"anyOf": quick_any_of})(schema)
    used = set(re.findall(r'"#/definitions/([^"]+)"', text))
    problems = [f"{name} is not defined" for name in used - set(schema["definitions"])]

    paths = [path for top in ("examples", "bench", "content", "tests") for path in Path(top).rglob("*.yaml")]
    # No user writes files of these kinds.
    for built_in in (Path("content/rule-words.yaml"), *Path("content/blocks").glob("*.yaml")):
        paths.remove(built_in)
    assert len(paths) > 100
    for path in paths:
        error = next(validator.iter_errors(as_json(path.read_text(encoding="utf-8"))), None)
        if error:
            problems.append(f"{path}: {list(error.absolute_path)}: {error.message[:200]}")
    for wrong in WRONG_FILES:
        if validator.is_valid(as_json(wrong)):
            problems.append(f"the schema accepts {wrong}")
        if not fray_refuses(program, wrong):
            problems.append(f"fray accepts {wrong}")
    print("\n".join(problems))
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
