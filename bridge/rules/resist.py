"""Resistance: a Quick Contest in which the attacker must succeed, and a tie goes to the subject."""

from msgspec.structs import replace

from bridge.model.errors import Refusal, message
from bridge.model.results import Result
from bridge.model.rolls import Resist
from bridge.rules import contest, success
from bridge.rules.common import Thrower, against_target, modified_target, shares

CAP = 16


def resolve(roll: Resist, dice: Thrower, their_dice: Thrower) -> Result:
    attack, subject = roll.sides
    if attack.target is None or subject.target is None:
        raise Refusal("bad_line.target", verb=roll.kind)
    target, their_target = modified_target(attack), modified_target(subject)
    ours, theirs = shares(roll.entered, 2)
    first = success.resolve(replace(attack, entered=ours), dice)
    result = Result("resist", roll.label, actor=roll.actor)
    if first.outcome != "success":
        critical = first.outcome == "critical_success"
        return replace(
            result,
            outcome="affected" if critical else first.outcome,
            sides=(first, against_target(subject, None, their_target, "")),
            details=(message("result.irresistible" if critical else "result.unresisted"),),
        )
    # The Rule of 16. Criticals were settled by the uncapped target.
    cap = max(CAP, their_target)
    if target > cap and not roll.uncapped:
        first = against_target(attack, first.throw, cap, first.outcome)
        result = replace(result, details=(message("result.rule_of_16", target=target, cap=cap),))
    second = contest.side(subject, their_dice, theirs)
    outcome = "affected" if contest.rank(first) > contest.rank(second) else "resisted"
    return replace(result, margin=contest.victory(first, second), outcome=outcome, sides=(first, second))
