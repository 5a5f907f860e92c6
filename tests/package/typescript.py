"""TypeScript declarations from JSON Schema, as far as msgspec's schemas of the frames go."""

import json

_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def declarations(aliases, definitions):
    """A type for each alias's schema, and an interface for each definition."""
    parts = [f"export type {name} = {_type(schema)};" for name, schema in aliases.items()]
    parts += [_declaration(name, schema) for name, schema in sorted(definitions.items())]
    text = "\n\n".join(parts) + "\n"
    for name in sorted(definitions, key=len, reverse=True):
        if "." in name:
            text = text.replace(name, _short(name, definitions))
    return text


def _short(name, definitions):
    """Of two structs with one name, the outgoing one keeps it. Others get a prefix."""
    *_, module, own = name.split(".")
    outgoing = [each for each in definitions if each.endswith(f".{own}") and ".outgoing." in each]
    return own if outgoing == [name] else module.title().replace("_", "") + own


def _declaration(name, schema):
    if "properties" not in schema:
        return f"export type {name} = {_type(schema)};"
    about = f"/** {' '.join(schema['description'].split())} */\n" if "description" in schema else ""
    fields = [
        f"  {key}: {_type(field)};\n" if key in schema["required"] else f"  {key}?: {_given(field)};\n"
        for key, field in schema["properties"].items()
    ]
    return f"{about}export interface {name} {{\n{''.join(fields)}}}"


def _given(schema):
    """An optional field with no value is left out, and is never null."""
    return " | ".join(_type(each) for each in schema.get("anyOf", [schema]) if each.get("type") != "null")


def _type(schema):
    match schema:
        case {"$ref": reference}:
            return reference.rpartition("/")[2]
        case {"anyOf": options}:
            return " | ".join(map(_type, options))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"type": "array"}:
            item = _type(schema.get("items", {}))
            return f"({item})[]" if " | " in item else f"{item}[]"
        case {"type": "object"}:
            return f"{{ [key: string]: {_type(schema.get('additionalProperties', {}))} }}"
    return _PLAIN[schema["type"]] if "type" in schema else "unknown"
