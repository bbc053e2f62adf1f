export * from '@statespace/graph';
