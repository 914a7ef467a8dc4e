import { expect, test } from "vitest";
import type { Io } from "../../../../src/evidence/events.js";
import { outcomeOf } from "../../../../src/evidence/reach/io-outcome.js";

const [PODMAN, DOCKER] = ["containers.podman.podman", "community.docker.docker"];
const said = (rc: number, message: string) => ({ rc, message, stderr: true });

test.each<[string, Partial<Io>, string]>([
  ["ssh", { rc: 1 }, "answered"],
  ["ssh", { rc: 255 }, "doubtful"],
  ["ssh", { rc: -9 }, "doubtful"],
  ["ssh", { broken: true, message: "Connection refused" }, "failed"],
  ["ssh", { gave_up: "task", session: true }, "answered"],
  ["ssh", { gave_up: "become", session: false, message: "waiting for privilege escalation prompt" }, "silent"],
  ["ssh", { gave_up: "become", session: null, message: "waiting for privilege escalation prompt" }, "doubtful"],
  [PODMAN, { rc: 1 }, "answered"],
  [PODMAN, { rc: -9 }, "doubtful"],
  [PODMAN, said(1, "cat: x: No such file or directory"), "answered"],
  [PODMAN, said(127, "/bin/sh: 1: python3: not found"), "answered"],
  [PODMAN, said(125, 'Error: no container with name or ID "a" found'), "failed"],
  [PODMAN, said(125, ""), "doubtful"],
  [PODMAN, said(127, 'Error: runc: exec failed: exec: "x": executable file not found in $PATH'), "answered"],
  [DOCKER, said(1, "Error response from daemon: No such container: a"), "failed"],
  [DOCKER, said(1, "failed to connect to the docker API at unix:///var/run/docker.sock"), "doubtful"],
  [DOCKER, said(2, "ls: cannot access 'x'"), "answered"],
  ["unheard_of", { rc: 1 }, "doubtful"],
  ["unheard_of", { rc: 1, module: true }, "answered"],
])("over %s, %j is %s", (transport, fields, outcome) => {
  expect(outcomeOf({ host: "a", task: "1", peer: "a", transport, ...fields })).toBe(outcome);
});
