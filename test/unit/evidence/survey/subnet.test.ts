import { expect, test } from "vitest";
import { subnetOf } from "../../../../src/evidence/survey/hosts.js";

// Histories and issues hold these spellings.
test.each([
  ["192.0.2.7", "192.0.2.0/24"],
  ["2001:DB8::1", "2001:db8:0:0::/64"],
  ["2001:0db8:00a0::5:6:7:8", "2001:db8:a0:0::/64"],
  ["::1", "0:0:0:0::/64"],
  ["fe80::1%eth0", undefined],
  ["web1", undefined],
])("the subnet of %s is %s", (address, subnet) => {
  expect(subnetOf(address)).toBe(subnet);
});
