/** Tells apart machines that have one name: `web1 (prod/hosts)`, or `web1 (2)`. */
export function withLabel(name: string, label: string | number): string {
  return `${name} (${label})`;
}

/** The name, and if it has a label, the name that the inventory gives. A policy may use either. */
export function namesInPolicy(name: string): string[] {
  return name.endsWith(")") && name.includes(" (") ? [name, name.slice(0, name.indexOf(" ("))] : [name];
}
