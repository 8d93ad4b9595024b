import json
from dataclasses import dataclass

import pytest

from game.core.codec import DecodeError
from game.core.replay import Recorder, Replay, digest_of


@dataclass(frozen=True)
class Divide:
    by: float


class Halving:
    def __init__(self):
        self.tick, self.value = 0, 1.0

    def step(self, commands):
        for command in commands:
            self.value /= command.by
        self.value += 0.1
        self.tick += 1
        return ()

    def digest(self):
        return digest_of(self.tick, self.value)


def recorded():
    recorder = Recorder(Divide(1), Halving())
    for tick in range(10):
        if tick % 3 == 0:
            recorder.send(Divide(tick + 2))
        recorder.step()
    return recorder


def test_a_recording_runs_to_the_same_digest():
    recorder = recorded()
    assert Replay.from_json(recorder.to_json()).run(Halving(), [Divide]) == recorder.sim.digest()


def test_a_command_one_tick_late_changes_the_digest():
    recorder = recorded()
    data = json.loads(recorder.to_json())
    data["commands"][1][0] += 1
    assert Replay.from_json(json.dumps(data)).run(Halving(), [Divide]) != recorder.sim.digest()


def test_an_error_report_runs_the_step_that_failed():
    recorder = recorded()
    recorder.send(Divide(0))
    with pytest.raises(ZeroDivisionError):
        recorder.step()
    report = json.dumps({**json.loads(recorder.to_json()), "error": "ZeroDivisionError"})
    with pytest.raises(ZeroDivisionError):
        Replay.from_json(report).run(Halving(), [Divide])


@pytest.mark.parametrize(("text", "cause"), [("{", "JSON"), ("[]", "version"), ('{"version": 1}', "request")])
def test_what_is_not_a_replay_is_refused(text, cause):
    with pytest.raises(DecodeError, match=cause):
        Replay.from_json(text)
