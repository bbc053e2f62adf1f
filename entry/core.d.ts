export * from '@statespace/core';
