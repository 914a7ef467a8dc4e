// The page of a period can be read without this. It only saves the table, and opens what is folded.

const save = /** @type {HTMLButtonElement} */ (document.getElementById("save"));
save.hidden = false;
save.addEventListener("click", async () => {
  const packed = Uint8Array.from(atob(document.getElementById("csv")?.textContent ?? ""), (char) => char.charCodeAt(0));
  const text = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const file = await new Response(text, { headers: { "content-type": "text/csv" } }).blob();
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: save.dataset.file }).click();
});

/** @param {string} hash */
function unfold(hash) {
  const section = document.getElementById(hash.slice(1));
  if (section instanceof HTMLDetailsElement) section.open = true;
}
for (const link of document.querySelectorAll("a")) link.addEventListener("click", () => unfold(link.hash));
unfold(location.hash);

// Not every browser lets the style unfold everything for paper.
/** @type {HTMLDetailsElement[]} */
let openedForPaper = [];
addEventListener("beforeprint", () => {
  openedForPaper = [...document.querySelectorAll("details")].filter(({ open }) => !open);
  for (const details of openedForPaper) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPaper) details.open = false;
});

export {};
