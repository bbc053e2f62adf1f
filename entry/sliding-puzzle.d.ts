export * from '@statespace/sliding-puzzle';
