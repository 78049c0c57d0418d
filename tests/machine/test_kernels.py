import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.machine import address_of, allocate, compiled
from tests.machine.samples import Bag, calls_unmarked, exercise, store, store_by_address


@given(st.integers(1, 2**63 - 1))
def test_machine_code_does_what_the_python_does(mask):
    fast, plain = allocate(Bag), allocate(Bag)
    assert compiled(exercise)(fast, mask) == exercise(plain, mask)
    assert bytes(fast) == bytes(plain)


def test_bounds_are_checked_in_tests_even_through_an_address():
    bag = allocate(Bag)
    bag.address = address_of(store)
    compiled(store_by_address)(bag, 3)
    assert bag.table[:] == [0, 0, 0, 7]
    for index in (4, -1):
        with pytest.raises(IndexError):
            compiled(store_by_address)(bag, index)


def test_calling_a_function_that_is_no_kernel_says_so():
    with pytest.raises(TypeError, match=r"unmarked is called by .* but is not a @kernel"):
        compiled(calls_unmarked)
