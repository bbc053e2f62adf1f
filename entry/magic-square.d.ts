export * from '@statespace/magic-square';
