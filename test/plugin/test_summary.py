import json
import random
import tempfile
import unittest

from rollcall_recorder.record.fields import Fields
from rollcall_recorder.record.masking import Masking
from rollcall_recorder.record.standalone import record_lines
from rollcall_recorder.record.summary import StepSequence, Summary

PHRASES = {"noise": [], "no_session": ["^$", ""], "causes": [["timeout", ["timed out", "i"]]], "marks": {}}


def summed_up(events, survey=(), secrets=(), added=()):
    with tempfile.NamedTemporaryFile("w") as survey_file, tempfile.NamedTemporaryFile("w") as events_file:
        for file, own in ((survey_file, survey), (events_file, events)):
            file.writelines(json.dumps(event) + "\n" for event in own)
            file.flush()
        learnt = [{"event": "secrets", "values": secrets}, {"event": "hosts", "values": added}]
        summary = Summary(Fields(PHRASES, "/site"), Masking(learnt))
        return summary.of({}, survey_file.name, events_file.name), summary.texts


def task(number, **more):
    name = f"Keep the setting number {number} in place"
    fields = {"written_name": name, "path": f"/site/site.yml:{number}", "action": "copy", "conditions": []}
    return {"event": "task", "id": f"t{number}", **fields, **more}


def step(host, number, *, changed=False):
    on = {"host": host, "task": f"t{number}"}
    connection = {**on, "peer": host, "transport": "ssh"}
    return [
        {"event": "opened", **connection},
        {"event": "io", "rc": 0, "way": {"address": host}, **connection},
        {"event": "attempt", "arguments": f"{host} {number}", **on},
        {"event": "result", "outcome": "ok", "changed": changed, **on},
    ]


class Record(unittest.TestCase):
    def test_each_host_keeps_its_own_order(self):
        draw = random.Random(1)
        own = {host: [draw.randrange(5) for _ in range(30)] for host in "abc"}
        stretch = StepSequence()
        for position in range(30):
            for host, steps in own.items():
                stretch.add(host, steps[position])
        for host, gaps in stretch.gaps.items():
            self.assertEqual([stretch.order[sum(gaps[: end + 1]) - 1] for end in range(30)], own[host])

    def test_an_error_keeps_its_cause_and_loses_its_text(self):
        failure = {"event": "result", "host": "a", "task": "t1", "outcome": "unreachable"}
        record, _ = summed_up([task(1), {**failure, "message": "hunter22 timed out", "unlisted": "hunter22"}])
        self.assertEqual(record["steps"][0][0]["classified"]["cause"], "timeout")
        self.assertNotIn("hunter22", json.dumps(record))

    def test_secrets_are_masked_in_conditions_and_states(self):
        events = [
            task(1, conditions=["pin == 'hunter22'"]),
            {"event": "state", "host": "a", "values": [["k", "hunter22"]]},
        ]
        record, texts = summed_up(events, secrets=["hunter22"])
        self.assertEqual((record["timeline"][0]["conditions"], list(texts)), (["pin == '***'"], ["k", "***"]))

    def test_300_hosts_and_100_tasks_take_under_100_kb_even_with_random_changes(self):
        draw = random.Random(1)
        hosts = [f"web{index:03}.prod.example.test" for index in range(300)]
        survey = [{"event": "host", "name": host, "groups": ["web"], "address": host} for host in hosts]
        events = []
        for number in range(100):
            events.append(task(number))
            for host in draw.sample(hosts, len(hosts)):
                events += step(host, number, changed=draw.random() < 0.5)
        size = sum(len(f"ROLLCALL-RECORD abcdefgh {line}\n") for line in record_lines(*summed_up(events, survey)))
        self.assertLess(size, 100_000)
