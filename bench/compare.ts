// Runs one playbook plainly, under `run` and under `watch`, and compares what they cost.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensure, type Measurement, measure, median, ROLLCALL } from "./measure.js";

const COMMANDS = {
  plain: ["ansible-playbook"],
  run: [...ROLLCALL, "run"],
  watch: [...ROLLCALL, "watch", "--", "ansible-playbook"],
};
type Round = Record<keyof typeof COMMANDS, Measurement>;

/** The folder holds `site.yml` and `inventory`. */
export async function compare(folder: string, given: NodeJS.ProcessEnv, rounds: number): Promise<void> {
  // As for a user, the cache is outside the project.
  const env = { ...given, XDG_CACHE_HOME: mkdtempSync(join(tmpdir(), "cache-")) };
  process.on("exit", () => rmSync(env.XDG_CACHE_HOME, { recursive: true }));
  const time = async (command: string[], ...options: string[]): Promise<Measurement> => {
    const measured = await measure([...command, "site.yml", "-i", "inventory", ...options], folder, env);
    ensure(measured.code === 0, `exit 0, after:\n${measured.output.slice(-2000)}`);
    return measured;
  };
  // Fills Ansible's caches and Rollcall's.
  await time(COMMANDS.run, "--limit", "host0");
  const all: Round[] = [];
  // In turn, so that a drift in the machine's speed cancels out.
  while (all.length < rounds)
    all.push({ run: await time(COMMANDS.run), plain: await time(COMMANDS.plain), watch: await time(COMMANDS.watch) });
  const typical = (figure: (round: Round) => number): string => median(all.map(figure)).toFixed(2);
  console.log(
    `ansible-playbook: ${typical(({ plain }) => plain.seconds)} s, ${typical(({ plain }) => plain.cpuSeconds)} s of CPU`,
  );
  for (const mode of ["run", "watch"] as const) {
    const added = typical((round) => round[mode].seconds - round.plain.seconds);
    const ratio = (key: keyof Measurement & `${string}Seconds`): string =>
      typical((round) => round[mode][key] / round.plain[key]);
    console.log(
      `${mode} adds ${added} s, and takes ${ratio("userSeconds")} times the user CPU and ${ratio("cpuSeconds")} times all CPU`,
    );
  }
}
