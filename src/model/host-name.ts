/** Tells apart machines that have one name: `web1 (prod/hosts)`, or `web1 (2)`. */
export function withLabel(name: string, label: string | number): string {
  return `${name} (${label})`;
}

export function withoutLabel(name: string): string {
  return name.endsWith(")") ? (name.split(" (", 1)[0] as string) : name;
}

/** A policy may name a host with its label, or as the inventory does. */
export function namesInPolicy(name: string): string[] {
  const own = withoutLabel(name);
  return own === name ? [name] : [name, own];
}
