import { unique } from "../util/collections.js";

/** A lone line of a longer secret that is shorter than this ("{", "==") would match innocent text. */
const SHORTEST_LINE = 4;
/** So would the base64 of fewer bytes than this. */
const SHORTEST_FOR_BASE64 = 6;

/** What URL encoders leave alone, besides letters, digits and `_.-`: Python's, Jinja's `urlencode`, and JavaScript's. */
const URL_SAFE = ["~", "~/", "~!'()*"];

/** The lines of a secret that are worth looking for. Those of a PEM header are the same in every key. */
export function linesOf(secret: string): string[] {
  const lines = secret.trim().split(/\s*[\r\n]\s*/);
  return lines.length === 1 ? lines : lines.filter((line) => line.length >= SHORTEST_LINE && !line.startsWith("-----"));
}

function jsonForms(text: string): string[] {
  const json = JSON.stringify(text).slice(1, -1);
  return [json, json.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)];
}

/** As Python, YAML, a shell and JSON quote it. Ansible prints any of these inside JSON, which escapes it again. */
function quotedForms(text: string): string[] {
  const python = [text.replace(/[\\']/g, "\\$&"), text.replaceAll("\\", "\\\\")];
  const once = unique([text, ...python, text.replaceAll("'", "''"), text.replaceAll("'", `'"'"'`), ...jsonForms(text)]);
  return [...once, ...once.flatMap(jsonForms)];
}

function urlForms(text: string): string[] {
  const percent = (char: string): string => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&");
  return URL_SAFE.flatMap((safe) => {
    const encoded = text.replace(/[^\w.-]/gu, (char) => (safe.includes(char) ? char : percent(char)));
    return [encoded, encoded.replaceAll("%20", "+")];
  });
}

/** Base64 works on three bytes at a time, so a secret inside a longer text has one of three spellings. */
function base64Forms(text: string): string[] {
  const bytes = Buffer.from(text);
  if (bytes.length < SHORTEST_FOR_BASE64) return [];
  return [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    // The first and the last character may depend on the bytes around the secret too.
    const [start, end] = [Math.ceil((4 * offset) / 3), (4 * (offset + bytes.length)) / 3];
    const forms = [encoded.slice(start, Math.floor(end)), encoded.slice(start, Math.ceil(end))];
    return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
  });
}

/** The forms in which a playbook might print a secret. docs/security.md lists them. */
export function formsOf(secret: string): string[] {
  // `command` prints its words as a list.
  const asWords = JSON.stringify(secret.split(/ +/)).replaceAll('","', '", "').slice(2, -2);
  return unique([...quotedForms(secret), asWords, ...urlForms(secret), ...base64Forms(secret)].flatMap(withBytes));
}

/** A program's output is searched as bytes, one to a character, so that all but the secrets passes unchanged. */
export function withBytes(text: string): string[] {
  return Buffer.byteLength(text) === text.length ? [text] : [text, Buffer.from(text).toString("latin1")];
}
