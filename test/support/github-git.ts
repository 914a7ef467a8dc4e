// GitHub's Git Data API, over a real bare repository.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Taken now, since a job that runs in this process changes it. */
const { PATH } = process.env;

/** GitHub is reported to fail at about this size. */
const MOST_TREE_BYTES = 2_500_000;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export class GitData {
  readonly path = mkdtempSync(join(tmpdir(), "bare-"));
  /** A ruleset forbids every creation and update of a branch. */
  isProtected = false;

  constructor(isEmpty = false) {
    this.git(["init", "--bare", "--quiet", "--initial-branch=main"]);
    if (!isEmpty) this.push("main", { "site.yml": "- hosts: all\n" });
  }

  git(args: string[], input?: string): string {
    const who = { NAME: "github-actions[bot]", EMAIL: "bot@example.invalid" };
    const identity = Object.entries(who).flatMap(([key, value]) =>
      ["AUTHOR", "COMMITTER"].map((role) => [`GIT_${role}_${key}`, value]),
    );
    const env = {
      PATH,
      GIT_DIR: this.path,
      GIT_CONFIG_NOSYSTEM: "1",
      ...Object.fromEntries(identity),
    };
    return execFileSync("git", args, { env, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }

  tip(branch: string): string | undefined {
    return this.git(["for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`]).trim() || undefined;
  }

  /** Commits these files on top of the branch, as a person would. */
  push(branch: string, files: Record<string, string>): void {
    const tip = this.tip(branch);
    const tree = Object.entries(files).map(([path, content]) => ({ path, content, mode: "100644" }));
    const { sha } = this.createTree({ base_tree: tip && this.getCommit(tip).tree.sha, tree });
    const commit = this.createCommit({ message: "Change by hand", tree: sha, parents: tip ? [tip] : [] });
    this.git(["update-ref", `refs/heads/${branch}`, commit.sha]);
  }

  getRef(branch: string) {
    const sha = this.tip(branch);
    if (sha) return { ref: `refs/heads/${branch}`, object: { sha, type: "commit" } };
    throw this.tip("main") ? new Refusal(404, "Not Found") : new Refusal(409, "Git Repository is empty.");
  }

  getCommit(sha: string) {
    return { sha, tree: { sha: this.git(["rev-parse", `${sha}^{tree}`]).trim() } };
  }

  getTree(sha: string, isRecursive: boolean) {
    const lines = this.git(["ls-tree", "-z", ...(isRecursive ? ["-r", "-t"] : []), sha]).split("\0");
    const tree = lines.filter(Boolean).map((line) => {
      const [, mode, type, id, path] = /^(\d+) (\w+) (\w+)\t(.*)$/s.exec(line) ?? [];
      return { path, mode, type, sha: id };
    });
    return { sha, tree, truncated: false };
  }

  getBlob(sha: string) {
    const content = Buffer.from(this.git(["cat-file", "blob", sha])).toString("base64");
    return { sha, encoding: "base64", content: content.replace(/.{60}/g, "$&\n") };
  }

  createBlob({ content = "", encoding = "utf-8" }: { content?: string; encoding?: BufferEncoding }) {
    return { sha: this.git(["hash-object", "-w", "--stdin"], Buffer.from(content, encoding).toString()).trim() };
  }

  createTree({
    base_tree,
    tree,
  }: {
    base_tree?: string;
    tree: { path: string; mode: string; content?: string; sha?: string }[];
  }) {
    if (JSON.stringify(tree).length > MOST_TREE_BYTES) throw new Refusal(502, "Server Error");
    this.git(["read-tree", base_tree ?? "--empty"]);
    for (const { path, mode, content, sha } of tree) {
      const blob = sha ?? this.createBlob({ content }).sha;
      this.git(["update-index", "--add", "--cacheinfo", mode, blob, path]);
    }
    return { sha: this.git(["write-tree"]).trim() };
  }

  createCommit({ message, tree, parents }: { message: string; tree: string; parents: string[] }) {
    return { sha: this.git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], message).trim() };
  }

  createRef({ ref, sha }: { ref: string; sha: string }) {
    const branch = ref.replace("refs/heads/", "");
    if (this.tip(branch)) throw new Refusal(422, "Reference already exists");
    return this.#move(branch, sha);
  }

  updateRef(branch: string, { sha, force }: { sha: string; force?: boolean }) {
    const tip = this.tip(branch);
    if (!tip) throw new Refusal(422, "Reference does not exist");
    if (!force && this.git(["rev-list", "-1", tip, `^${sha}`]) !== "")
      throw new Refusal(422, "Update is not a fast forward");
    return this.#move(branch, sha);
  }

  #move(branch: string, sha: string) {
    if (this.isProtected) throw new Refusal(422, "Repository rule violations found");
    this.git(["update-ref", `refs/heads/${branch}`, sha]);
    return { ref: `refs/heads/${branch}`, object: { sha, type: "commit" } };
  }
}
