import type { GitHub } from "../../github/client.js";
import { hasStatus } from "../../github/errors.js";
import { isStoreFile } from "./layout.js";
import { type Revision, type Snapshot, type Store, type StoredFile, StoreError } from "./store.js";

const READ = "contents: read";
const WRITE = "contents: write";
const OWN_BRANCH = "Name a branch that does not exist yet, such as `rollcall-history`, and Rollcall will create it.";
const EXEMPT = "Exempt the branch from the rulesets and protections that keep the token from pushing to it.";
/** Of writes that no other writer explains. */
const MOST_REFUSALS = 3;
/** GitHub is reported to refuse a tree with about 2.5 MB of content in it. A commit has two such files at most. */
const MOST_INLINE_BYTES = 400_000;

/** What a branch that was made by hand for the history may hold. */
const HARMLESS = /^(readme|license|\.git)[^/]*$/i;

const README: StoredFile = {
  path: "README.md",
  content: `# Rollcall history

Rollcall keeps one folder here for each scope. \`history.json\` has the hosts and the recent runs, and each
\`archive-*.json\` has older runs. \`rollcall trend\` reads them. \`told.json\` has what each channel of \`notify\` has
been sent. Do not merge this branch into another.
`,
};

interface Head {
  commit: string;
  tree: string;
  /** The id of each file's blob, by its path. */
  blobs: Map<string, string>;
}

/** An orphan branch, through the Git Data API. A commit lands only as a fast-forward, which makes it a compare-and-swap. */
export class BranchStore implements Store {
  readonly name: string;
  readonly #github: GitHub;
  readonly #branch: string;
  // Git objects never change, so the last of each kind is kept for the next read.
  #head: Head | undefined;
  #blob: { id: string; content: string } | undefined;
  #refusals = 0;

  constructor(github: GitHub, branch: string) {
    this.name = `the branch \`${branch}\` of ${github.repository}`;
    this.#github = github;
    this.#branch = branch;
  }

  async read(path: string): Promise<Snapshot> {
    const { defaultBranch } = await this.#github.details(READ);
    if (defaultBranch === this.#branch) throw new StoreError("that is the repository's default branch", OWN_BRANCH);
    const commit = await this.#tip();
    // A branch that is absent and one that the token may not see both give 404. The default branch is never absent.
    if (commit === undefined) await this.#tipOf(defaultBranch);
    const head = commit === undefined ? undefined : await this.#headAt(commit);
    const blob = head?.blobs.get(path);
    return {
      content: blob === undefined ? undefined : await this.#contentOf(blob),
      paths: [...(head?.blobs.keys() ?? [])],
      commit,
      replace: (revision) => this.#replace(head, path, revision),
    };
  }

  async #tipOf(branch: string): Promise<string> {
    try {
      const { object } = await this.#github.call(READ, (api, common) =>
        api.git.getRef({ ...common, ref: `heads/${branch}` }),
      );
      return object.sha;
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      throw new StoreError(error.message, "GitHub keeps no branch in an empty repository. Push a first commit to it.");
    }
  }

  async #tip(): Promise<string | undefined> {
    try {
      return await this.#tipOf(this.#branch);
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }

  async #headAt(commit: string): Promise<Head> {
    if (this.#head?.commit === commit) return this.#head;
    const { tree } = await this.#github.call(READ, (api, common) =>
      api.git.getCommit({ ...common, commit_sha: commit }),
    );
    const listing = await this.#github.call(READ, (api, common) =>
      api.git.getTree({ ...common, tree_sha: tree.sha, recursive: "1" }),
    );
    if (listing.truncated) throw new StoreError("it has more files than GitHub will list", OWN_BRANCH);
    const blobs = new Map(listing.tree.filter(({ type }) => type === "blob").map(({ path, sha }) => [path, sha]));
    const paths = [...blobs.keys()];
    const foreign = paths.find((path) => !HARMLESS.test(path));
    if (foreign && !paths.some(isStoreFile))
      throw new StoreError(`it holds no history, but other files such as \`${foreign}\``, OWN_BRANCH);
    this.#head = { commit, tree: tree.sha, blobs };
    return this.#head;
  }

  async #contentOf(id: string): Promise<string> {
    if (this.#blob?.id !== id) {
      // The Contents API would give a file of over 1 MB as empty.
      const { content } = await this.#github.call(READ, (api, common) => api.git.getBlob({ ...common, file_sha: id }));
      this.#blob = { id, content: Buffer.from(content, "base64").toString() };
    }
    return this.#blob.content;
  }

  async #replace(head: Head | undefined, path: string, revision: Revision): Promise<boolean> {
    let commit: string | undefined;
    try {
      commit = await this.#commit(head, path, revision);
      await this.#moveTo(commit, head);
      return true;
    } catch (error) {
      if (!hasStatus(error, 409, 422)) throw error;
      // A ruleset refuses with the same codes as a lost race. The tip tells them apart, but may lag behind the race.
      const tip = await this.#tip();
      if (commit !== undefined && tip === commit) return true;
      if (tip !== head?.commit || /fast.forward|already exists/i.test(error.message)) return false;
      // So does a server that has yet to see an object made a moment ago.
      this.#refusals += 1;
      if (this.#refusals >= MOST_REFUSALS) throw commit === undefined ? error : new StoreError(error.message, EXEMPT);
      await this.#github.pause(2 ** this.#refusals);
      return false;
    }
  }

  /** A small file travels inside the tree, which saves a call. */
  async #forTree(file: StoredFile): Promise<StoredFile | { path: string; sha: string }> {
    if (Buffer.byteLength(file.content) <= MOST_INLINE_BYTES) return file;
    const { sha } = await this.#github.call(WRITE, (api, common) =>
      api.git.createBlob({ ...common, content: file.content, encoding: "utf-8" }),
    );
    return { path: file.path, sha };
  }

  async #commit(head: Head | undefined, path: string, { content, archive, summary }: Revision): Promise<string> {
    const files = [{ path, content }, ...(archive ? [archive] : []), ...(head ? [] : [README])];
    const sent = await Promise.all(files.map((file) => this.#forTree(file)));
    const tree = await this.#github.call(WRITE, (api, common) =>
      api.git.createTree({
        ...common,
        base_tree: head?.tree,
        tree: sent.map((file) => ({ ...file, mode: "100644", type: "blob" })),
      }),
    );
    // With no author given, GitHub attributes the commit to the token.
    const { sha } = await this.#github.call(WRITE, (api, common) =>
      api.git.createCommit({ ...common, message: summary, tree: tree.sha, parents: head ? [head.commit] : [] }),
    );
    return sha;
  }

  async #moveTo(sha: string, head: Head | undefined): Promise<void> {
    await this.#github.call(WRITE, (api, common) =>
      head
        ? api.git.updateRef({ ...common, ref: `heads/${this.#branch}`, sha, force: false })
        : api.git.createRef({ ...common, ref: `refs/heads/${this.#branch}`, sha }),
    );
  }
}
