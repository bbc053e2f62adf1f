export * from '@statespace/lab';
