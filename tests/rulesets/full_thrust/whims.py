"""Somebody who taps at random on the order form, and keeps what `check` accepts."""

import msgspec

from turnwright.core import Report


def _tapped(field, random, handed=()):
    choices = [choice.value for group in field.choices.values() for choice in group] or list(handed)
    if field.parts:
        part = random.choice(field.parts)
        if part.key is None:
            return [part.example]
        if part.parts:
            return {
                part.key: {
                    each.key: value
                    for each in part.parts
                    if random.random() < 0.5 and (value := _tapped(each, random))
                }
            }
        return {part.key: _tapped(part, random, [[each] for each in choices]) or "Vega"}
    if choices:
        choice = random.choice(choices)
        return [choice] if field.ordered or field.key == "used" else choice
    return field.example


def person(random):
    """Starts from a bot's orders, or from a blank report."""

    def answer(game, request):
        if random.random() < 0.05:
            return None
        given, model = game.bot(request), game.model(request)
        is_report = isinstance(given, Report)
        draft = (
            {**msgspec.to_builtins(given), "auto": False}
            if "auto" in model.__struct_fields__
            else msgspec.to_builtins(given)
        )
        fields = [
            each for each in game.fields(request) if each.key not in (None, "auto") and each.parts != []
        ]
        for field in (
            fields[:1] + fields[1:2] * 4 if is_report else random.sample(fields, min(4, len(fields)))
        ):
            value, before = _tapped(field, random), draft.get(field.key)
            trial = {**draft, field.key: {**before, **value} if isinstance(before, dict) else value}
            try:
                candidate = msgspec.convert(trial, model)
            except msgspec.ValidationError:
                continue
            if game.check(request, candidate, forecast=False).ok:
                draft, given = trial, candidate
        return given

    return answer
