// A thread of the converter. It ends the process if that takes too much memory or is orphaned, however busy it is.
import { MAX_CONVERSION_BYTES } from '../limits.js';

const INTERVAL_MS = 20;
const parent = process.ppid;

setInterval(() => {
  if (process.memoryUsage.rss() > MAX_CONVERSION_BYTES || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
}, INTERVAL_MS);
