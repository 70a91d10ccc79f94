import itertools
import os

import dask
import dask.array as da
import numpy as np
import pytest
from distributed import Client, LocalCluster

import kamni

pytestmark = pytest.mark.filterwarnings("ignore::kamni.Note")


def outcome(values, **options):
    try:
        answer = kamni.segment(values, **options)
    except kamni.Error as error:
        return str(error)
    return answer, str(answer), answer.notes


def cut(array, chance, count):
    """Some chunks are empty."""
    borders = np.sort(chance.integers(0, len(array) + 1, count - 1))
    return da.from_array(array, chunks=(tuple(np.diff([0, *borders, len(array)]).tolist()),), asarray=False)


@pytest.mark.parametrize("seed", range(48))
def test_any_chunks_give_the_answer_of_one_machine(seed):
    chance = np.random.default_rng(seed)
    array = chance.integers(-2, 3, chance.integers(1, 30)) - seed % 5 // 4 * 2
    array = [array, array / 10, array * 1e-40, chance.normal(0, 1e25, len(array))][seed % 4]
    if seed % 3 == 0:
        array = np.ma.array(array, mask=chance.random(len(array)) < 0.3)
    chunked = cut(array, chance, 70 if seed < 4 else 8)
    with dask.config.set(scheduler="synchronous"):
        for least, changes, allow_empty in itertools.product([False, True], repeat=3):
            options = {"min": least, "changes": changes, "allow_empty": allow_empty}
            options["missing"] = chance.choice(["error", "skip", "skip", "zero"]).item()
            assert outcome(chunked, **options) == outcome(array, **options)


def test_other_questions_read_the_chunks_in_turn():
    array = np.random.default_rng(1).integers(-9, 10, 500) / 4
    chunked = da.from_array(array, chunks=70)
    for options in [{"top": 3}, {"circular": True}, {"max_len": 5}, {"count_first": True}, {"column": 1}]:
        assert outcome(chunked, **options) == outcome(array, **options)
    assert kamni.row(chunked) == kamni.row(array)


def test_refusals():
    with pytest.raises(kamni.InputError, match="one dimension"):
        kamni.segment(da.ones((2, 2)))
    with pytest.raises(kamni.InputError, match="no numbers"):
        kamni.segment(da.ones(0))
    with pytest.raises(TypeError, match="chunk of floats"):
        kamni.segment(da.ones(4, dtype=int).map_blocks(lambda chunk: chunk / 2, dtype=int))


def test_on_two_worker_processes():
    chance = np.random.default_rng(1)
    whole, floats = chance.integers(-3, 4, 2_000_000, np.int32), chance.normal(size=400_000)
    floats[123_456] = np.nan
    place = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **place) as cluster, Client(cluster) as client:
        workers = set(client.run(os.getpid).values())
        assert len(workers - {os.getpid()}) == 2
        chunked = da.from_array(whole, chunks=50_000).persist()
        assert outcome(chunked) == outcome(whole)
        assert outcome(chunked[chunked != 1], changes=True) == outcome(whole[whole != 1], changes=True)
        for missing in ("skip", "error"):
            assert outcome(da.from_array(floats, 33_333), missing=missing) == outcome(floats, missing=missing)

        def tasks(dask_scheduler):
            return set(dask_scheduler.task_prefixes)

        assert {"summarise", "join"} <= client.run_on_scheduler(tasks)
