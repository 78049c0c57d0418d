"""Lists the ways to keep each rule, and narrows cells to what the live ways allow."""

from levels.kinds import BOX, PRODUCT, STRIP, SUM, combine
from solver.exact.state import (
    FULL_SET,
    SET_BITS,
    Rule,
    Search,
    has_choice,
    keep_only,
    note_change,
    take_waiting,
)
from solver.machine import bits_in, count_bits, kernel

kernel(combine)


@kernel
def set_at(arrangement: int, index: int) -> int:
    return arrangement >> SET_BITS * index & FULL_SET


@kernel
def list_arrangements(search: Search, rule: Rule, index: int, arrangement: int, so_far: int) -> None:
    """List every arrangement that begins with this one, whose `index` cells come to `so_far`."""
    cell, columns = rule.cells[index], search.columns
    free = search.cells[cell].candidates
    for earlier in range(index):
        other = rule.cells[earlier]
        if other // columns == cell // columns or other % columns == cell % columns:
            free &= ~set_at(arrangement, earlier)
    for bit in bits_in(free):
        value = combine(rule.kind, so_far, bit + 1) if index else bit + 1
        longer = arrangement | 1 << SET_BITS * index + bit
        if value > rule.value and (rule.kind == SUM or rule.kind == PRODUCT):
            return  # These only grow.
        if index + 1 < len(rule.cells):
            list_arrangements(search, rule, index + 1, longer, value)
        elif value == rule.value:
            search.ways.append(longer)


@kernel
def list_ways(search: Search, rule: Rule) -> None:
    rule.first_way = len(search.ways)
    rule.all_differ = rule.kind == BOX or rule.kind == STRIP
    if rule.kind == BOX:
        search.ways.append((1 << search.digits) - 1)
    elif rule.kind == STRIP:
        for digits in range(FULL_SET + 1):
            if count_bits(digits) == len(rule.cells):
                total = 0
                for bit in bits_in(digits):
                    total = combine(STRIP, total, bit + 1)
                if total == rule.value:
                    search.ways.append(digits)
    else:
        list_arrangements(search, rule, 0, 0, 0)
    rule.live_ways = len(search.ways) - rule.first_way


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
def enforce(search: Search, index: int) -> bool:
    rule = search.rules[index]
    live = sift_sets(search, rule) if rule.all_differ else sift_arrangements(search, rule)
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
        holds = holds and enforce(search, rule)
        search.rules[rule].waiting = False
    return holds
