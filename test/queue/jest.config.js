import suite from '../../jest.config.js';

/** These tests start `redis-server`, so they are no part of `npm test`. */
export default { ...suite, rootDir: '../..', testMatch: ['**/*.redis.ts'] };
