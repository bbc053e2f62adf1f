export * from '@statespace/node';
