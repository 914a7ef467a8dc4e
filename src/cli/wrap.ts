/** Breaks a text into lines, between words. The first line starts with `lead`, and the others are indented as far. */
export function wrapped(text: string, width: number, lead = ""): string {
  const lines = text.match(new RegExp(`\\S(?:.{0,${width - lead.length - 1}}(?=\\s|$)|\\S*)`, "g")) ?? [];
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}
