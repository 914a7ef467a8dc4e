const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "::1"];

export function isController(name: string, controller: string): boolean {
  const [own, given] = [controller.toLowerCase(), name.toLowerCase()];
  return LOOPBACK_NAMES.includes(name) || given === own || given === own.split(".")[0] || given.startsWith(`${own}.`);
}
