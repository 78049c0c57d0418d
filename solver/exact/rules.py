"""Narrows cells to what each rule's live ways allow."""

from solver.exact.state import (
    ALWAYS,
    BY_ARRANGEMENTS,
    BY_CROSSING_OUT,
    BY_SETS,
    BY_SHARING,
    FULL_SET,
    SET_BITS,
    Rule,
    Search,
    has_choice,
    keep_only,
    note_change,
    take_waiting,
)
from solver.machine import kernel


@kernel
def set_at(arrangement: int, index: int) -> int:
    return arrangement >> SET_BITS * index & FULL_SET


@kernel
def share_out(search: Search, rule: Rule, digits: int) -> bool:
    """Narrow `trial` as if the cells held these digits, once each. False if they plainly cannot."""
    trial, count = search.trial, len(rule.cells)
    for index in range(count):
        trial[index] = search.cells[rule.cells[index]].candidates & digits
    narrowed = True
    while narrowed:
        search.work += count
        settled = somewhere = twice = 0
        for index in range(count):
            if not has_choice(trial[index]):
                if trial[index] & ~settled == 0:
                    return False
                settled |= trial[index]
            twice |= somewhere & trial[index]
            somewhere |= trial[index]
        if somewhere != digits:
            return False
        narrowed = False
        for index in range(count):
            if has_choice(trial[index]):
                its_alone = trial[index] & ~twice
                if has_choice(its_alone):
                    return False
                left = its_alone if its_alone else trial[index] & ~settled
                narrowed |= left != trial[index]
                trial[index] = left
    return True


@kernel
def swap_ways(search: Search, one: int, other: int) -> None:
    search.ways[one], search.ways[other] = search.ways[other], search.ways[one]


@kernel
def sift_sets(search: Search, rule: Rule) -> int:
    """Fill in `supported`, bring the ways that still fit to the front, and count them."""
    live = 0
    for index in range(len(rule.cells)):
        search.supported[index] = 0
    for way in range(rule.first_way, rule.first_way + rule.live_ways):
        if share_out(search, rule, search.ways[way]):
            for index in range(len(rule.cells)):
                search.supported[index] |= search.trial[index]
            swap_ways(search, way, rule.first_way + live)
            live += 1
    return live


@kernel
def sift_arrangements(search: Search, rule: Rule) -> int:
    """As `sift_sets`."""
    allowed = used = live = 0
    for index in range(len(rule.cells)):
        allowed |= search.cells[rule.cells[index]].candidates << SET_BITS * index
    for way in range(rule.first_way, rule.first_way + rule.live_ways):
        if search.ways[way] & ~allowed == 0:
            used |= search.ways[way]
            swap_ways(search, way, rule.first_way + live)
            live += 1
    for index in range(len(rule.cells)):
        search.supported[index] = set_at(used, index)
    search.work += len(rule.cells) + rule.live_ways // 4
    return live


@kernel
def sift_plainly(search: Search, rule: Rule) -> int:
    """As `sift_sets`, for a rule that has no list. It counts as having one way."""
    shared, settled, live = FULL_SET, 0, 1
    for cell in rule.cells:
        candidates = search.cells[cell].candidates
        shared &= candidates
        if not has_choice(candidates) and rule.method != BY_SHARING:
            live, settled = 0 if settled & candidates else live, settled | candidates
    for index, cell in enumerate(rule.cells):
        candidates = search.cells[cell].candidates
        apart = candidates & ~settled if has_choice(candidates) else candidates
        search.supported[index] = shared if rule.method == BY_SHARING else apart
        live = live if search.supported[index] else 0
    search.work += len(rule.cells)
    return live


@kernel
def sift(search: Search, rule: Rule) -> int:
    if rule.method == BY_ARRANGEMENTS:
        return sift_arrangements(search, rule)
    return sift_sets(search, rule) if rule.method == BY_SETS else sift_plainly(search, rule)


@kernel
def enforce(search: Search, index: int) -> bool:
    rule = search.rules[index]
    if rule.method == ALWAYS:
        return True
    live = sift(search, rule)
    if live == 0:
        for cell in rule.cells:
            search.cells[cell].blame += 1
        return False
    if live < rule.live_ways:
        note_change(search, True, index, rule.live_ways)
        rule.live_ways = live
    for place in range(len(rule.cells)):
        keep_only(search, rule.cells[place], search.supported[place])
    return True


@kernel
def propagate(search: Search) -> bool:
    """Enforce the waiting rules until nothing changes. False if one breaks."""
    holds = True
    while search.waiting_count > 0:
        rule = take_waiting(search)
        # Crossing out may settle a digit that the same rule must then cross out, so it may wake itself.
        search.rules[rule].waiting = search.rules[rule].method != BY_CROSSING_OUT
        holds = holds and enforce(search, rule)
        search.rules[rule].waiting &= search.rules[rule].method == BY_CROSSING_OUT
    return holds
