import type { TestProject } from "vitest/node";
import { type Fleet, startFleet } from "./fleet.js";

declare module "vitest" {
  interface ProvidedContext {
    fleet: Fleet;
  }
}

export default async function setup(project: TestProject) {
  const { fleet, stop } = await startFleet();
  project.provide("fleet", fleet);
  return stop;
}
