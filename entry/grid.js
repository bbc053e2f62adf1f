export * from '@statespace/grid';
