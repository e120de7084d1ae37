"""The models of what people write use only the types that the reader and the order form know."""

from collections.abc import Iterator

from msgspec import inspect

from turnwright.testing.trial import Trial, require

_WORDS = (inspect.StrType, inspect.LiteralType, inspect.EnumType)
_PLAIN = (inspect.StrType, inspect.IntType, inspect.BoolType, inspect.NoneType, inspect.AnyType)


def models_can_be_read(trial: Trial) -> None:
    """Text, whole numbers, yes and no, words from a list, and lists, mappings and structs of those."""
    ruleset = trial.ruleset
    models: list[type] = [ruleset.setup_model, ruleset.options_model, ruleset.data_model]
    models += [stage.answer for stage in ruleset.stages.values()]
    if ruleset.rulings:
        models.append(ruleset.rulings.model)
    faults = [fault for model in models for fault in _faults(inspect.type_info(model), model.__name__, ())]
    require(not faults, f"People's files cannot hold these: {faults}")


def _faults(kind: inspect.Type, path: str, within: tuple[type, ...]) -> Iterator[str]:
    match kind:
        case inspect.Metadata(type=inner) | inspect.CollectionType(item_type=inner):
            yield from _faults(inner, path, within)
        case inspect.TupleType(item_types=(first, *rest)) if all(each == first for each in rest):
            yield from _faults(first, path, within)
        case inspect.DictType() if isinstance(_bare(kind.key_type), _WORDS):
            yield from _faults(kind.key_type, path, within)
            yield from _faults(kind.value_type, path, within)
        case inspect.UnionType() if sum(isinstance(_bare(t), inspect.StructType) for t in kind.types) < 2:
            for member in kind.types:
                yield from _faults(member, path, within)
        case inspect.StructType() if kind.cls not in within:
            for field in kind.fields:
                yield from _faults(field.type, f"{path}.{field.name}", (*within, kind.cls))
        case inspect.LiteralType() if all(isinstance(value, str) for value in kind.values):
            pass
        case inspect.EnumType() if all(isinstance(member.value, str) for member in kind.cls):
            pass
        case _ if not isinstance(kind, _PLAIN):
            yield path


def _bare(kind: inspect.Type) -> inspect.Type:
    return kind.type if isinstance(kind, inspect.Metadata) else kind
