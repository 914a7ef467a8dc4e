/** Takes the place of src/system/thread.ts where a job runs in the test's process, which cannot be started again. */
export const runInThread = async () => undefined;
