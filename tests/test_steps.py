"""Work that is shared between two threads."""

import time

import pytest

from kugiri.steps import on_two_threads


@pytest.mark.parametrize("count", [0, 1, 2, 50])
def test_each_item_is_done_once_and_in_order(count):
    done = []

    def job(item):
        time.sleep(item % 3 / 1000)
        done.append(item)
        return -item

    assert on_two_threads(job, range(count)) == [-item for item in range(count)]
    assert sorted(done) == [*range(count)]


@pytest.mark.parametrize("bad", range(4))
def test_a_fault_on_either_thread_is_raised(bad):
    def job(item):
        time.sleep(0.002)
        return 1 / (item - bad)

    with pytest.raises(ZeroDivisionError):
        on_two_threads(job, range(4))
